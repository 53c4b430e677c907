// What a player's storage holds that the server does not have yet, and taking in what the server has.

import type { Progress, ProgressItem } from '../api/protocol';
import { CLAIM_PREFIX, GAME_PREFIX, type MyGame } from './my-games';
import { type Intent, isProgressKey, UNSYNCED_PREFIX } from './progress';
import { noteStorageChange, type SafeStorage } from './safe-storage';

const NAME_KEY = 'name';
const REVISION_KEY = 'revision';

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

  /** The server's revision that the stored progress includes. */
  get revision(): number {
    return this.storage.read(REVISION_KEY) ?? 0;
  }

  receive({ revision, items }: Progress): void {
    for (const { key, value } of items) {
      if (!isProgressKey(key) || this.intentOf(key) === 'replace') continue;
      this.storage.write(key, value);
      this.storage.remove(UNSYNCED_PREFIX + key);
    }
    // What a full storage holds only in memory has to be fetched again after a reload.
    if (!this.storage.hasUnsaved) this.storage.write(REVISION_KEY, revision);
    if (items.length) noteStorageChange();
  }

  private intentOf(key: string): Intent | undefined {
    return this.storage.read(UNSYNCED_PREFIX + key);
  }

  private marked(prefix: string): string[] {
    return this.storage.keys(prefix).map((key) => key.slice(prefix.length));
  }
}
