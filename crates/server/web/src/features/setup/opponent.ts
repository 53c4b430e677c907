// The computer opponent that was last chosen.

import type { NewGame, Odds } from '../../api/protocol';
import { storedSignal } from '../../storage/safe-storage';

/** The level that follows the player. It is no string, since an engine may have any name. */
export const FOLLOWING = true;

/** A level, or the name of one of the host's engines. */
export type Opponent = number | string | typeof FOLLOWING;

export const opponent = storedSignal<Opponent>('opponent', 1);
export const odds = storedSignal<Odds | 'none'>('odds', 'none');

/** Off at first, since a child wants to give mate. */
export const mayResign = storedSignal('mayResign', false);

export function opponentOptions(chosen: Opponent): NewGame {
  if (chosen === FOLLOWING) return { follows: true };
  return typeof chosen === 'number' ? { bot: chosen } : { engine: chosen };
}
