// Moves that the server has not confirmed. They are stored, so that they outlive a reload or a closed tab.

import type { Action, Seat } from '../api/protocol';
import { playerStorage } from './safe-storage';

/** A stored format. `ply` and `seq` let the server play the move at most once, and only in its own position. */
export interface UnsentMove {
  id: string;
  seat: Seat;
  action: Extract<Action, { type: 'move' }> & { seq: number };
}

const PREFIX = 'unsent.';

const keyOf = (id: string, seat: Seat) => `${PREFIX}${id}.${seat}`;

export const findUnsentMove = (id: string, seat: Seat): UnsentMove | undefined => playerStorage.read(keyOf(id, seat));

export const listUnsentMoves = (): UnsentMove[] => playerStorage.readAll(PREFIX);

export const saveUnsentMove = (move: UnsentMove): void => playerStorage.write(keyOf(move.id, move.seat), move);

/** Another tab may have stored a later move meanwhile, which stays. */
export function forgetUnsentMove(move: UnsentMove): void {
  const isStored = JSON.stringify(findUnsentMove(move.id, move.seat)) === JSON.stringify(move);
  if (isStored) playerStorage.remove(keyOf(move.id, move.seat));
}
