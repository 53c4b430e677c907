// Keeps the open PGN through a reload. It may be too large for the tab's storage, so that holds only its key in IndexedDB.
// No other tab and no later player has the key.

import { createStore, del, delMany, get, keys, set } from 'idb-keyval';
import { drawId } from '../../api/draw-id';
import { tabStorage } from '../../storage/safe-storage';
import type { PgnCollection } from './controller';

const KEY_KEY = 'pgn.key';
/** Holds the games themselves where there is no IndexedDB, and in a tab from before it was used. */
const GAMES_KEY = 'pgn';

/** Nothing says that a tab has closed, so its file goes when it is this old, or when this many are newer. */
const MAX_AGE_MS = 7 * 24 * 3_600_000;
const MAX_FILES = 10;

/** This is a stored format. Safari stores no `Blob` in a private window. */
interface KeptFile extends Omit<PgnCollection, 'source'> {
  source?: { files: { name: string | undefined; bytes: ArrayBuffer }[]; language: string | undefined; key: string };
}

const store = createStore('touchmove', 'open-pgn');
/** The key that this page wrote. One from before a reload may also be that of a duplicate of this tab. */
let ownKey: string | undefined;

async function pack({ source, ...listing }: PgnCollection): Promise<KeptFile> {
  if (!source) return listing;
  const read = async (file: Blob) => ({
    name: file instanceof File ? file.name : undefined,
    bytes: await file.arrayBuffer(),
  });
  return { ...listing, source: { ...source, files: await Promise.all(source.files.map(read)) } };
}

function unpack({ source, ...listing }: KeptFile): PgnCollection {
  if (!source) return listing;
  const files = source.files.map(({ name, bytes }) => (name ? new File([bytes], name) : new Blob([bytes])));
  return { ...listing, source: { ...source, files } };
}

/** A key begins with the time at which it was made. */
export async function removeOldFiles(): Promise<void> {
  try {
    const newestFirst = (await keys<string>(store)).sort().reverse();
    const isOld = (key: string, rank: number) =>
      rank >= MAX_FILES || Date.now() - Number.parseInt(key, 10) > MAX_AGE_MS;
    await delMany(
      newestFirst.filter((key, rank) => isOld(key, rank) && key !== tabStorage.read(KEY_KEY)),
      store,
    );
  } catch {
    // There is no IndexedDB, so it holds nothing.
  }
}

export const loadKeptGames = () => tabStorage.read<PgnCollection>(GAMES_KEY);

/** Undefined, and not a promise, if the tab has no file. */
export function loadKeptFile(): Promise<PgnCollection | undefined> | undefined {
  const key = tabStorage.read<string>(KEY_KEY);
  const load = async (key: string) => {
    const kept = await get<KeptFile>(key, store);
    return kept && unpack(kept);
  };
  return key ? load(key).catch(() => undefined) : undefined;
}

export function forgetKeptFile(): void {
  const remove = async (key: string) => del(key, store);
  if (ownKey) remove(ownKey).catch(() => {});
  ownKey = undefined;
  for (const key of [KEY_KEY, GAMES_KEY]) tabStorage.remove(key);
}

export async function keepFile(opened: PgnCollection): Promise<void> {
  forgetKeptFile();
  const key = `${Date.now()}-${drawId()}`;
  ownKey = key;
  tabStorage.write(KEY_KEY, key);
  try {
    const kept = await pack(opened);
    if (key === ownKey) await set(key, kept, store);
  } catch {
    if (key === ownKey) tabStorage.write(GAMES_KEY, { ...opened, source: undefined });
  }
  await removeOldFiles();
}
