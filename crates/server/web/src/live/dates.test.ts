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

test.each([
  [new Date(2025, 5, 15, 9, 30), /^0?9:30/],
  [new Date(2025, 5, 14, 23, 59), /^(Jun 14|14 June?)$/],
  [new Date(2024, 5, 15, 9, 30), /2024$/],
])('seen from 15 June 2025, %s is as short as it can be', (date, text) => {
  expect(formatDate(date.getTime(), new Date(2025, 5, 15, 12).getTime())).toMatch(text);
});
