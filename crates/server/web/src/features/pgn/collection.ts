// The games of the PGN that is open. They are kept until the tab closes, if they fit in its storage.
// Another PGN replaces them only if it has a game that can be read.

import { batch, signal } from '@preact/signals';
import { listPgnGames } from '../../api/http';
import type { Listed, Listing } from '../../api/protocol';
import { t } from '../../i18n';
import { go } from '../../routing/router';
import { routes } from '../../routing/routes';
import { tabStorage } from '../../storage/safe-storage';

export interface PgnEntry extends Listed {
  /** The name of the game's file, if several files were opened together. */
  file: string | undefined;
}

export interface PgnCollection extends Listing {
  games: PgnEntry[];
  /** The file's name, or the number of files. Pasted text has no name. */
  name: string | undefined;
  /** The files, kept for reading them again with another language's piece letters. They do not survive a reload. */
  source?: { files: Blob[]; language: string | undefined };
}

/** The server's limit, checked here too so that a huge file is not sent first. */
const MAX_PGN_MIB = 16;
const STORAGE_KEY = 'pgn';
const SETUP_TAGS = ['FEN', 'SetUp', 'Variant'];

export const collection = signal(tabStorage.read<PgnCollection>(STORAGE_KEY));
/** The collection that was open before this one. It does not survive a reload. */
export const previousCollection = signal<PgnCollection | undefined>(undefined);
export const isOpening = signal(false);
/** Why the last attempt opened nothing: a message, or a list of games that all have a fault. */
export const openFailure = signal<PgnCollection | string | undefined>(undefined);
/** Whether that attempt was a paste outside any field, which the user may not have meant. */
export const hasPasteFailed = signal(false);

let latestAttempt = 0;

const fileName = (file: Blob | undefined) => (file instanceof File ? file.name : undefined);

/** Resolves to the games, or to a message that says why there are none. */
async function readFiles(files: Blob[], language: string | undefined): Promise<PgnCollection | string> {
  const size = files.reduce((sum, file) => sum + file.size, 0);
  if (size > MAX_PGN_MIB * 2 ** 20) return t.pgnImport.tooLarge(MAX_PGN_MIB);
  const areSeveral = files.length > 1;
  const name = areSeveral ? t.pgnImport.files(files.length) : fileName(files[0]);
  const all: PgnCollection = { name, games: [], languages: [], source: { files, language } };
  for (const file of files) {
    const answer = await listPgnGames(file, language);
    if (!answer.ok) return answer.why.message;
    all.games = all.games.concat(
      answer.value.games.map((game) => ({ ...game, file: areSeveral ? fileName(file) : undefined })),
    );
    all.languages = answer.value.languages;
  }
  return all.games.length ? all : t.pgnImport.empty;
}

/** A lone FEN or move parses as a game, but pasting one outside a field is probably an accident. */
const isWholeGame = ({ pgn, plies, tags }: PgnEntry): boolean =>
  pgn !== null && (plies > 1 || tags.some(([name]) => !SETUP_TAGS.includes(name)));

function replaceCollection(opened: PgnCollection): void {
  batch(() => {
    if (!opened.source || opened.source.files !== collection.value?.source?.files)
      previousCollection.value = collection.value;
    collection.value = opened;
    openFailure.value = undefined;
  });
  // If the new one is too large to keep, a reload must not bring back the old one.
  tabStorage.remove(STORAGE_KEY);
  tabStorage.write(STORAGE_KEY, { ...opened, source: undefined });
}

/** Resolves to undefined if a later attempt has begun meanwhile. */
async function tryToOpen(files: Blob[], language: string | undefined): Promise<PgnCollection | string | undefined> {
  const number = ++latestAttempt;
  isOpening.value = true;
  openFailure.value = undefined;
  hasPasteFailed.value = false;
  const opened = await readFiles(files, language);
  if (number !== latestAttempt) return undefined;
  isOpening.value = false;
  return opened;
}

/** Opens the files, and goes to their list of games, or straight to the game if there is only one. */
export async function openPgn(files: Blob[], language?: string): Promise<void> {
  go(routes.pgnList.link());
  const opened = await tryToOpen(files, language);
  if (typeof opened === 'object' && opened.games.some(({ pgn }) => pgn)) {
    replaceCollection(opened);
    if (opened.games.length === 1 && location.hash === routes.pgnList.link()) go(routes.pgnGame.link({ number: 1 }));
  } else if (opened) {
    openFailure.value = opened;
  }
}

/** Opens text that was pasted outside any field. The screen changes only if the text has a game. */
export async function openPasted(text: string): Promise<void> {
  const opened = await tryToOpen([new Blob([text])], undefined);
  if (typeof opened === 'object' && opened.games.some(isWholeGame)) {
    replaceCollection(opened);
    go(opened.games.length === 1 ? routes.pgnGame.link({ number: 1 }) : routes.pgnList.link());
  } else if (opened) {
    const hasReadableGame = typeof opened === 'object' && opened.games.some(({ pgn }) => pgn);
    openFailure.value = hasReadableGame ? t.pgnImport.noGamePasted : opened;
    hasPasteFailed.value = true;
  }
}

export function reopenPrevious(): void {
  if (previousCollection.value) replaceCollection(previousCollection.value);
}

export const openText = (text: string): Promise<void> => openPgn([new Blob([text])]);

export async function openFiles(files: FileList | null | undefined): Promise<void> {
  if (files?.length) await openPgn([...files]);
}
