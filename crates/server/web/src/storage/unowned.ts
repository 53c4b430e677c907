// What the browser holds for nobody: all that the first release stored, and whatever was done before there was a player.

import { CLAIM_PREFIX, GAME_PREFIX, type MyGame } from './my-games';
import { isProgressKey, lessonKey, ProgressStore, UNSYNCED_PREFIX } from './progress';
import { browserStorage, noteStorageChange, storageOf, storageRevision } from './safe-storage';

/** These belong to the device, or already to a player. */
const STAYS = /^(theme|sound|language|device)$|^(device|player)\./;

/** The first release kept the indices of the solved exercises under this key, by lesson. */
const LESSONS_KEY = 'lessons';

const releasedLessonKeys = (): string[] =>
  Object.entries(browserStorage.read<object>(LESSONS_KEY) ?? {}).flatMap(([id, indices]) =>
    [indices].flat().map((index) => lessonKey(id, index)),
  );

/** What would be missed. Settings alone are worth neither a player nor a question. */
export function countUnownedWork() {
  void storageRevision.value;
  const seated = browserStorage.readAll<MyGame>(GAME_PREFIX).filter(({ tokens }) => tokens?.host ?? tokens?.guest);
  return {
    games: seated.length,
    exercises: releasedLessonKeys().length + browserStorage.keys('lesson.').length,
    mistakes: browserStorage.keys('retry.').length,
  };
}

export const hasUnownedWork = (): boolean => Object.values(countUnownedWork()).some(Boolean);

export const hasUnsentWork = (playerId: string): boolean =>
  [CLAIM_PREFIX, UNSYNCED_PREFIX].some((prefix) => storageOf(playerId).keys(prefix).length);

/** Moves it all into a player's storage, from where it is sent to the server. What the player already has stays. */
export function takeOver(playerId: string): void {
  const storage = storageOf(playerId);
  const progress = new ProgressStore(storage);
  for (const key of releasedLessonKeys()) progress.add(key, true);
  for (const key of browserStorage.keys().filter((key) => !STAYS.test(key))) {
    const value = browserStorage.read(key);
    if (key.startsWith(GAME_PREFIX)) {
      const found = value as MyGame | undefined;
      storage.update<Partial<MyGame>>(key, (own) => ({
        ...found,
        ...own,
        tokens: { ...found?.tokens, ...own?.tokens },
      }));
      storage.write(key.replace(GAME_PREFIX, CLAIM_PREFIX), true);
    } else if (isProgressKey(key)) {
      progress.add(key, value);
    } else if (key !== LESSONS_KEY && !key.startsWith(UNSYNCED_PREFIX)) {
      storage.update(key, (own) => own ?? value);
    }
    // In a full storage the copy is only in memory, so the original is still needed.
    if (!storage.hasUnsaved) browserStorage.remove(key);
  }
  noteStorageChange();
}
