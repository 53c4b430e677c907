// What the rows say.

import type { WeakMoment, WeaknessGame, WeaknessRow } from '../../api/protocol';
import { language, t } from '../../i18n';
import { notation } from '../../i18n/notation';
import { joinSentences } from '../../i18n/sentences';
import { numberText } from '../../play/library-text';
import { moveNumberText } from '../../play/move-text';

export function rowTitle({ name, color }: WeaknessRow): string {
  const titles: Partial<Record<string, string>> = t.weaknesses.rows;
  return color ? t.weaknesses.openingAs(name, color) : (titles[name] ?? name);
}

const percent = (number: number): string => t.review.percent(Math.round(number));

/** Errors in 100 moves, or the percentage of won positions that were not won. */
export const rateText = ({ group }: WeaknessRow, rate: number): string =>
  group === 'unwon'
    ? percent(rate)
    : rate.toLocaleString(language, { minimumFractionDigits: 1, maximumFractionDigits: 1 });

/** The counts from which the rate comes, or why there is none. */
export function countsText(row: WeaknessRow): string {
  const { group, own, opponents, games, points } = row;
  const words = t.weaknesses;
  const counts =
    group === 'unwon' ? words.unwonOf(own.errors, own.out_of) : words.errorsIn(own.errors, own.out_of, numberText);
  const theirs = opponents.per_hundred !== null && words.opponents(rateText(row, opponents.per_hundred));
  const score = group === 'opening' && words.score(numberText(points), games);
  return joinSentences(counts, own.per_hundred === null ? words.tooFew : theirs, score);
}

export function verdictText({ group, verdict }: WeaknessRow): string | undefined {
  const baseline = group === 'opening' || group === 'clock' ? group : 'opponents';
  return verdict ? t.weaknesses.verdicts[baseline][verdict] : undefined;
}

export const pairingText = ({ white, black }: WeaknessGame): string =>
  t.versus(white ?? t.colors.white, black ?? t.colors.black);

export const momentTitle = ({ color }: WeaknessGame, { move_number, error }: WeakMoment): string =>
  error
    ? `${moveNumberText({ number: move_number, color })}\u00a0${notation(error.played)}`
    : t.weaknesses.moveNumber(move_number);

export function momentText({ error, chance, ended_winning }: WeakMoment): string {
  const words = t.weaknesses;
  if (!error) return (ended_winning ? words.endedWinning : words.slipped)(percent(chance));
  return joinSentences(error.reason ?? undefined, words.fell(percent(chance), percent(error.chance)));
}
