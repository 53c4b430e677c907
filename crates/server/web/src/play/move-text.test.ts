// The text of a clock.

import { expect, test } from 'vitest';
import { clockText } from './move-text';

test('a clock never shows more time than is left', () => {
  const shown = [10_800_000, 3_599_999, 59_999, 10_000, 9_999, 49, 0].map((ms) => clockText(ms));
  expect(shown).toEqual(['3:00:00', '59:59', '0:59', '0:10', '0:09.9', '0:00.0', '0:00.0']);
});
