// The names of collections, and what a list says of a game of the library.

import type { Collection, Color, FoundGame } from '../api/protocol';
import { language, t } from '../i18n';

export const numberText = (number: number): string => number.toLocaleString(language);

export const collectionName = ({ kind, name }: Collection): string =>
  kind === 'named' ? name : t.collectionKinds[kind];

/** Tells another player's "My games" from one's own. */
export function collectionLabel(collection: Collection): string {
  const { is_mine, owner_name } = collection;
  return is_mine || !owner_name ? collectionName(collection) : `${collectionName(collection)} (${owner_name})`;
}

export function foundPlayer(game: FoundGame, color: Color): string {
  const [name, rating] = [game[color] ?? t.colors[color], game[`${color}_rating`]];
  return rating ? `${name}\u00a0(${rating})` : name;
}

export const foundPairing = (game: FoundGame): string =>
  t.versus(foundPlayer(game, 'white'), foundPlayer(game, 'black'));
