// Keeps one game of the library in step with the board. Each change is stored in the browser at once, and stays there
// until the server has it.

import { signal } from '@preact/signals';
import { type Answer, isTemporary } from '../../api/answer';
import type { GameAddress } from '../../api/library';
import type { GameDraft, LibraryGame, Refused, SavedGame, SaveGame } from '../../api/protocol';
import { RETRY_DELAY_MS } from '../../api/retry';
import { merge } from './merge';
import { isSame, type Study, toDraft } from './study';

/** How long typing must pause before the game is sent. */
export const SAVE_DELAY_MS = 700;

/** A game on its way to the server. This is a stored format. */
export interface Work {
  draft: GameDraft;
  /** The version that the server is known to have. A new game has none. */
  saved?: SavedGame & { draft: GameDraft };
  /** Where a new game goes, if not to the player's analyses. */
  collection?: string;
  /** Keeps a new game from being added twice. */
  key: string;
  /** What the last request held, until its answer is known. */
  sent?: GameDraft;
  /** Whether the server has refused `draft`. */
  isRefused?: boolean;
}

/** Why a game went to the player's analyses: it had changed elsewhere, or its place is gone. */
export type CopyReason = 'changed' | 'gone';

export interface SavePorts {
  server: {
    add(collection: string | undefined, game: SaveGame): Promise<Answer<SavedGame>>;
    replace(address: GameAddress, game: SaveGame): Promise<Answer<SavedGame>>;
    fetch(address: GameAddress): Promise<Answer<LibraryGame>>;
    /** Works out a draft's positions. */
    expand(draft: GameDraft): Promise<Answer<Study>>;
  };
  store: { keep(work: Work): void; forget(): void };
  drawKey(): string;
  /** The copy is added under `key`. */
  onCopy(reason: CopyReason, original: GameAddress | undefined, key: string): void;
}

export type SaveState = { kind: 'saved' | 'saving' | 'offline' } | { kind: 'refused'; message: string };

const GONE_CODES = ['no_such_library_game', 'no_such_collection', 'not_your_collection'];

const willPass = (why: Refused) => isTemporary(why) || ['no_token', 'import_in_progress'].includes(why.code);

export const savedWork = ({ collection: { id }, number, revision, ...study }: LibraryGame, key: string): Work => {
  const draft = toDraft(study);
  return { draft, key, saved: { collection: id, number, revision, draft } };
};

export class SaveController {
  readonly state = signal<SaveState>({ kind: 'saved' });
  /** Where the game is, once it is on the server. It changes when a copy is made. */
  readonly address = signal<GameAddress | undefined>(undefined);
  /** The latest version that has changes from elsewhere. The board must show it. */
  readonly received = signal<Study | undefined>(undefined);
  private timer: ReturnType<typeof setTimeout> | undefined;
  private isBusy = false;
  private isStopped = false;

  /** `study` is `work.draft` with its positions. */
  constructor(
    private work: Work,
    private study: Study,
    private readonly ports: SavePorts,
  ) {
    this.update({});
    this.sendAfter(0);
  }

  get key(): string {
    return this.work.key;
  }

  get revision(): number | undefined {
    return this.work.saved?.revision;
  }

  change(study: Study): void {
    this.study = study;
    this.update({ draft: toDraft(study), isRefused: false });
    this.sendAfter(SAVE_DELAY_MS);
  }

  /** Sends what there is to send without waiting. */
  flush(): void {
    this.sendAfter(0);
  }

  /** Takes a newer revision, unless there are changes to send: those find it by themselves. */
  async refresh(): Promise<void> {
    const { work } = this;
    if (!work.saved || !this.isClean()) return this.flush();
    const answer = await this.ports.server.fetch(work.saved);
    const isNewer = answer.ok && answer.value.revision !== work.saved.revision;
    if (isNewer && this.work === work && !this.isStopped) this.receive(answer.value, answer.value);
  }

  /** What is unsent stays in the store. */
  stop(): void {
    this.isStopped = true;
    clearTimeout(this.timer);
  }

