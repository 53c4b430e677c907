// Finds likely slips in a game's tags and result. They are only pointed out: what was typed or imported is saved as it is.

import type { PgnGame } from '../../api/protocol';
import type { Study } from '../../features/analysis/study';
import { t } from '../../i18n';
import { shownValue } from './tag-values';

/** An unknown part is taken to be one that allows the most. */
function isDate(value: string): boolean {
  const parts = /^(\d{4}|\?{4})\.(\d\d|\?\?)\.(\d\d|\?\?)$/.exec(value)?.slice(1);
  if (!parts) return false;
  const [year = 2000, month = 1, day = 1] = parts.map((part) => (part.includes('?') ? undefined : Number(part)));
  const date = new Date(Date.UTC(year, month - 1, day));
  return date.getUTCMonth() === month - 1 && date.getUTCDate() === day;
}

/** PGN writes a dash for a player who has no rating. */
const isRating = (value: string): boolean => /^(\d{1,4}|-)$/.test(value);

export function describeWrongResult({ start, line, result }: PgnGame): string | undefined {
  const { mate, turn } = line.plies.at(-1)?.after ?? start;
  const expected = turn === 'white' ? '0-1' : '1-0';
  return mate && result !== '*' && result !== expected ? t.tags.mated[turn] : undefined;
}

export function describeSlips({ tags, game }: Study): string[] {
  const slips = [...new Map(tags)].flatMap(([name, value]) => {
    if (!shownValue(value)) return [];
    if (name === 'Date' && !isDate(value)) return t.tags.badDate(value);
    return (name === 'WhiteElo' || name === 'BlackElo') && !isRating(value) ? t.tags.badRating(value) : [];
  });
  const wrongResult = describeWrongResult(game);
  return wrongResult ? [...slips, wrongResult] : slips;
}
