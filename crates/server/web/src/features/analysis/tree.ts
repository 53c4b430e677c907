// Adding moves to a game with variations, and taking them out.

import type { Board, Ply, RecordedGame, RecordedLine, RecordedPly } from '../../api/protocol';

export type Origin = { start: Board; chess960: boolean };

const lineOf = (plies: RecordedPly[]): RecordedLine => ({ preface: [], plies, afterword: [] });

export const blankGame = ({ start, chess960 }: Origin): RecordedGame => ({
  start,
  chess960,
  result: '*',
  line: lineOf([]),
});

function recorded({ color, number, after, ...played }: Ply): RecordedPly {
  const unmarked = { glyphs: [], comments: [], clock_ms: null, centipawns: null, mate: null };
  return { played, color, number, after, variations: [], ...unmarked };
}

/** Follows moves from the start as far as the game has them, and says where the last of those stands. */
function locate(game: RecordedGame, moves: readonly string[]) {
  let at = { line: game.line, index: -1, siblings: [] as RecordedLine[], followed: 0 };
  for (const uci of moves) {
    const next = at.line.plies[at.index + 1];
    const variation = next?.variations.find(({ plies }) => plies[0]?.played?.uci === uci);
    if (next?.played?.uci === uci) at = { ...at, index: at.index + 1, followed: at.followed + 1 };
    else if (next && variation)
      at = { line: variation, index: 0, siblings: next.variations, followed: at.followed + 1 };
    else break;
  }
  return at;
}

export const uciOf = (path: readonly Ply[]): string[] => path.map(({ uci }) => uci);

export const hasPath = (game: RecordedGame, moves: readonly string[]): boolean =>
  locate(game, moves).followed === moves.length;

/** The game with these moves from its start: at the end of a line where they continue one, and else as a variation. */
export function withPath(before: RecordedGame, path: readonly Ply[]): RecordedGame {
  const game = structuredClone(before);
  const { line, index, followed } = locate(game, uciOf(path));
  const [added, next] = [path.slice(followed).map(recorded), line.plies[index + 1]];
  if (!next) line.plies.push(...added);
  else if (added.length) next.variations.push(lineOf(added));
  return game;
}

/** The game without the last of these moves and what follows it. Its first variation takes its place. */
export function without(before: RecordedGame, moves: readonly string[]): RecordedGame {
  const game = structuredClone(before);
  const { line, index, siblings } = locate(game, moves);
  const [heir, ...others] = (index < 0 ? undefined : line.plies.splice(index)[0])?.variations ?? [];
  heir?.plies[0]?.variations.push(...others);
  line.plies.push(...(heir?.plies ?? []));
  if (!line.plies.length && siblings.includes(line)) siblings.splice(siblings.indexOf(line), 1);
  return game;
}
