// The vertical axis of the rating's graph.

const STEPS = [10, 20, 50, 100, 200, 500];
const MAX_BANDS = 4;

/** Round ratings at equal steps, the lowest first, that enclose all of `ratings`. There are at least two. */
export function gridLines(ratings: readonly number[]): number[] {
  const [lowest, highest] = [Math.min(...ratings), Math.max(...ratings)];
  const bandsFor = (step: number) => Math.max(1, Math.ceil(highest / step) - Math.floor(lowest / step));
  const step = STEPS.find((candidate) => bandsFor(candidate) <= MAX_BANDS) ?? 1000;
  const bottom = Math.floor(lowest / step) * step;
  return Array.from({ length: bandsFor(step) + 1 }, (_, index) => bottom + index * step);
}
