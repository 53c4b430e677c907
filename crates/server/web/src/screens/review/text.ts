// A review's verdicts and numbers as text.

import { COLORS } from '../../api/game';
import type { Color, Ply, ReviewResult } from '../../api/protocol';
import { t } from '../../i18n';
import { notation } from '../../i18n/notation';
import { joinSentences } from '../../i18n/sentences';
import { describePly, moveNumberText } from '../../play/move-text';

export type Verdict = keyof typeof t.review.verdicts;

export const SIGNS: Partial<Record<Verdict, string>> = {
  inaccuracy: '?!',
  mistake: '?',
  blunder: '??',
  bestMoment: '!',
};

export const formatPercent = (number: number): string => t.review.percent(Math.round(number));

export const isError = (verdict: Verdict | undefined): boolean =>
  verdict === 'inaccuracy' || verdict === 'mistake' || verdict === 'blunder' || verdict === 'missed';

export function verdictAt({ review }: ReviewResult, index: number): Verdict | undefined {
  const move = review?.moves[index];
  if (!move) return undefined;
  if (move.judgement || move.reason || move.is_withheld) return move.judgement ?? 'missed';
  if (review.best_moments.includes(index)) return 'bestMoment';
  return move.is_best ? 'best' : 'fine';
}

export const annotatedMove = (ply: Ply, verdict?: Verdict): string =>
  `${moveNumberText(ply)} ${notation(ply)}${(verdict && SIGNS[verdict]) ?? ''}`;

/** White's winning chance in the first position and after each move. */
export const whiteChances = ({ review }: ReviewResult): number[] =>
  review ? [review.first_chance, ...review.moves.map(({ evaluation }) => evaluation.chance)] : [];

/** Describes how the move with this index changed the winning chances. */
export function describeChanceChange(game: ReviewResult, index: number): string {
  const [from = 50, to = 50] = whiteChances(game).slice(index, index + 2);
  const color = game.plies[index]?.color;
  if (!color || !game.review?.moves[index]?.judgement) return t.review.whitesChance(formatPercent(to));
  const own = (chance: number) => formatPercent(color === 'white' ? chance : 100 - chance);
  return t.review.chance(color, own(from), own(to));
}

export function accuracyText({ review }: ReviewResult, color: Color): string {
  const accuracy = review?.accuracy[COLORS.indexOf(color)];
  return typeof accuracy === 'number' ? formatPercent(accuracy) : '–';
}

export const describeAccuracies = ({ review }: ReviewResult, names: Record<Color, string>): string[] =>
  COLORS.flatMap((color, index) => {
    const accuracy = review?.accuracy[index];
    return typeof accuracy === 'number' ? t.review.accuracyOf(names[color], formatPercent(accuracy)) : [];
  });

/** Describes for a screen reader all that the screen shows at the move with this index. */
export function describeReviewedMove(game: ReviewResult, index: number): string {
  const verdict = verdictAt(game, index);
  const move = game.review?.moves[index];
  const better = move?.better[0];
  const easier = move?.easier[0];
  return joinSentences(
    describePly(game.plies[index]),
    verdict !== 'fine' && verdict && t.review.verdicts[verdict],
    move?.reason?.message,
    move?.is_withheld && t.review.withheld,
    better && t.review.betterWas(t.move(better)),
    easier && t.review.easierWas(t.move(easier)),
    move?.slip && t.review.slips[move.slip],
    move?.judgement && describeChanceChange(game, index),
  );
}
