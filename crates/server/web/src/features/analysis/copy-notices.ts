// The copies that had to be made of games, until the user has seen that.

import type { GameAddress } from '../../api/library';
import { storedSignal } from '../../storage/safe-storage';
import type { CopyReason } from './save-controller';

const MAX_NOTICES = 20;

/** This is a stored format. */
interface CopyNotice {
  /** With `other_tab`, the copy is of another tab's changes to a game that is only in the browser. */
  reason: CopyReason | 'other_tab';
  original?: GameAddress;
  /** The names of the game and its copy, whose boards show the notice. */
  games: string[];
}

/** The latest first. */
const notices = storedSignal<CopyNotice[]>('analysis.copies', []);

export const findCopyNotice = (game: string) => notices.value.find(({ games }) => games.includes(game));

export function addCopyNotice(notice: CopyNotice): void {
  notices.update((earlier) => [notice, ...earlier].slice(0, MAX_NOTICES));
}

export function dismissCopyNotices(game: string): void {
  notices.update((all) => all.filter(({ games }) => !games.includes(game)));
}

export function renameInCopyNotices(from: string, to: string): void {
  if (!notices.peek().some(({ games }) => games.includes(from))) return;
  const rename = (games: string[]) => games.map((game) => (game === from ? to : game));
  notices.update((all) => all.map((notice) => ({ ...notice, games: rename(notice.games) })));
}
