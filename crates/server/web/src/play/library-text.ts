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

export const foundPlayer = (game: FoundGame, color: Color): string => game[color] ?? t.colors[color];

export function foundPairing(game: FoundGame): string {
  const rated = (color: Color) => {
    const rating = game[`${color}_rating`];
    return rating ? `${foundPlayer(game, color)}\u00a0(${rating})` : foundPlayer(game, color);
  };
  return t.versus(rated('white'), rated('black'));
}
