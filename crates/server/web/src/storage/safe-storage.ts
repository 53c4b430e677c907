// Browser storage that never throws. If it is full or switched off, values are kept in memory until the page closes.
// All tabs share `browserStorage` and `playerStorage`, so write a value only to change it, and never from a copy read earlier.

import { type Signal, signal } from '@preact/signals';

const PREFIX = 'touchmove.';

export class SafeStorage {
  constructor(
    private readonly storage: () => Storage,
    private readonly prefix = () => PREFIX,
    private readonly unsaved = new Map<string, unknown>(),
  ) {}

  /** The part of this storage whose keys begin with `prefix()`. It takes and gives keys without that. */
  part(prefix: () => string): SafeStorage {
    return new SafeStorage(this.storage, () => this.prefix() + prefix(), this.unsaved);
  }

  /** Whether it holds values that a reload would lose. */
  get hasUnsaved(): boolean {
    return this.unsaved.size > 0;
  }

  read<T>(key: string): T | undefined {
    const name = this.prefix() + key;
    if (this.unsaved.has(name)) return this.unsaved.get(name) as T;
    try {
      return JSON.parse(this.storage().getItem(name) ?? 'null') ?? undefined;
    } catch {
      return undefined;
    }
  }

  write(key: string, value: unknown): void {
    const name = this.prefix() + key;
    try {
      this.storage().setItem(name, JSON.stringify(value));
      this.unsaved.delete(name);
    } catch {
      this.unsaved.set(name, value);
    }
  }

  /** Changes the value that is stored now, which another tab may have written. */
  update<T>(key: string, change: (latest: T | undefined) => T): void {
    this.write(key, change(this.read(key)));
  }

  remove(key: string): void {
    const name = this.prefix() + key;
    this.unsaved.delete(name);
    try {
      this.storage().removeItem(name);
    } catch {
      // Storage is switched off, so it holds nothing.
    }
  }

  /** The values whose keys begin with `prefix`. */
  readAll<T>(prefix: string): T[] {
    return this.keys(prefix).flatMap((key) => this.read<T>(key) ?? []);
  }

  /** The keys that begin with `prefix`. */
  keys(prefix = ''): string[] {
    const names = new Set(this.unsaved.keys());
    try {
      for (const name of Object.keys(this.storage())) names.add(name);
    } catch {
      // Storage is switched off, so only the unsaved keys exist.
    }
    const own = this.prefix();
    return [...names].filter((name) => name.startsWith(own + prefix)).map((name) => name.slice(own.length));
  }

  clear(): void {
    for (const key of this.keys()) this.remove(key);
  }
}

export const browserStorage = new SafeStorage(() => localStorage);
export const tabStorage = new SafeStorage(() => sessionStorage);

/** Increases whenever stored values may have changed under a screen. A component reads it to re-render then. */
export const storageRevision = signal(0);

export function noteStorageChange(): void {
  storageRevision.value = storageRevision.peek() + 1;
}

export const PLAYER_PREFIX = 'player.';

let ownerPrefix = '';

/**
 * The storage of whoever is playing. With nobody playing it is `browserStorage` itself, where the first release kept
 * everything, and a player later takes over what it holds (see `unowned.ts`).
 */
export const playerStorage = browserStorage.part(() => ownerPrefix);

export const storageOf = (playerId: string): SafeStorage => browserStorage.part(() => `${PLAYER_PREFIX}${playerId}.`);

export function setStorageOwner(playerId: string | undefined): void {
  ownerPrefix = playerId ? `${PLAYER_PREFIX}${playerId}.` : '';
  noteStorageChange();
}

// A page that was frozen, or kept in the back-forward cache, has missed its `storage` events.
for (const type of ['storage', 'pageshow', 'visibilitychange']) {
  globalThis.addEventListener?.(type, noteStorageChange);
}

const isObject = (value: unknown): value is object => value?.constructor === Object;

/** A signal that keeps its value between visits, and follows other tabs. */
export class StoredSignal<T> {
  private readonly current: Signal<T>;

  constructor(
    private readonly key: string,
    private readonly initial: T,
    private readonly storage = playerStorage,
  ) {
    this.current = signal(this.latest());
    storageRevision.subscribe(() => this.refresh());
  }

  get value(): T {
    return this.current.value;
  }

  /** The value, without subscribing to it. */
  peek(): T {
    return this.current.peek();
  }

  /** Replaces the whole value. To change a part of it, use `update`. */
  set value(value: T) {
    this.update(() => value);
  }

  /** Changes the value that is stored now, which another tab may have written. */
  update(change: (latest: T) => T): void {
    const value = change(this.latest());
    this.storage.write(this.key, value);
    this.current.value = value;
  }

  /** Reads the stored value. Fields that an older version did not store get their initial values. */
  private latest(): T {
    const stored = this.storage.read<T>(this.key);
    if (!isObject(this.initial)) return stored ?? this.initial;
    return isObject(stored) ? { ...this.initial, ...stored } : this.initial;
  }

  private refresh(): void {
    const latest = this.latest();
    if (JSON.stringify(latest) !== JSON.stringify(this.peek())) this.current.value = latest;
  }
}

/** Each player has their own value. */
export const storedSignal = <T>(key: string, initial: T): StoredSignal<T> => new StoredSignal(key, initial);
