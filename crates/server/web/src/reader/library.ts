// The PGN that is open. It stays for as long as the tab does, if it fits in the browser's storage.

import { signal } from '@preact/signals';
import { listGames } from '../api/http';
import type { Listing } from '../api/protocol';
import { t } from '../i18n';
import { go, libraryLink, recordLink } from '../route';
import { inTab } from '../storage/stored';

export interface Library extends Listing {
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
export const source = signal<{ pgn: Blob; language: string | undefined } | undefined>(undefined);

let latest = 0;

/** Goes to the list of games, or straight to the game if there is only one. */
export async function openPgn(pgn: Blob, language?: string): Promise<void> {
  const attempt = ++latest;
  go(libraryLink);
  isOpening.value = pgn.size <= LARGEST_MIB * 2 ** 20;
  problem.value = isOpening.value ? undefined : t.reader.tooLarge(LARGEST_MIB);
  if (!isOpening.value) return;

  const answer = await listGames(pgn, language);
  if (attempt !== latest) return;
  isOpening.value = false;
  if (!answer.ok || answer.value.games.length === 0) {
    problem.value = answer.ok ? t.reader.empty : answer.why.message;
    return;
  }
  source.value = { pgn, language };
  library.value = { ...answer.value, name: pgn instanceof File ? pgn.name : undefined };
  // If the new one is too large to keep, a reload must not bring back the old one.
  inTab.write(KEY, null);
  inTab.write(KEY, library.value);
  const [only, another] = answer.value.games;
  if (only?.pgn && !another && location.hash === libraryLink) go(recordLink(1));
}

export const openText = (text: string): Promise<void> => openPgn(new Blob([text]));

/** Several files are read as one, as if they had been joined. */
export async function openFiles(files: FileList | null | undefined): Promise<void> {
  const [first, ...others] = files ?? [];
  if (!first) return;
  const name = others.length ? t.reader.files(others.length + 1) : first.name;
  await openPgn(new File([first, ...others.flatMap((file) => ['\n', file])], name));
}
