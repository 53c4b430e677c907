// The computer opponent that was last chosen.

import type { NewGame, Odds } from '../../api/protocol';
import { storedSignal } from '../../storage/safe-storage';

/** A level, or the name of one of the host's engines. */
export type Opponent = number | string;

export const opponent = storedSignal<Opponent>('opponent', 1);
export const odds = storedSignal<Odds | 'none'>('odds', 'none');

export const opponentOptions = (chosen: Opponent): NewGame =>
  typeof chosen === 'number' ? { bot: chosen } : { engine: chosen };
