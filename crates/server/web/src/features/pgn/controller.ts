// The controller for opening PGNs. A new PGN replaces the open one only if it has a game that can be read.

import { batch, signal } from '@preact/signals';
import type { Answer } from '../../api/answer';
import { drawId } from '../../api/draw-id';
import type { ListedGame, PgnListing } from '../../api/protocol';
import { t } from '../../i18n';

export interface PgnEntry extends ListedGame {
  /** The name of the game's file, if several files were opened together. */
  file: string | undefined;
}

/** What was opened. It is read again with another language's piece letters, or kept in the library. */
export interface PgnSource {
  files: Blob[];
  language: string | undefined;
  /** Keeping it in the library twice makes one collection, because of this. */
  key: string;
}

/** This is a stored format. */
export interface PgnCollection extends PgnListing {
  games: PgnEntry[];
  /** The file's name, or the number of files. Pasted text has no name. */
  name: string | undefined;
  source?: PgnSource;
}

/** The games that were read, or a message that says why there are none. */
type ReadResult = PgnCollection | string;

export interface CollectionPorts {
  listGames(file: Blob, language: string | undefined): Promise<Answer<PgnListing>>;
  store: {
    load(): PgnCollection | Promise<PgnCollection | undefined> | undefined;
    save(collection: PgnCollection): void;
  };
  navigation: {
    showList(): void;
    showFirstGame(): void;
    isListShown(): boolean;
  };
}

/** The server's limit, checked here too so that a huge file is not sent first. */
export const MAX_PGN_MIB = 16;
const TOO_LARGE = Symbol();
const SETUP_TAGS = ['FEN', 'SetUp', 'Variant'];

const fileName = (file: Blob | undefined) => (file instanceof File ? file.name : undefined);

const isReadable = ({ pgn }: PgnEntry): boolean => Boolean(pgn);

/** A lone FEN or move parses as a game, but pasting one outside a field is probably an accident. */
const isWholeGame = ({ pgn, plies, tags }: PgnEntry): boolean =>
  pgn !== null && (plies > 1 || tags.some(([name]) => !SETUP_TAGS.includes(name)));

export class CollectionController {
  readonly current = signal<PgnCollection | undefined>(undefined);
  /** Whether the PGN that was open before a reload is still being read from the browser's storage. */
  readonly isRestoring = signal(false);
  /** The collection that was open before this one. It does not survive a reload. */
  readonly previous = signal<PgnCollection | undefined>(undefined);
  readonly isOpening = signal(false);
  /** Why the last attempt opened nothing: a message, or a list of games that all have a fault. */
  readonly failure = signal<ReadResult | undefined>(undefined);
  /** What that attempt left unopened because of its size. The library may take it. */
  readonly tooLarge = signal<PgnSource | undefined>(undefined);
  /** Whether that attempt was a paste outside any field, which the user may not have meant. */
  readonly hasPasteFailed = signal(false);
  private latestAttempt = 0;

  constructor(private readonly ports: CollectionPorts) {
    const kept = ports.store.load();
    if (kept instanceof Promise) void this.restore(kept);
    else this.current.value = kept;
  }

  /** Drops all that is open or on its way, when the tab goes to another player. */
  forget(): void {
    this.latestAttempt++;
    this.isOpening.value = this.isRestoring.value = false;
    for (const held of [this.current, this.previous, this.failure, this.tooLarge]) held.value = undefined;
  }

  /** Opens the files, and goes to their list of games, or straight to the game if there is only one. */
  async open(files: Blob[], language?: string): Promise<void> {
    const { navigation } = this.ports;
    if (!files.length) return;
    navigation.showList();
    const result = await this.attempt(files, language);
    if (typeof result === 'object' && result.games.some(isReadable)) {
      this.replace(result);
      if (result.games.length === 1 && navigation.isListShown()) navigation.showFirstGame();
    } else if (result) {
      this.failure.value = result;
    }
  }

  /** Opens text that was pasted outside any field. The screen changes only if the text has a game. */
  async openPasted(text: string): Promise<void> {
    const { navigation } = this.ports;
    const result = await this.attempt([new Blob([text])], undefined);
    if (typeof result === 'object' && result.games.some(isWholeGame)) {
      this.replace(result);
      if (result.games.length === 1) navigation.showFirstGame();
      else navigation.showList();
    } else if (result) {
      const hasReadableGame = typeof result === 'object' && result.games.some(isReadable);
      this.failure.value = hasReadableGame ? t.pgnImport.noGamePasted : result;
      this.hasPasteFailed.value = true;
    }
  }

  reopenPrevious(): void {
    if (this.previous.value) this.replace(this.previous.value);
  }

  private async restore(kept: Promise<PgnCollection | undefined>): Promise<void> {
    this.isRestoring.value = true;
    const restored = await kept;
    batch(() => {
      if (this.isRestoring.value) this.current.value = restored;
      this.isRestoring.value = false;
    });
  }

  /** Resolves to undefined if a later attempt has begun meanwhile. */
  private async attempt(files: Blob[], language: string | undefined): Promise<ReadResult | undefined> {
    const number = ++this.latestAttempt;
    this.isOpening.value = true;
    this.failure.value = this.tooLarge.value = undefined;
    this.hasPasteFailed.value = false;
    const known = this.current.value?.source;
    const source = { files, language, key: known?.files === files ? known.key : drawId() };
    const result = await this.read(source);
    if (number !== this.latestAttempt) return undefined;
    this.isOpening.value = false;
    if (result !== TOO_LARGE) return result;
    this.tooLarge.value = source;
    return t.pgnImport.tooLarge(MAX_PGN_MIB);
  }

  private async read(source: PgnSource): Promise<ReadResult | typeof TOO_LARGE> {
    const { files, language } = source;
    if (files.reduce((sum, file) => sum + file.size, 0) > MAX_PGN_MIB * 2 ** 20) return TOO_LARGE;
    const areSeveral = files.length > 1;
    const name = areSeveral ? t.pgnImport.files(files.length) : fileName(files[0]);
    const all: PgnCollection = { name, games: [], languages: [], source };
    for (const file of files) {
      const answer = await this.ports.listGames(file, language);
      if (!answer.ok) return answer.why.code === 'too_large' ? TOO_LARGE : answer.why.message;
      const games = answer.value.games.map((game) => ({ ...game, file: areSeveral ? fileName(file) : undefined }));
      all.games = all.games.concat(games);
      all.languages = answer.value.languages;
    }
    return all.games.length ? all : t.pgnImport.empty;
  }

  private replace(opened: PgnCollection): void {
    const isSameFiles = opened.source !== undefined && opened.source.files === this.current.value?.source?.files;
    batch(() => {
      if (!isSameFiles) this.previous.value = this.current.value;
      this.current.value = opened;
      this.failure.value = this.tooLarge.value = undefined;
      this.isRestoring.value = false;
    });
    this.ports.store.save(opened);
  }
}
