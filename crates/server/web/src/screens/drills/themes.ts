// The drills in the order in which they are taught, and the player's progress in them.

import type { DrillTheme } from '../../api/protocol';
import { progress } from '../../storage/progress';

/** Each with a typical position, as its picture in the list. */
export const PICTURES: Record<DrillTheme, string> = {
  square: '8/8/8/8/1P6/6k1/8/K7',
  opposition: '8/8/4k3/8/4K3/4P3/8/8',
  key_squares: '3k4/8/2K5/8/3P4/8/8/8',
  queen_against_pawn: '8/6K1/1Q6/8/8/8/3pk3/8',
  two_bishops: 'k7/8/1K6/4BB2/8/8/8/8',
  lucena: '3K4/3P1k2/8/8/8/8/2r5/4R3',
  philidor: '4k3/R7/7r/3KP3/8/8/8/8',
};

export const THEMES = Object.keys(PICTURES) as DrillTheme[];

/** The server has these for every theme. */
export const STAGES = [0, 1, 2, 3];

const key = (theme: DrillTheme, stage: number): string => `drill.${theme}.${stage}`;

export const isSolved = (theme: DrillTheme, stage: number): boolean => progress.read(key(theme, stage)) === true;

export const countSolved = (theme: DrillTheme): number => STAGES.filter((stage) => isSolved(theme, stage)).length;

export function markSolved(theme: DrillTheme, stage: number): void {
  progress.add(key(theme, stage), true);
}
