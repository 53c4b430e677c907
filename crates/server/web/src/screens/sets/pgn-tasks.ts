// Finds the tasks in one game of a PGN.

import type { PgnGame, TaskSource } from '../../api/protocol';

/** The glyphs ! and !!, and ? and ??. */
const GOOD = [1, 3];
const BAD = [2, 4];
/** A set-up position with more play than this is a game, and not a puzzle with its solution. */
const MAX_SOLUTION_PLIES = 20;

/**
 * A set-up position is one task, with its moves as the solution. In a game, each move marked as good is a task, and so is
 * the reply to each one marked as bad. Where no solution is given, the engine finds one.
 */
export function tasksIn({ start, chess960, line }: PgnGame, isSetUp: boolean): TaskSource[] {
  const nullMove = line.plies.findIndex(({ played }) => !played);
  const plies = nullMove < 0 ? line.plies : line.plies.slice(0, nullMove);
  const sans = plies.map(({ played }) => played?.san ?? '');
  const has = (index: number, glyphs: number[]) =>
    plies[index]?.glyphs.some((glyph) => glyphs.includes(glyph)) === true;
  const taskAt = (index: number, solution: string[]): TaskSource => {
    const { fen } = plies[index - 2]?.after ?? start;
    return { type: 'position', fen, chess960, setup: sans[index - 1] ?? null, solution };
  };
  if (isSetUp && plies.length <= MAX_SOLUTION_PLIES) {
    const first = has(0, BAD) ? 1 : 0;
    return [taskAt(first, sans.slice(first))];
  }
  return Array.from({ length: plies.length + 1 }, (_, index) => index).flatMap((index) => {
    if (has(index, GOOD)) return taskAt(index, sans.slice(index, index + 1));
    return has(index - 1, BAD) ? taskAt(index, []) : [];
  });
}
