// Where the user left the board, so that a reload, or coming back from another screen, returns there.

import type { Color, PgnGame } from '../../api/protocol';
import { buildSteps, placeOf } from '../../play/steps';
import { playerStorage, tabStorage } from '../../storage/safe-storage';

/** This is a stored format. */
export interface Bookmark {
  /** The text of a PGN's game, or else the board's address. */
  source: string;
  place: string[];
  facing?: Color;
  /** What is in the box for typed moves. */
  unplayed?: string;
  isScoresheet?: boolean;
}

const KEY = 'analysis.place';
const FREE_KEY = 'analysis.free-place';
/** Earlier releases kept a PGN's text here, with the index of a step. */
const PGN_KEY = 'pgn.place';

export const FREE_SOURCE = 'free';

export function saveBookmark(bookmark: Bookmark): void {
  const isFree = bookmark.source === FREE_SOURCE;
  tabStorage.write(isFree ? FREE_KEY : KEY, bookmark);
  if (isFree) playerStorage.write(FREE_KEY, { ...bookmark, unplayed: undefined });
}

export function findBookmark(source: string, game: PgnGame): Bookmark | undefined {
  if (source === FREE_SOURCE) return tabStorage.read(FREE_KEY) ?? playerStorage.read(FREE_KEY);
  const bookmark = tabStorage.read<Bookmark>(KEY);
  if (bookmark?.source === source) return bookmark;
  const old = tabStorage.read<{ pgn: string; index: number }>(PGN_KEY);
  const step = old?.pgn === source ? buildSteps(game).all[old.index] : undefined;
  return step && { source, place: placeOf(step) };
}
