// Where the board's changes go: to a game of the library, or to the browser if the game's source cannot be changed.

import { computed, type ReadonlySignal, signal } from '@preact/signals';
import { drawId } from '../../api/draw-id';
import type { GameAddress } from '../../api/library';
import type { GameDraft } from '../../api/protocol';
import { addCopyNotice } from '../../features/analysis/copy-notices';
import { gameName } from '../../features/analysis/game-name';
import type { SaveState } from '../../features/analysis/save-controller';
import { expandDraft, queueWork, type Saving } from '../../features/analysis/saving';
import { isSame, type Study, toDraft } from '../../features/analysis/study';
import { playerStorage } from '../../storage/safe-storage';

/** `local` changes are only in the browser. */
export type KeepState = SaveState | { kind: 'untouched' | 'local' };

export interface Keeper {
  readonly state: ReadonlySignal<KeepState>;
  /** The game that takes the changes, once there is one. */
  readonly address: ReadonlySignal<GameAddress | undefined>;
  /** The latest version that has changes from another tab or device. */
  readonly received: ReadonlySignal<Study | undefined>;
  /** The revision that the board's game was made from. */
  readonly revision?: number;
  /** The key with which the game is being added, while it has no address. */
  readonly key?: string;
  change(study: Study, effort: number): void;
  /** Looks for changes from elsewhere. */
  refresh(): Promise<void>;
  flush(): void;
  /** The board is closing. */
  leave(): void;
  /** Drops what is only in the browser, and saves no more. */
  discard(): void;
}

export class LibraryKeeper implements Keeper {
  readonly saving = signal<Saving | undefined>(undefined);
  private readonly isTouched = signal(false);

  /** Until there is a `saving`, each change goes to `begin`, which may start one. */
  constructor(
    saving: Saving | undefined,
    private readonly begin?: (study: Study, effort: number) => Saving | undefined,
  ) {
    this.saving.value = saving;
  }

  readonly state = computed<KeepState>(
    () => this.saving.value?.controller.state.value ?? { kind: this.isTouched.value ? 'local' : 'untouched' },
  );
  readonly address = computed(() => this.saving.value?.controller.address.value);
  readonly received = computed(() => this.saving.value?.controller.received.value);

  get key(): string | undefined {
    return this.saving.value?.controller.key;
  }

  get revision(): number | undefined {
    return this.saving.value?.controller.revision;
  }

  change(study: Study, effort: number): void {
    if (this.saving.value) this.saving.value.controller.change(study);
    else this.saving.value = this.begin?.(study, effort);
    this.isTouched.value = true;
  }

  async refresh(): Promise<void> {
    await this.saving.value?.controller.refresh();
  }

  flush(): void {
    this.saving.value?.controller.flush();
  }

  leave(): void {
    this.saving.value?.leave();
  }

  discard(): void {
    this.saving.value?.discard();
  }
}

const LOCAL_PREFIX = 'analysis.local.';
const MAX_LOCAL_GAMES = 50;

/** This is a stored format. */
interface LocalGame {
  /** The text of a PGN's game, or the address of a library's. */
  source: string;
  draft: GameDraft;
  keptAt: number;
}

/** The latest first. */
const listLocalGames = () =>
  playerStorage
    .keys(LOCAL_PREFIX)
    .map((name) => ({ name, ...(playerStorage.read(name) as LocalGame) }))
    .sort((first, second) => second.keptAt - first.keptAt);

export const findLocalGame = (source: string) => listLocalGames().find((game) => game.source === source);

export class BrowserKeeper implements Keeper {
  readonly state = signal<KeepState>({ kind: 'untouched' });
  readonly address = signal(undefined);
  readonly received = signal<Study | undefined>(undefined);

  /** `known` is the stored version that the board shows. */
  constructor(
    private readonly source: string,
    private readonly original: Study,
    private known: GameDraft | undefined,
  ) {
    if (known) this.state.value = { kind: 'local' };
  }

  change(study: Study): void {
    const stored = findLocalGame(this.source);
    if (stored && !isSame(stored.draft, this.known)) {
      const copy = gameName(queueWork(stored.draft));
      addCopyNotice({ reason: 'other_tab', games: [this.source, copy] });
    }
    this.discard();
    const draft = toDraft(study);
    if (isSame(draft, toDraft(this.original))) return;
    for (const { name } of listLocalGames().slice(MAX_LOCAL_GAMES - 1)) playerStorage.remove(name);
    playerStorage.write(LOCAL_PREFIX + drawId(), {
      source: this.source,
      draft,
      keptAt: Date.now(),
    } satisfies LocalGame);
    this.known = draft;
    this.state.value = { kind: 'local' };
  }

  async refresh(): Promise<void> {
    const { known } = this;
    const draft = findLocalGame(this.source)?.draft;
    if (!draft || isSame(draft, known)) return;
    const answer = await expandDraft(draft);
    if (!answer.ok || this.known !== known) return;
    this.known = draft;
    this.state.value = { kind: 'local' };
    this.received.value = answer.value;
  }

  flush(): void {}

  leave(): void {}

  discard(): void {
    const stored = findLocalGame(this.source);
    if (stored) playerStorage.remove(stored.name);
    this.known = undefined;
    this.state.value = { kind: 'untouched' };
  }
}
