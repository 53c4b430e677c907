// The PGN that is open. It stays for as long as the tab does, if it fits in the browser's storage.

import { signal } from '@preact/signals';
import { listGames } from '../api/http';
import type { Listed, Listing } from '../api/protocol';
import { t } from '../i18n';
import { go, libraryLink, recordLink } from '../route';
import { inTab } from '../storage/stored';

export interface Entry extends Listed {
  /** Only if several were opened together. */
  file: string | undefined;
}

export interface Library extends Listing {
  games: Entry[];
  /** Pasted text has none. */
  name: string | undefined;
}

/** The server's limit, checked here too so that a huge file is not sent first. */
const LARGEST_MIB = 16;
const KEY = 'pgn';

export const library = signal(inTab.read<Library>(KEY));
export const isOpening = signal(false);
export const problem = signal<string | undefined>(undefined);
/** What `library` was read from, for reading it again in another language. A reload forgets it. */
export const source = signal<{ files: Blob[]; language: string | undefined } | undefined>(undefined);

let latest = 0;

const nameOf = (file: Blob | undefined) => (file instanceof File ? file.name : undefined);

/** Resolves to the games, or to why there are none. */
async function read(files: Blob[], language: string | undefined): Promise<Library | string> {
  const size = files.reduce((sum, file) => sum + file.size, 0);
  if (size > LARGEST_MIB * 2 ** 20) return t.reader.tooLarge(LARGEST_MIB);
  const areSeveral = files.length > 1;
  const all: Library = { name: areSeveral ? t.reader.files(files.length) : nameOf(files[0]), games: [], languages: [] };
  for (const file of files) {
    const answer = await listGames(file, language);
    if (!answer.ok) return answer.why.message;
    all.games = all.games.concat(
      answer.value.games.map((game) => ({ ...game, file: areSeveral ? nameOf(file) : undefined })),
    );
    all.languages = answer.value.languages;
  }
  return all.games.length ? all : t.reader.empty;
}

/** Goes to the list of games, or straight to the game if there is only one. */
export async function openPgn(files: Blob[], language?: string): Promise<void> {
  const attempt = ++latest;
  go(libraryLink);
  [isOpening.value, problem.value] = [true, undefined];
  const opened = await read(files, language);
  if (attempt !== latest) return;
  isOpening.value = false;
  if (typeof opened === 'string') {
    problem.value = opened;
    return;
  }
  [source.value, library.value] = [{ files, language }, opened];
  // If the new one is too large to keep, a reload must not bring back the old one.
  inTab.write(KEY, null);
  inTab.write(KEY, opened);
  const [only, another] = opened.games;
  if (only?.pgn && !another && location.hash === libraryLink) go(recordLink(1));
}

export const openText = (text: string): Promise<void> => openPgn([new Blob([text])]);

export async function openFiles(files: FileList | null | undefined): Promise<void> {
  if (files?.length) await openPgn([...files]);
}
