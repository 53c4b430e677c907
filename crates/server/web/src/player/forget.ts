// Removes what is stored for players who are no longer on the device.

import { isTemporary } from '../api/answer';
import { SEATS } from '../api/game';
import { fetchGame } from '../api/http';
import type { Cancel } from '../api/retry';
import { CLAIM_PREFIX, GAME_PREFIX, type MyGame } from '../storage/my-games';
import { isProgressKey, UNSYNCED_PREFIX } from '../storage/progress';
import {
  browserStorage,
  noteStorageChange,
  PLAYER_PREFIX,
  type SafeStorage,
  storageOf,
  tabStorage,
} from '../storage/safe-storage';
import { UNSENT_GAME_PREFIX, WAITING_MOVES_PREFIX } from '../storage/unsent-games';
import type { PlayerController } from './controller';
import { OWNER_KEY, resetTab } from './tab';

const hasUnsentWork = (playerId: string): boolean =>
  [CLAIM_PREFIX, UNSYNCED_PREFIX, UNSENT_GAME_PREFIX, WAITING_MOVES_PREFIX].some(
    (prefix) => storageOf(playerId).keys(prefix).length,
  );

/** The record with only the seats that no player has on the server. Undefined if the server could not say. */
async function withFreeSeats({ isClaimed: _, ...game }: MyGame): Promise<MyGame | undefined> {
  const answer = await fetchGame(game.id);
  if (!answer.ok) return isTemporary(answer.why) ? undefined : { ...game, tokens: {} };
  const { players } = answer.value;
  const free = SEATS.filter((seat) => game.tokens[seat] && !players[seat].player && !players[seat].deleted);
  return { ...game, tokens: Object.fromEntries(free.map((seat) => [seat, game.tokens[seat]])) };
}

/**
 * A seat that is free again shows that the server was restored from before the takeover. The browser then has the only
 * copy of its token, and of the progress, so both are left for the next player to take over.
 * Returns false if the server could not say.
 */
async function undoTakeover(storage: SafeStorage): Promise<boolean> {
  const claimed = storage.readAll<MyGame>(GAME_PREFIX).filter((game) => game.isClaimed);
  const games = await Promise.all(claimed.map(withFreeSeats));
  if (games.includes(undefined)) return false;
  const freed = games.flatMap((game) => (game && Object.keys(game.tokens).length ? game : []));
  if (freed.length === 0) return true;
  for (const game of freed) browserStorage.write(GAME_PREFIX + game.id, game);
  for (const key of storage.keys().filter(isProgressKey)) browserStorage.write(key, storage.read(key));
  noteStorageChange();
  return !browserStorage.hasUnsaved;
}

/** Unsent work waits in case its player comes back. */
async function forget(playerId: string, isBack: () => boolean): Promise<void> {
  const storage = storageOf(playerId);
  if ((await undoTakeover(storage)) && !isBack() && !hasUnsentWork(playerId)) storage.clear();
}

function forgetAbsent(isOnDevice: (id: string) => boolean): void {
  for (const id of new Set(browserStorage.keys(PLAYER_PREFIX).map((key) => key.split('.')[1] ?? ''))) {
    if (!isOnDevice(id)) void forget(id, () => isOnDevice(id));
  }
  const owner = tabStorage.read<string>(OWNER_KEY);
  if (owner && !isOnDevice(owner)) resetTab();
}

/** It runs while somebody plays or is asked who they are, since a newcomer has nothing to forget. */
export function keepForgetting({ device }: PlayerController): Cancel {
  const isOnDevice = (playerId: string) => device.peek()?.players.some(({ id }) => id === playerId) ?? false;
  // A club's device lists the club's players, and gets its own back after the meeting.
  return device.subscribe((known) => known && !known.club && forgetAbsent(isOnDevice));
}
