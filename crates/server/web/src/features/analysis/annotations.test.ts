// Editing comments, arrows and glyphs.

import { expect, test } from 'vitest';
import { shapesOf, textOf, toggleGlyph, withoutShapes, withShape, withText } from './annotations';

const COMMENTS = ['[%clk 0:01:00] Good [%csl Rd4] for [White].', '[%odd a b] [#] Next. [%cal Ge2e4, Bg1f3]'];

test('a new text keeps every command, and cannot add one', () => {
  expect(textOf(COMMENTS)).toBe('Good for [White]. Next.');
  expect(withText(COMMENTS, ' New\n[%clk 1] ')).toEqual([
    '[%clk 0:01:00] [%csl Rd4] [%odd a b] [#] [%cal Ge2e4, Bg1f3] New [ %clk 1]',
  ]);
  expect(withText(['Old'], ' ')).toEqual([]);
});

test('shapes are read from their commands', () => {
  expect(shapesOf(COMMENTS)).toEqual([
    { from: 'd4', to: null, brush: 'red' },
    { from: 'e2', to: 'e4', brush: 'green' },
    { from: 'g1', to: 'f3', brush: 'blue' },
  ]);
});

test('drawing a shape again erases it, and another colour recolours it', () => {
  const arrow = { from: 'e2', to: 'e4', brush: 'yellow' } as const;
  const drawn = withShape(['Text [%clk 1]'], arrow);
  expect(drawn).toEqual(['[%cal Ye2e4] Text [%clk 1]']);
  expect(withShape(drawn, { ...arrow, to: null })).toEqual(['[%csl Ye2] [%cal Ye2e4] Text [%clk 1]']);
  expect(withShape(drawn, { ...arrow, brush: 'red' })).toEqual(['[%cal Re2e4] Text [%clk 1]']);
  expect(withShape(drawn, arrow)).toEqual(['Text [%clk 1]']);
  expect(withShape(withShape([], arrow), arrow)).toEqual([]);
  expect(withoutShapes(COMMENTS)).toEqual(['[%clk 0:01:00] Good for [White].', '[%odd a b] [#] Next.']);
});

test('a move has one judgement and a position one, and other glyphs add up', () => {
  expect([16, 1, 146, 4, 14, 36].reduce(toggleGlyph, [])).toEqual([4, 14, 36, 146]);
  expect(toggleGlyph([4, 14], 4)).toEqual([14]);
});
