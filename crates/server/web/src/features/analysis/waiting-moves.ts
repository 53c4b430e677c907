// Typed moves that the server has not judged yet. They stay in the browser until their game is opened again.

import { playerStorage } from '../../storage/safe-storage';
import { WAITING_MOVES_PREFIX } from '../../storage/unsent-games';

/** This is a stored format. */
export interface WaitingMoves {
  /** As `Session.gameName` gives it. */
  game: string;
  moves: string[];
  /** Where the first move was typed, and the position there. */
  place: string[];
  fen: string;
  isScoresheet: boolean;
}

const listFor = (game: string) =>
  playerStorage.keys(WAITING_MOVES_PREFIX).flatMap((key) => {
    const waiting = playerStorage.read<WaitingMoves>(key);
    return waiting?.game === game ? { key, waiting } : [];
  });

/** Each open board has its own `id`, so that two tabs do not overwrite each other. */
export function keepWaitingMoves(id: string, waiting: WaitingMoves | undefined): void {
  if (waiting) playerStorage.write(WAITING_MOVES_PREFIX + id, waiting);
  else playerStorage.remove(WAITING_MOVES_PREFIX + id);
}

/** Removes them from the storage. */
export function takeWaitingMoves(game: string): WaitingMoves | undefined {
  const [found] = listFor(game);
  if (found) playerStorage.remove(found.key);
  return found?.waiting;
}

export function renameWaitingMoves(from: string, game: string): void {
  for (const { key, waiting } of listFor(from)) playerStorage.write(key, { ...waiting, game });
}
