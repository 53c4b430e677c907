// Writes time controls as text, such as "3 min + 2 s".

import type { TimeControl } from '../../api/protocol';
import { language, t } from '../../i18n';

/** "min" and "s" are international symbols, so they are not translated. */
const formatAmount = (number: number, unit: string) =>
  number ? `${number.toLocaleString(language)}\u00a0${unit}` : '';

export function describeTime({ initial, increment }: TimeControl): string {
  const start =
    `${formatAmount(Math.floor(initial / 60), 'min')} ${formatAmount(initial % 60, 's')}`.trim() || '0\u00a0s';
  return increment ? `${start} +\u00a0${formatAmount(increment, 's')}` : start;
}

export function describeClocks(mine: TimeControl | null, opponents: TimeControl | null): string {
  if (!mine) return t.setup.noClock;
  const own = describeTime(mine);
  const other = describeTime(opponents ?? mine);
  return own === other ? own : t.setup.timeOdds(own, other);
}
