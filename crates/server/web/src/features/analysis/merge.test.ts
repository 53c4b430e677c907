// Joining two tabs' versions of a game.

import { expect, test } from 'vitest';
import { movesText, study } from '../../testing/studies';
import { merge } from './merge';

test.each([
  ['e4 e5', 'e4 {A} e5', 'e4 e5 $2 Nf3', 'e4 {A} e5 $2 Nf3'],
  ['e4 e5', 'e4 e5 (c5)', 'e4 e5 (e6)', 'e4 e5 (e6) (c5)'],
  ['e4 e5', 'e4 e5 (c5 c3)', 'e4 e5 (c5 {A} Nf3)', 'e4 e5 (c5 {A} Nf3 (c3))'],
  ['e4', 'e4 e5 Nf3', 'e4 e5', 'e4 e5 Nf3'],
  ['e4 e5 Nf3', 'e4 e5', '{A} e4 e5 Nf3', '{A} e4 e5'],
  ['e4 e5 (c5)', 'e4 e5', 'e4 e5 {A} (c5)', 'e4 e5 {A}'],
  ['e4 e5 (c5)', 'e4 c5 (e5)', 'e4 {A} e5 (c5)', 'e4 {A} c5 (e5)'],
  ['e4', 'e4 {Best by test}', 'e4 {Best}', 'e4 {Best by test}'],
  ['e4 {[%clk 1]}', 'e4 {[%clk 1] A}', 'e4 {[%csl Ge4] [%clk 1]}', 'e4 {[%csl Ge4] [%clk 1] A}'],
  ['e4', 'e4 {A}', 'e4 {B}', undefined],
  ['e4', 'e4 $1', 'e4 $2', undefined],
  ['e4 e5', 'e4', 'e4 e5 {A}', undefined],
  ['e4 e5', 'e4', 'e4 e5 Nf3', undefined],
  ['e4 e5 (c5)', 'e4 e5 (c5 c3)', 'e4 e5', undefined],
  ['e4 e5 (c5)', 'e4 c5 (e5)', 'e4 e5 {A} (c5)', undefined],
])('from %s, %s and %s give %s', (base, mine, theirs, expected) => {
  const merged = merge(study(base), study(mine), study(theirs));
  expect(merged && movesText(merged.game)).toBe(expected);
});

test('tags and the result are joined one by one, and a question mark counts as no value', () => {
  const tagged = (tags) => study('e4', Object.entries(tags));
  const base = tagged({ Site: 'Here', Odd: '1' });
  const theirs = tagged({ White: '?', Black: 'Ben', Site: 'Here', Odd: '1', Result: '1-0' });
  const merged = merge(base, tagged({ White: 'Ada', Site: 'Here' }), theirs);
  expect(Object.fromEntries(merged.tags)).toEqual({ White: 'Ada', Black: 'Ben', Site: 'Here', Result: '1-0' });
  expect(merged.game.result).toBe('1-0');
  expect(merge(base, tagged({ Black: 'Cy' }), theirs)).toBeUndefined();
});
