// The browser's copy of what a player has learnt. A change is marked until the server has it, so it outlives a reload.

import { noteStorageChange, playerStorage, type SafeStorage, storageRevision } from './safe-storage';

/** A key with this prefix holds the `Intent` of a change that is still to be sent. */
export const UNSYNCED_PREFIX = 'unsynced.';

/** Whether a change replaces what the server has under its key, or only fills a gap there. */
export type Intent = 'replace' | 'add';

export const isProgressKey = (key: string): boolean => /^(lesson|retry|drill|practice|earned|setting)\./.test(key);

export const lessonKey = (lesson: string, exerciseIndex: number): string => `lesson.${lesson}.${exerciseIndex}`;

/** A component that reads from it renders again when it changes. */
export class ProgressStore {
  constructor(private readonly storage: SafeStorage) {}

  read<T>(key: string): T | undefined {
    void storageRevision.value;
    return this.storage.read(key);
  }

  readAll<T>(prefix: string): T[] {
    void storageRevision.value;
    return this.storage.readAll(prefix);
  }

  /** Changes the value that is stored now, which another tab or device may have written. */
  update<T>(key: string, change: (latest: T | undefined) => T, intent: Intent = 'replace'): void {
    const latest = this.storage.read<T>(key);
    const value = change(latest);
    if (JSON.stringify(value) === JSON.stringify(latest)) return;
    this.storage.write(key, value);
    this.storage.write(UNSYNCED_PREFIX + key, intent);
    noteStorageChange();
  }

  /** Stores a value unless the player has one, here or on the server. */
  add(key: string, value: unknown): void {
    this.update(key, (latest) => latest ?? value, 'add');
  }
}

export const progress = new ProgressStore(playerStorage);