  private isClean(): boolean {
    return !this.work.sent && isSame(this.work.draft, this.work.saved?.draft);
  }

  private update(change: Partial<Work>): void {
    if (this.isStopped) return;
    this.work = { ...this.work, ...change };
    const { saved, draft } = this.work;
    // Whoever sends a new game under this key must send the same, since the server ignores all but the first.
    if (!saved) this.work.sent ??= draft;
    const address = saved && { collection: saved.collection, number: saved.number };
    if (!isSame(address, this.address.peek())) this.address.value = address;
    if (this.isClean()) {
      this.ports.store.forget();
      this.show({ kind: 'saved' });
    } else {
      this.ports.store.keep(this.work);
      if (this.state.peek().kind !== 'offline') this.show({ kind: 'saving' });
    }
  }

  private show(state: SaveState): void {
    if (!isSame(state, this.state.peek())) this.state.value = state;
  }

  private sendAfter(delayMs: number): void {
    clearTimeout(this.timer);
    if (this.isBusy || this.isStopped || this.isClean()) return;
    // A hidden tab's timers are slowed down, and a closing tab's never run.
    if (delayMs === 0) void this.send();
    else this.timer = setTimeout(() => this.send(), delayMs);
  }

  private async send(): Promise<void> {
    this.isBusy = true;
    const why = await this.exchange();
    this.isBusy = false;
    if (this.isStopped) return;
    if (!why) {
      if (!this.isClean()) this.show({ kind: 'saving' });
      this.sendAfter(SAVE_DELAY_MS);
    } else if (willPass(why)) {
      this.show({ kind: 'offline' });
      this.sendAfter(RETRY_DELAY_MS);
    } else {
      this.giveUp(why);
    }
  }

  /** Nothing was stored, so the next try is free to send something else. */
  private giveUp({ message }: Refused): void {
    const hasNewer = !isSame(this.work.sent, this.work.draft);
    const key = hasNewer && !this.work.saved ? this.ports.drawKey() : this.work.key;
    this.update({ sent: undefined, key, isRefused: !hasNewer });
    if (hasNewer) this.sendAfter(SAVE_DELAY_MS);
    else this.show({ kind: 'refused', message });
  }

  /** Resolves to a refusal that it could not deal with. */
  private async exchange(): Promise<Refused | undefined> {
    const { server } = this.ports;
    const { saved, collection, key, draft: latest, sent: draft = latest } = this.work;
    this.update({ sent: draft });
    const answer = await (saved
      ? server.replace(saved, { draft, revision: saved.revision })
      : server.add(collection, { draft, key }));
    if (this.isStopped) return undefined;
    if (answer.ok) return void this.update({ saved: { ...answer.value, draft }, sent: undefined });
    const why = saved && answer.why.code === 'game_changed' ? await this.reconcile(saved) : answer.why;
    return why && GONE_CODES.includes(why.code) && (saved || collection) ? void this.copy('gone') : why;
  }

  private async reconcile(saved: NonNullable<Work['saved']>): Promise<Refused | undefined> {
    const { server } = this.ports;
    const [theirs, base] = await Promise.all([server.fetch(saved), server.expand(saved.draft)]);
    if (!theirs.ok) return theirs.why;
    if (!base.ok) return base.why;
    if (this.isStopped) return undefined;
    const merged = merge(base.value, this.study, theirs.value);
    if (merged) this.receive(theirs.value, merged);
    else this.copy('changed');
    return undefined;
  }

  private receive(stored: LibraryGame, { tags, game }: Study): void {
    this.study = { tags, game };
    this.update({ ...savedWork(stored, this.work.key), draft: toDraft(this.study), sent: undefined });
    this.received.value = this.study;
  }

  private copy(reason: CopyReason): void {
    if (this.isStopped) return;
    const key = this.ports.drawKey();
    this.ports.onCopy(reason, reason === 'changed' ? this.address.peek() : undefined, key);
    this.update({ saved: undefined, collection: undefined, sent: undefined, key });
  }
}
