// Changes the moves of a game with variations. Each function returns a new game, which shares with the old one all that
// has not changed. So a position's `Board` stays the same object, by which its step can be found again.

import type { Board, PgnGame, PgnLine, PgnPly, Ply } from '../../api/protocol';
import { type Branch, buildSteps, pathTo, type Step, stepAt } from '../../play/steps';

export type StartPosition = { start: Board; chess960: boolean };

export const newLine = (plies: PgnPly[]): PgnLine => ({ preface: [], plies, afterword: [] });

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

export const toUciMoves = (path: readonly Ply[]): string[] => path.map(({ uci }) => uci);

const changeAt = <T>(items: readonly T[], at: number, change: (item: T) => T): T[] =>
  items.map((item, index) => (index === at ? change(item) : item));

const changePly = (line: PgnLine, at: number, change: (ply: PgnPly) => Partial<PgnPly>): PgnLine => ({
  ...line,
  plies: changeAt(line.plies, at, (ply) => ({ ...ply, ...change(ply) })),
});

/** Puts `line` in place of the branch's. */
export function withLine(game: PgnGame, { fork }: Branch, line: PgnLine): PgnGame {
  if (!fork) return { ...game, line };
  const replace = ({ variations }: PgnPly) => ({ variations: changeAt(variations, fork.index, () => line) });
  return withLine(game, fork.branch, changePly(fork.branch.line, fork.plyIndex, replace));
}

export const withPly = (game: PgnGame, { branch, plyIndex }: Step, change: Partial<PgnPly>): PgnGame =>
  withLine(
    game,
    branch,
    changePly(branch.line, plyIndex, () => change),
  );

/** Follows moves from a step as far as the game has them, and counts those. */
export function follow(from: Step, moves: readonly string[]): { step: Step; count: number } {
  const step = stepAt({ start: from }, moves);
  return { step, count: pathTo(step).length - pathTo(from).length };
}

export const hasPath = (game: PgnGame, moves: readonly string[]): boolean =>
  follow(buildSteps(game).start, moves).count === moves.length;

/** Plays moves from a step. New ones extend the line that they continue, or else form a variation. */
export function withMoves(game: PgnGame, from: Step, plies: readonly Ply[]): PgnGame {
  const { step, count } = follow(from, toUciMoves(plies));
  const added = plies.slice(count).map(toPgnPly);
  if (!added.length) return game;
  const { line } = step.branch;
  const next = step.plyIndex + 1;
  const changed = line.plies[next]
    ? changePly(line, next, ({ variations }) => ({ variations: [...variations, newLine(added)] }))
    : { ...line, plies: [...line.plies, ...added] };
  return withLine(game, step.branch, changed);
}

/** The same, from the start. */
export const withPath = (game: PgnGame, path: readonly Ply[]): PgnGame => withMoves(game, buildSteps(game).start, path);

/** Continues a line's first `count` plies with a variation. Its preface joins the comments that stand before it. */
function continueWith(line: PgnLine, count: number, variation: PgnLine, alternatives: PgnLine[]): PgnLine {
  const { plies } = changePly(variation, 0, ({ variations }) => ({ variations: [...alternatives, ...variations] }));
  const joined = { ...line, plies: [...line.plies.slice(0, count), ...plies] };
  if (count === 0) return { ...joined, preface: [...line.preface, ...variation.preface] };
  return changePly(joined, count - 1, ({ comments }) => ({ comments: [...comments, ...variation.preface] }));
}

/** A comment after a variation belongs to the outer line, so it stays when the variation goes. */
function withoutVariation({ comments, variations }: PgnPly, at: number): Partial<PgnPly> {
  const kept = variations[at]?.afterword ?? [];
  const others = variations.filter((_, index) => index !== at);
  if (at === 0) return { variations: others, comments: [...comments, ...kept] };
  return { variations: changeAt(others, at - 1, (line) => ({ ...line, afterword: [...line.afterword, ...kept] })) };
}

/** Deletes the step's move and all that follows it. Its first variation, if any, takes its place. */
export function withoutMove(game: PgnGame, { branch, plyIndex, ply, opensVariation }: Step): PgnGame {
  if (!ply) return game;
  const { line, fork } = branch;
  const heir = ply.variations.find(({ plies }) => plies.length > 0);
  if (heir) {
    const others = ply.variations.filter((variation) => variation !== heir);
    const continued = continueWith(opensVariation ? { ...line, preface: [] } : line, plyIndex, heir, others);
    const keepAfterword = ({ comments }: PgnPly) => ({ comments: [...comments, ...heir.afterword] });
    return withLine(game, branch, changePly(continued, plyIndex, keepAfterword));
  }
  if (!fork || !opensVariation) return withLine(game, branch, { ...line, plies: line.plies.slice(0, plyIndex) });
  const outer = changePly(fork.branch.line, fork.plyIndex, (forked) => withoutVariation(forked, fork.index));
  return withLine(game, fork.branch, outer);
}

/** Deletes the whole variation that the step is in. */
export function withoutBranch(game: PgnGame, step: Step): PgnGame {
  const first = pathTo(step).find(({ branch }) => branch === step.branch);
  return first && step.branch.fork ? withoutMove(game, first) : game;
}

/** Exchanges the step's variation with the moves that it is an alternative to. */
export function withPromoted(game: PgnGame, { branch: { line, fork } }: Step): PgnGame {
  if (!fork) return game;
  const outer = fork.branch.line;
  // A variation's preface is about its first move, and goes with that.
  const takesPreface = fork.plyIndex === 0 && fork.branch.fork !== undefined;
  const tail = {
    preface: takesPreface ? outer.preface : [],
    plies: outer.plies.slice(fork.plyIndex),
    afterword: line.afterword,
  };
  const demoted = changePly(tail, 0, () => ({ variations: [] }));
  const others = tail.plies[0]?.variations.filter((_, index) => index !== fork.index) ?? [];
  const head = takesPreface ? { ...outer, preface: [] } : outer;
  return withLine(game, fork.branch, continueWith(head, fork.plyIndex, line, [demoted, ...others]));
}

/** Promotes until the step is in the main line. */
export function withMainLine(before: PgnGame, from: Step): PgnGame {
  let game = before;
  for (let step: Step | undefined = from; step?.branch.fork; ) {
    game = withPromoted(game, step);
    step = buildSteps(game).all.find(({ board }) => board === from.board);
  }
  return game;
}
