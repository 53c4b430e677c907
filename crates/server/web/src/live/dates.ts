// Dates and spans of time, in the page's language.

import { language } from '../i18n';

const MINUTE_MS = 60_000;
const HOUR_MS = 60 * MINUTE_MS;
const DAY_MS = 24 * HOUR_MS;

/** The browser's own variant of the language comes first, since it decides the order of day and month. */
const locales = () =>
  (globalThis.navigator?.languages ?? []).filter((tag) => tag.startsWith(language)).concat(language);

export const isToday = (at: number, now = Date.now()): boolean =>
  new Date(at).toDateString() === new Date(now).toDateString();

/** The time for today, and otherwise the day. */
export const formatDate = (at: number, now = Date.now()): string =>
  isToday(at, now)
    ? new Date(at).toLocaleTimeString(locales(), { hour: 'numeric', minute: '2-digit' })
    : formatDay(at, now);

/** It has the year only if that is not this one. */
export function formatDay(at: number, now = Date.now()): string {
  const [date, today] = [new Date(at), new Date(now)];
  const year = date.getFullYear() === today.getFullYear() ? undefined : 'numeric';
  return date.toLocaleDateString(locales(), { year, month: 'short', day: 'numeric' });
}

const formatAmount = (amount: number, unit: string) =>
  amount.toLocaleString(language, { style: 'unit', unit, unitDisplay: 'long' });

/** A span in one unit. Below two days it is rounded down, so that it promises no time that is not there. */
export function formatSpan(ms: number): string {
  if (ms >= 2 * DAY_MS) return formatAmount(Math.round(ms / DAY_MS), 'day');
  if (ms >= 2 * HOUR_MS) return formatAmount(Math.floor(ms / HOUR_MS), 'hour');
  return formatAmount(Math.max(0, Math.floor(ms / MINUTE_MS)), 'minute');
}
