// How often a player's moves were refused for each reason, since they last practised that rule.

import { progress } from './progress';

const PREFIX = 'practice.refused.';

export interface RefusedMoves {
  code: string;
  times: number;
}

export function countRefusedMove(code: string): void {
  progress.update<RefusedMoves>(PREFIX + code, (latest) => ({ code, times: (latest?.times ?? 0) + 1 }));
}

export function clearRefusedMoves(code: string): void {
  progress.update<RefusedMoves>(PREFIX + code, () => ({ code, times: 0 }));
}

export const listRefusedMoves = (): RefusedMoves[] =>
  progress.readAll<RefusedMoves>(PREFIX).filter(({ times }) => times);
