// What the library's screens say of sizes, collections and games.

import type { Collection, FoundGame } from '../../api/protocol';
import { language, t } from '../../i18n';
import { nameOf } from './import-controller';

export const MAX_NAME_LENGTH = 80;

export function sizeText(bytes: number): string {
  const power = bytes >= 1e9 ? 3 : bytes >= 1e6 ? 2 : 1;
  const size = bytes && Math.max(0.1, bytes / 1000 ** power);
  const number = size.toLocaleString(language, { maximumFractionDigits: size < 10 ? 1 : 0 });
  return `${number}\u00a0${t.library.units[power - 1]}`;
}

export const joined = (...parts: (string | false | null | undefined)[]): string => parts.filter(Boolean).join(' · ');

export function collectionNote({ games, bytes, is_mine, owner_name, link, clubs }: Collection): string {
  return joined(
    t.library.games(games),
    is_mine && games > 0 && sizeText(bytes),
    !is_mine && owner_name && t.library.sharedBy(owner_name),
    link && t.library.sharedByLink,
    clubs.length > 0 && t.library.sharedWithClubs(clubs.length),
  );
}

/** The name for a new collection of these files. */
export function suggestName([first]: Blob[]): string {
  const name = first && nameOf(first)?.replace(/(\.(pgn|txt|gz|zst))+$/i, '');
  return [...(name?.trim() || t.pgn.pasted)].slice(0, MAX_NAME_LENGTH).join('');
}

export function gameDetails(game: FoundGame, collection: string | undefined): string[] {
  const moves = t.moveCount(Math.ceil(game.plies / 2)).replace(' ', '\u00a0');
  return [
    joined(game.event, game.date?.replaceAll('-', '\u2011'), moves, game.is_annotated && t.library.annotated),
    joined([game.eco, game.opening].filter(Boolean).join(' '), collection),
  ];
}
