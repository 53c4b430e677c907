// Dates and spans of time.

import { expect, test } from 'vitest';
import { formatDate, formatSpan } from './dates';

test.each([
  [71.99, '3 days'],
  [48, '2 days'],
  [47.99, '47 hours'],
  [1.99, '119 minutes'],
  [0.02, '1 minute'],
  [-1, '0 minutes'],
])('%s hours are %s', (hours, text) => expect(formatSpan(hours * 3_600_000)).toBe(text));

test('a date has its year only if that is not this one', () => {
  const june = (year: number) => new Date(year, 5, 15, 12).getTime();
  expect(formatDate(june(2024), june(2025))).toContain('2024');
  expect(formatDate(june(2025), june(2025))).not.toContain('2025');
});
