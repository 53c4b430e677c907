// What a game's tags say, in the words of the page.

import type { Color, Listed } from '../../api/protocol';
import { t } from '../../i18n';

type Tags = Listed['tags'];

/** PGN writes what is unknown with question marks. */
export function tag(tags: Tags, name: string): string | undefined {
  const value = tags.findLast(([known]) => known === name)?.[1].trim();
  return value && !/^[?.-]+$/.test(value) ? value : undefined;
}

const PREFIX: Record<Color, string> = { white: 'White', black: 'Black' };

export const playerName = (tags: Tags, color: Color): string => tag(tags, PREFIX[color]) ?? t.colors[color];

export const rating = (tags: Tags, color: Color): string | undefined => tag(tags, `${PREFIX[color]}Elo`);

export const pairing = (tags: Tags): string => t.versus(playerName(tags, 'white'), playerName(tags, 'black'));

export function occasion(tags: Tags): string {
  const round = tag(tags, 'Round');
  const date = tag(tags, 'Date')?.replaceAll('.??', '').replaceAll('.', '\u2011');
  return [tag(tags, 'Event'), round && t.pgn.round(round), date].filter(Boolean).join(' · ');
}
