// Browser storage that never throws. If it is full or switched off, values are kept in memory until the page closes.
// All tabs share `browserStorage`, so write a value only to change it, and never from a copy read earlier.

import { type Signal, signal } from '@preact/signals';

const PREFIX = 'touchmove.';

export class SafeStorage {
  private readonly unsaved = new Map<string, unknown>();

  constructor(private readonly storage: () => Storage) {}

  /** Whether it holds values that a reload would lose. */
  get hasUnsaved(): boolean {
    return this.unsaved.size > 0;
  }

  read<T>(key: string): T | undefined {
    if (this.unsaved.has(key)) return this.unsaved.get(key) as T;
    try {
      return JSON.parse(this.storage().getItem(PREFIX + key) ?? 'null') ?? undefined;
    } catch {
      return undefined;
    }
  }

  write(key: string, value: unknown): void {
    try {
      this.storage().setItem(PREFIX + key, JSON.stringify(value));
      this.unsaved.delete(key);
    } catch {
      this.unsaved.set(key, value);
    }
  }

  /** Changes the value that is stored now, which another tab may have written. */
  update<T>(key: string, change: (latest: T | undefined) => T): void {
    this.write(key, change(this.read(key)));
  }

  remove(key: string): void {
    this.unsaved.delete(key);
    try {
      this.storage().removeItem(PREFIX + key);
    } catch {
      // Storage is switched off, so it holds nothing.
    }
  }

  /** The values whose keys begin with `prefix`. */
  readAll<T>(prefix: string): T[] {
    const keys = this.keys().filter((key) => key.startsWith(prefix));
    return keys.flatMap((key) => this.read<T>(key) ?? []);
  }

  keys(): string[] {
    const keys = new Set(this.unsaved.keys());
    try {
      for (const key of Object.keys(this.storage())) {
        if (key.startsWith(PREFIX)) keys.add(key.slice(PREFIX.length));
      }
    } catch {
      // Storage is switched off, so only the unsaved keys exist.
    }
    return [...keys];
  }
}

export const browserStorage = new SafeStorage(() => localStorage);
export const tabStorage = new SafeStorage(() => sessionStorage);

/** Increases whenever another tab may have changed `browserStorage`. A component reads it to re-render then. */
export const storageRevision = signal(0);

// A page that was frozen, or kept in the back-forward cache, has missed its `storage` events.
for (const type of ['storage', 'pageshow', 'visibilitychange']) {
  globalThis.addEventListener?.(type, () => storageRevision.value++);
}

const isObject = (value: unknown): value is object => value?.constructor === Object;

/** A signal that keeps its value between visits, and follows other tabs. */
export class StoredSignal<T> {
  private readonly current: Signal<T>;

  constructor(
    private readonly key: string,
    private readonly initial: T,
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
    browserStorage.write(this.key, value);
    this.current.value = value;
  }

  /** Reads the stored value. Fields that an older version did not store get their initial values. */
  private latest(): T {
    const stored = browserStorage.read<T>(this.key);
    if (!isObject(this.initial)) return stored ?? this.initial;
    return isObject(stored) ? { ...this.initial, ...stored } : this.initial;
  }

  private refresh(): void {
    const latest = this.latest();
    if (JSON.stringify(latest) !== JSON.stringify(this.peek())) this.current.value = latest;
  }
}

export const storedSignal = <T>(key: string, initial: T): StoredSignal<T> => new StoredSignal(key, initial);
