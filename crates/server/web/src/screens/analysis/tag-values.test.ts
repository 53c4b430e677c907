// What is stored for a typed tag.

import { expect, test } from 'vitest';
import { storedValue } from './tag-values';

test('a date is stored in PGN’s form if it can be read as one', () => {
  const typed = ['2025-06-24', '24.6.2025', '2025-6', '2025', '2025.06.??', 'spring '];
  const stored = ['2025.06.24', '2025.06.24', '2025.06.??', '2025.??.??', '2025.06.??', 'spring'];
  expect(typed.map((text) => storedValue('Date', text))).toEqual(stored);
  expect(storedValue('Event', '2025')).toBe('2025');
});
