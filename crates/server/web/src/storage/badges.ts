// The badges for beating the computer's levels.

import { progress } from './progress';

const badgeKey = (level: number): string => `earned.badge.${level}`;

/** The id of the game that earned it. */
export const badgeGame = (level: number): string | undefined => progress.read(badgeKey(level));

export const hasBadge = (level: number): boolean => badgeGame(level) !== undefined;

export function awardBadge(level: number, gameId: string): void {
  progress.add(badgeKey(level), gameId);
}
