// Browser storage, which may be full or switched off. What it refuses is kept for as long as the page is open.

import { effect, type Signal, signal } from '@preact/signals';

const PREFIX = 'touchmove.';

export class Shelf {
  private readonly unsaved = new Map<string, unknown>();

  constructor(private readonly storage: () => Storage) {}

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

  keys(): string[] {
    const keys = new Set(this.unsaved.keys());
    try {
      for (const key of Object.keys(this.storage())) {
        if (key.startsWith(PREFIX)) keys.add(key.slice(PREFIX.length));
      }
    } catch {
      // Only the unsaved keys exist, then.
    }
    return [...keys];
  }
}

export const inBrowser = new Shelf(() => localStorage);
export const inTab = new Shelf(() => sessionStorage);

/** A signal that keeps its value between visits. */
export function storedSignal<T>(key: string, initial: T): Signal<T> {
  const stored = signal(inBrowser.read<T>(key) ?? initial);
  effect(() => inBrowser.write(key, stored.value));
  return stored;
}
