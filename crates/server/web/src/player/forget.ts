// Removes what is stored for players who are no longer on the device.

import type { Cancel } from '../api/retry';
import { CLAIM_PREFIX } from '../storage/my-games';
import { UNSYNCED_PREFIX } from '../storage/progress';
import { browserStorage, PLAYER_PREFIX, storageOf, tabStorage } from '../storage/safe-storage';
import type { PlayerController } from './controller';
import { OWNER_KEY, resetTab } from './tab';

const hasUnsentWork = (playerId: string): boolean =>
  [CLAIM_PREFIX, UNSYNCED_PREFIX].some((prefix) => storageOf(playerId).keys(prefix).length);

/** Unsent work waits in case its player comes back. */
function forgetAllBut(playerIds: string[]): void {
  for (const id of new Set(browserStorage.keys(PLAYER_PREFIX).map((key) => key.split('.')[1] ?? ''))) {
    if (!playerIds.includes(id) && !hasUnsentWork(id)) storageOf(id).clear();
  }
  const owner = tabStorage.read<string>(OWNER_KEY);
  if (owner && !playerIds.includes(owner)) resetTab();
}

/** It runs while somebody plays or is asked who they are, since a newcomer has nothing to forget. */
export const keepForgetting = (player: PlayerController): Cancel =>
  player.device.subscribe((device) => device && forgetAllBut(device.players.map(({ id }) => id)));
