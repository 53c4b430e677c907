// What the browser holds for nobody: all that the first release stored, and whatever was done before there was a player.

import { CLAIM_PREFIX, GAME_PREFIX, type MyGame } from './my-games';
import { isProgressKey, lessonKey, ProgressStore, UNSYNCED_PREFIX } from './progress';
import { browserStorage, noteStorageChange, storageOf, storageRevision } from './safe-storage';

/** These belong to the device, or already to a player. */
const STAYS = /^(theme|sound|language|device)$|^(device|player)\./;

/** The first release kept the indices of the solved exercises under this key, by lesson. */
export const LESSONS_KEY = 'lessons';

export const SURVEY_KEY = 'device.unowned';

/** The name under which each seat was played, and how many different ones that makes once all are known. */
export interface Survey {
  names?: Record<string, string>;
  users?: number;
}

export const readSurvey = (): Survey => browserStorage.read(SURVEY_KEY) ?? {};

export const hasSeveralUsers = (): boolean => (readSurvey().users ?? 0) > 1;

const releasedLessonKeys = (): string[] =>
  Object.entries(browserStorage.read<object>(LESSONS_KEY) ?? {}).flatMap(([id, indices]) =>
    [indices].flat().map((index) => lessonKey(id, index)),
  );

/** What would be missed. Settings alone are worth neither a player nor a question. */
export function countUnownedWork() {
  void storageRevision.value;
  const games = browserStorage.readAll<MyGame>(GAME_PREFIX);
  return {
    seats: games.flatMap(({ tokens }) => Object.keys(tokens ?? {})).length,
    exercises: releasedLessonKeys().length + browserStorage.keys('lesson.').length,
    mistakes: browserStorage.keys('retry.').length,
  };
}

export const hasUnownedWork = (): boolean => Object.values(countUnownedWork()).some(Boolean);

/** Until their names have been looked up, two seats may be two people's. */
export const isOnePersons = (): boolean => (readSurvey().users ?? countUnownedWork().seats) < 2;

/** Moves values into a player's storage, from where they are sent to the server. What the player already has stays. */
export function moveToPlayer(playerId: string, keys: string[]): void {
  const storage = storageOf(playerId);
  const progress = new ProgressStore(storage);
  for (const key of keys) {
    const value = browserStorage.read(key);
    if (key === LESSONS_KEY) {
      for (const lesson of releasedLessonKeys()) progress.add(lesson, true);
    } else if (key.startsWith(GAME_PREFIX)) {
      const found = value as MyGame | undefined;
      storage.update<Partial<MyGame>>(key, (own) => ({
        ...found,
        ...own,
        tokens: { ...found?.tokens, ...own?.tokens },
      }));
      storage.write(key.replace(GAME_PREFIX, CLAIM_PREFIX), true);
    } else if (isProgressKey(key)) {
      progress.add(key, value);
    } else if (value !== undefined && !key.startsWith(UNSYNCED_PREFIX)) {
      storage.update(key, (own) => own ?? value);
    }
    // In a full storage the copy is only in memory, so the original is still needed.
    if (!storage.hasUnsaved) browserStorage.remove(key);
  }
  noteStorageChange();
}

export function takeOver(playerId: string): void {
  browserStorage.remove(SURVEY_KEY);
  moveToPlayer(
    playerId,
    browserStorage.keys().filter((key) => !STAYS.test(key)),
  );
}
