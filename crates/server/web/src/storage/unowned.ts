// What the browser holds for nobody: all that the first release stored, and whatever was done before there was a player.

import { CLAIM_PREFIX } from './my-games';
import { lessonKey, ProgressStore } from './progress';
import { browserStorage, noteStorageChange, storageOf } from './safe-storage';

/** These belong to the device, or already to a player. */
const STAYS = /^(theme|sound|language|device)$|^(device|player)\./;

/** What would be missed. Settings alone are worth neither a player nor a question. */
const WORK = /^(lessons$|(game|lesson|retry)\.)/;

export const hasUnownedWork = (): boolean => browserStorage.keys().some((key) => WORK.test(key));

/** Moves it all into a player's storage, from where it is sent to the server. What the player already has stays. */
export function takeOver(playerId: string): void {
  const storage = storageOf(playerId);
  const progress = new ProgressStore(storage);
  for (const key of browserStorage.keys().filter((key) => !STAYS.test(key))) {
    const value = browserStorage.read<object>(key);
    // Removing it first makes room for it in a storage that is full.
    browserStorage.remove(key);
    if (value === undefined) continue;
    if (key === 'lessons') {
      for (const [id, indices] of Object.entries(value)) {
        for (const index of [indices].flat()) progress.add(lessonKey(id, index), true);
      }
    } else if (/^(lesson|retry)\./.test(key)) {
      progress.add(key, value);
    } else if (key.startsWith('game.')) {
      storage.update<{ tokens?: object }>(key, (known) => {
        const found: { tokens?: object } = value;
        return { ...found, ...known, tokens: { ...found.tokens, ...known?.tokens } };
      });
      storage.write(key.replace('game.', CLAIM_PREFIX), true);
    } else if (storage.read(key) === undefined) {
      storage.write(key, value);
    }
  }
  noteStorageChange();
}
