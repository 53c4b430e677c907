// What a player's storage holds that the server does not have yet, and taking in what the server has.

import type { ProgressItem } from '../api/protocol';
import { CLAIM_PREFIX, GAME_PREFIX, type MyGame } from './my-games';
import { type Intent, isProgressKey, UNSYNCED_PREFIX } from './progress';
import { noteStorageChange, type SafeStorage } from './safe-storage';

const NAME_KEY = 'name';

export class Outbox {
  constructor(private readonly storage: SafeStorage) {}

  /** The name that was given before there was a player. */
  get name(): string | undefined {
    return this.storage.read(NAME_KEY);
  }

  settleName(): void {
    this.storage.remove(NAME_KEY);
  }

  /** The games whose seats are to be claimed, with their tokens. */
  claims(): { game: string; tokens: string[] }[] {
    return this.marked(CLAIM_PREFIX).map((game) => ({
      game,
      tokens: Object.values(this.storage.read<MyGame>(GAME_PREFIX + game)?.tokens ?? {}),
    }));
  }

  /** The record stays, for its invite, its hidden pawns and the seats of its tabs. */
  settleClaim(game: string, isClaimed: boolean): void {
    const record = this.storage.read<MyGame>(GAME_PREFIX + game);
    if (record) this.storage.write(GAME_PREFIX + game, { ...record, isClaimed });
    this.storage.remove(CLAIM_PREFIX + game);
    noteStorageChange();
  }

  changes(intent: Intent): ProgressItem[] {
    return this.marked(UNSYNCED_PREFIX)
      .filter((key) => this.intentOf(key) === intent)
      .map((key) => ({ key, value: this.storage.read(key) ?? null }));
  }

  /** A value that has changed again since it was sent is still to be sent. */
  settleChanges(sent: readonly ProgressItem[]): void {
    for (const { key, value } of sent) {
      const isSame = JSON.stringify(this.storage.read(key) ?? null) === JSON.stringify(value);
      if (isSame) this.storage.remove(UNSYNCED_PREFIX + key);
    }
  }

  receive(items: readonly ProgressItem[]): void {
    for (const { key, value } of items) {
      if (!isProgressKey(key) || this.intentOf(key) === 'replace') continue;
      this.storage.write(key, value);
      this.storage.remove(UNSYNCED_PREFIX + key);
    }
    if (items.length) noteStorageChange();
  }

  /** Takes all that the server has. What it lacks was lost in a restore, and is sent again, but overwrites nothing. */
  resendAllBut(items: readonly ProgressItem[]): void {
    const kept = new Set(items.map(({ key }) => key));
    const missing = this.storage.keys().filter((key) => isProgressKey(key) && !kept.has(key) && !this.intentOf(key));
    for (const key of missing) this.storage.write(UNSYNCED_PREFIX + key, 'add' satisfies Intent);
    if (missing.length) noteStorageChange();
  }

  private intentOf(key: string): Intent | undefined {
    return this.storage.read(UNSYNCED_PREFIX + key);
  }

  private marked(prefix: string): string[] {
    return this.storage.keys(prefix).map((key) => key.slice(prefix.length));
  }
}
