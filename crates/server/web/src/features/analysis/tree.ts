// Adds and deletes moves in a game with variations. Each function returns a new game.

import type { Board, PgnGame, PgnLine, PgnPly, Ply } from '../../api/protocol';

export type StartPosition = { start: Board; chess960: boolean };

const newLine = (plies: PgnPly[]): PgnLine => ({ preface: [], plies, afterword: [] });

export const blankGame = ({ start, chess960 }: StartPosition): PgnGame => ({
  start,
  chess960,
  result: '*',
  line: newLine([]),
});

function toPgnPly({ color, number, after, ...played }: Ply): PgnPly {
  const noAnnotations = { glyphs: [], comments: [], clock_ms: null, centipawns: null, mate: null };
  return { played, color, number, after, variations: [], ...noAnnotations };
}

interface Location {
  line: PgnLine;
  /** The index of the last move found in `line`, or -1 if none was found. */
  index: number;
  /** The list of variations that contains `line`. It is empty for the main line. */
  siblings: PgnLine[];
  /** How many of the moves were found. */
  followed: number;
}

/** Follows moves from the start, as far as the game has them. */
function locate(game: PgnGame, moves: readonly string[]): Location {
  let at: Location = { line: game.line, index: -1, siblings: [], followed: 0 };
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

export const toUciMoves = (path: readonly Ply[]): string[] => path.map(({ uci }) => uci);

export const hasPath = (game: PgnGame, moves: readonly string[]): boolean =>
  locate(game, moves).followed === moves.length;

/** Adds a path of moves from the start. New moves extend the line that they continue, or else form a variation. */
export function withPath(before: PgnGame, path: readonly Ply[]): PgnGame {
  const game = structuredClone(before);
  const { line, index, followed } = locate(game, toUciMoves(path));
  const added = path.slice(followed).map(toPgnPly);
  const next = line.plies[index + 1];
  if (!next) line.plies.push(...added);
  else if (added.length) next.variations.push(newLine(added));
  return game;
}

/** Deletes the last of these moves and all that follows it. Its first variation, if any, takes its place. */
export function withoutMove(before: PgnGame, moves: readonly string[]): PgnGame {
  const game = structuredClone(before);
  const { line, index, siblings } = locate(game, moves);
  if (index < 0) return game;
  const [removed] = line.plies.splice(index);
  const [promoted, ...others] = removed?.variations ?? [];
  promoted?.plies[0]?.variations.push(...others);
  line.plies.push(...(promoted?.plies ?? []));
  if (!line.plies.length && siblings.includes(line)) siblings.splice(siblings.indexOf(line), 1);
  return game;
}
