// Reads the players, ratings and event from a game's PGN tags.

import type { Color, ListedGame } from '../../api/protocol';
import { t } from '../../i18n';

type Tags = ListedGame['tags'];

/** A value of only question marks, dots or dashes means "unknown" in PGN, and counts as missing. */
export function findTag(tags: Tags, name: string): string | undefined {
  const value = tags.findLast(([known]) => known === name)?.[1].trim();
  return value && !/^[?.-]+$/.test(value) ? value : undefined;
}

const COLOR_TAGS: Record<Color, string> = { white: 'White', black: 'Black' };

export const playerName = (tags: Tags, color: Color): string => findTag(tags, COLOR_TAGS[color]) ?? t.colors[color];

export const rating = (tags: Tags, color: Color): string | undefined => findTag(tags, `${COLOR_TAGS[color]}Elo`);

export const pairing = (tags: Tags): string => t.versus(playerName(tags, 'white'), playerName(tags, 'black'));

export function describeEvent(tags: Tags): string {
  const round = findTag(tags, 'Round');
  const date = findTag(tags, 'Date')?.replaceAll('.??', '').replaceAll('.', '\u2011');
  return [findTag(tags, 'Event'), round && t.pgn.round(round), date].filter(Boolean).join(' · ');
}
