// A row's errors as exercises. One that is tried joins the player's mistakes to retry, and keeps its schedule there.

import type { WeakMoment, WeaknessGame } from '../../api/protocol';
import { PREFIX, type SavedMistake, SOLVED, type Stored } from '../../features/mistakes/saved-mistakes';
import { language } from '../../i18n';
import { progress } from '../../storage/progress';

export interface Place {
  game: WeaknessGame;
  moment: WeakMoment;
}

export interface Exercise extends Place {
  mistake: SavedMistake;
}

type ReadStored = (fen: string) => Stored | undefined;

/**
 * Those that are new or due come first, the newest game first, so that each drill goes on where the last stopped. Those
 * that wait for a repetition follow, the soonest first, and then those that are learnt. A position comes only once.
 */
export function exercisesOf(
  games: WeaknessGame[],
  readStored: ReadStored = (fen) => progress.read(PREFIX + fen),
  now = Date.now(),
): Exercise[] {
  const byFen = new Map<string, Exercise & { dueAt: number }>();
  for (const game of games) {
    for (const moment of game.moments) {
      const { fen, last, error } = moment;
      if (!error || byFen.has(fen)) continue;
      const stored = readStored(fen);
      const { dueAt = 0, misses = 0, repetitions, easier } = stored === SOLVED ? {} : (stored ?? {});
      const mistake: SavedMistake = {
        fen,
        color: game.color,
        played: error.played,
        answer: error.better,
        easier,
        last: last ?? undefined,
        reasons: error.missed && error.reason ? { [language]: error.reason } : {},
        theme: error.theme ?? undefined,
        dueAt,
        misses,
        repetitions,
      };
      byFen.set(fen, { game, moment, mistake, dueAt: stored === SOLVED ? Number.MAX_VALUE : Math.max(dueAt, now) });
    }
  }
  return [...byFen.values()].sort((one, other) => one.dueAt - other.dueAt);
}
