// Opens a game for the board: from the library, from the open PGN, or as a new scoresheet.

import type { Answer } from '../../api/answer';
import { drawId } from '../../api/draw-id';
import { fetchPosition, parsePgnGame, unreachable } from '../../api/http';
import { fetchCollection, fetchLibraryGame, type GameAddress } from '../../api/library';
import type { Collection, Color } from '../../api/protocol';
import { STANDARD_FEN } from '../../features/analysis/fen';
import { savedWork, type Work } from '../../features/analysis/save-controller';
import { expandDraft, listUnsentWork, startSaving } from '../../features/analysis/saving';
import { type Study, type Tags, toDraft } from '../../features/analysis/study';
import { blankGame } from '../../features/analysis/tree';
import { t } from '../../i18n';
import { me, playerToken } from '../../player/current';
import { routes } from '../../routing/routes';
import type { Bookmark } from './bookmark';
import type { Snapshot } from './controller';
import { BrowserKeeper, findLocalGame, type Keeper, LibraryKeeper } from './keepers';

export type Source =
  | { kind: 'free' }
  | { kind: 'pgn'; number: number; pgn: string }
  | { kind: 'library'; address: GameAddress; collection: Collection }
  | { kind: 'new'; collection: Collection };

export interface OpenedGame {
  source: Source;
  study: Study;
  keeper: Keeper;
  /** The side that the user played. */
  color?: Color | null;
  /** Where to start, whatever the stored bookmark says. */
  start?: Pick<Bookmark, 'place' | 'facing'>;
  /** What Undo can bring back. */
  earlier?: Snapshot[];
}

export const ok = <T>(value: T): Answer<T> => ({ ok: true, value });

/** A private device knows its player before the server has given their token. */
export const readerToken = (): Answer<string | undefined> =>
  me.peek() && !playerToken.peek() ? { ok: false, why: unreachable() } : ok(playerToken.peek());

export async function fetchBlankStudy(): Promise<Answer<Study>> {
  const answer = await fetchPosition({ fen: STANDARD_FEN, chess960: false, moves: [] });
  return answer.ok ? ok({ tags: [], game: blankGame(answer.value) }) : answer;
}

/** A game that is being saved. Nothing is sent or taken over before `startSaving` is called with these. */
export interface LoadedWork {
  work: Work;
  study: Study;
  /** The stored work that it goes on with. */
  name?: string;
}

/** Resolves to undefined if the browser holds no such work. */
export async function loadUnsent(isWanted: (work: Work) => boolean): Promise<Answer<LoadedWork | undefined>> {
  const unsent = listUnsentWork().find(({ work }) => isWanted(work));
  if (!unsent) return ok(undefined);
  const study = await expandDraft(unsent.work.draft);
  return study.ok ? ok({ ...unsent, study: study.value }) : study;
}

export const isWorkOn = ({ saved }: Work, { collection, number }: GameAddress): boolean =>
  saved?.collection === collection && saved.number === number;

export const resume = ({ work, study, name }: LoadedWork) => startSaving(work, study, name);

async function openReadOnly(source: Source, name: string, original: Study): Promise<Answer<OpenedGame>> {
  const draft = findLocalGame(name)?.draft;
  const study = draft ? await expandDraft(draft) : ok(original);
  return study.ok ? ok({ source, study: study.value, keeper: new BrowserKeeper(name, original, draft) }) : study;
}

export async function openPgnGame(number: number, pgn: string, tags: Tags): Promise<Answer<OpenedGame>> {
  const game = await parsePgnGame(pgn);
  return game.ok ? openReadOnly({ kind: 'pgn', number, pgn }, pgn, { tags, game: game.value }) : game;
}

export async function openLibraryGame(address: GameAddress): Promise<Answer<OpenedGame>> {
  const token = readerToken();
  if (!token.ok) return token;
  // In the other order, work that is sent in between would be in neither.
  const unsent = await loadUnsent((work) => isWorkOn(work, address));
  if (!unsent.ok) return unsent;
  const answer = await fetchLibraryGame(address, token.value);
  if (!answer.ok) return answer;
  const { collection, tags, game, color } = answer.value;
  const source: Source = { kind: 'library', address, collection };
  if (!collection.is_mine) return openReadOnly(source, routes.libraryGame.link(address), { tags, game });
  const loaded = unsent.value ?? { work: savedWork(answer.value, drawId()), study: { tags, game } };
  return ok({ source, color, study: loaded.study, keeper: new LibraryKeeper(resume(loaded)) });
}

/** The game is added with its first move or tag. */
export async function openScoresheet(id: string): Promise<Answer<OpenedGame>> {
  const token = readerToken();
  const collection = token.ok ? await fetchCollection(id, token.value) : token;
  if (!collection.ok) return collection;
  if (!collection.value.is_mine) {
    return { ok: false, why: { ...unreachable(), code: 'not_your_collection', message: t.saving.notYours } };
  }
  const source: Source = { kind: 'new', collection: collection.value };
  const unsent = await loadUnsent((work) => !work.saved && work.collection === id);
  if (!unsent.ok) return unsent;
  if (unsent.value) return ok({ source, study: unsent.value.study, keeper: new LibraryKeeper(resume(unsent.value)) });
  const blank = await fetchBlankStudy();
  const begin = (study: Study) => startSaving({ draft: toDraft(study), collection: id, key: drawId() }, study);
  return blank.ok ? ok({ source, study: blank.value, keeper: new LibraryKeeper(undefined, begin) }) : blank;
}
