// What this browser remembers of a player's game, besides what the server knows. None of it acts for a seat.

import { findMyGame } from './my-games';
import { playerStorage } from './safe-storage';

/** A stored format. */
export interface GameNotes {
  invite?: string;
  /** The hidden pawns' commitment, as this browser saw it before the pick. */
  commitment?: string;
  /** If the browser holds both seats all the same, each is played in a tab of its own. */
  isForTwoDevices?: boolean;
}

const keyOf = (id: string) => `notes.${id}`;

/** The first release kept these beside the seats' tokens. */
export function findGameNotes(id: string): GameNotes {
  const { invite, commitment, tokens, oneDevice } = findMyGame(id) ?? {};
  const isForTwoDevices = tokens !== undefined && !oneDevice;
  return { invite, commitment, isForTwoDevices, ...playerStorage.read<GameNotes>(keyOf(id)) };
}

export function saveGameNotes(id: string, change: GameNotes): void {
  playerStorage.update<GameNotes>(keyOf(id), (known) => ({ ...known, ...change }));
}
