// How far from their rating a player wants their puzzles.

import { progress } from '../../storage/progress';

const OFFSETS = { easier: -300, normal: 0, harder: 300 };
const KEY = 'setting.puzzles';

export type Difficulty = keyof typeof OFFSETS;

export function readDifficulty(): Difficulty {
  const stored = progress.read<Difficulty>(KEY);
  return stored && stored in OFFSETS ? stored : 'normal';
}

export const saveDifficulty = (difficulty: Difficulty): void => progress.update(KEY, () => difficulty);

export const ratingOffset = (): number => OFFSETS[readDifficulty()];
