// A recorded game as a tree of steps: one for each position, linked to its parent and its children.

import type { Board, Color, PgnGame, PgnLine, PgnPly } from '../api/protocol';

/** A line, and where it hangs in the game. */
export interface Branch {
  line: PgnLine;
  /** The move that it is an alternative to, and its index among that move's variations. The main line has none. */
  fork?: { branch: Branch; plyIndex: number; index: number };
}

export interface Step {
  /** The step's index in scoresheet order. The starting position is 0. */
  index: number;
  board: Board;
  ply: PgnPly | undefined;
  previous: Step | undefined;
  /** The child steps: first the line's own continuation, then its variations. */
  choices: Step[];
  /** The comments that belong to this position. */
  comments: string[];
  /** Whether a variation starts with this move. */
  opensVariation: boolean;
  branch: Branch;
  /** The move's index in its line. The starting position has -1. */
  plyIndex: number;
}

export interface Steps {
  start: Step;
  all: Step[];
  byPly: Map<PgnPly, Step>;
}

export function buildSteps(game: PgnGame): Steps {
  const all: Step[] = [];
  const byPly = new Map<PgnPly, Step>();
  function add(step: Omit<Step, 'index' | 'choices'>): Step {
    const added = { ...step, index: all.length, choices: [] };
    all.push(added);
    step.previous?.choices.push(added);
    if (step.ply) byPly.set(step.ply, added);
    return added;
  }
  function walk(branch: Branch, from: Step): void {
    const { line, fork } = branch;
    let previous = from;
    for (const [plyIndex, ply] of line.plies.entries()) {
      const opensVariation = fork !== undefined && plyIndex === 0;
      const comments = opensVariation ? [...line.preface, ...ply.comments] : ply.comments;
      const step = add({ board: ply.after, ply, previous, comments, opensVariation, branch, plyIndex });
      for (const [index, variation] of ply.variations.entries()) {
        walk({ line: variation, fork: { branch, plyIndex, index } }, previous);
      }
      previous = step;
    }
  }
  const branch = { line: game.line };
  const comments = game.line.preface;
  const start = add({
    board: game.start,
    ply: undefined,
    previous: undefined,
    comments,
    opensVariation: false,
    branch,
    plyIndex: -1,
  });
  walk(branch, start);
  return { start, all, byPly };
}

/** In UCI, where `0000` is a null move. */
export const uciOf = (ply: PgnPly | undefined): string => ply?.played?.uci ?? '0000';

/** The steps from the first move to this one. */
export function pathTo(last: Step): Step[] {
  const path: Step[] = [];
  for (let step = last; step.previous; step = step.previous) path.push(step);
  return path.reverse();
}

/** The moves from the start to this step, in UCI. */
export const movesTo = (step: Step): string[] => pathTo(step).map(({ ply }) => uciOf(ply));

const choicesOf = (step: Step | undefined, uci: string): Step[] =>
  step?.choices.filter(({ ply }) => uciOf(ply) === uci) ?? [];

/** The same, but a variation that repeats a move of its position is told apart, as in `e2e4~1`. */
export const placeOf = (last: Step): string[] =>
  pathTo(last).map((step) => {
    const uci = uciOf(step.ply);
    const repeat = choicesOf(step.previous, uci).indexOf(step);
    return repeat > 0 ? `${uci}~${repeat}` : uci;
  });

/** The step that a place leads to, or the last one on the way that the game has. */
export function stepAt({ start }: Pick<Steps, 'start'>, place: readonly string[]): Step {
  let step = start;
  for (const move of place) {
    const [uci = '', repeat = 0] = move.split('~');
    const choices = choicesOf(step, uci);
    const next = choices[Number(repeat)] ?? choices[0];
    if (!next) break;
    step = next;
  }
  return step;
}

/** Goes `count` moves along the line, backwards if it is negative, and stops at either end. */
export function stepBy(from: Step, count: number): Step {
  let step = from;
  for (let done = 0; done < Math.abs(count); done++) {
    const next = count > 0 ? step.choices[0] : step.previous;
    if (!next) break;
    step = next;
  }
  return step;
}

/** Switches to an alternative to this move or, if there is none, to another branch at the last fork. */
export function switchVariation(from: Step, by: number): Step {
  let fork = from;
  while (fork.previous && fork.previous.choices.length < 2) fork = fork.previous;
  const choices = fork.previous?.choices;
  if (!choices || (fork !== from && !fork.opensVariation)) return from;
  return choices.at((choices.indexOf(fork) + by) % choices.length) ?? from;
}

export function clockAt(from: Step, color: Color): number | undefined {
  const ply = [from.ply, from.previous?.ply].find((played) => played?.color === color);
  return ply?.clock_ms ?? undefined;
}

/** The commands for programs in a PGN comment, such as `[%clk 0:01:00]`. */
export const COMMANDS = /\[%[^\]]*\]|\[#\]/g;

export const stripCommands = (comment: string): string => comment.replace(COMMANDS, '').replace(/ +/g, ' ').trim();
