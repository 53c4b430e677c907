// Stepping through a game with variations, and the commands in its comments.

import { expect, test } from 'vitest';
import { buildSteps, placeOf, stepAt, stepBy, stripCommands, switchVariation } from './steps';

const line = (...plies) => ({ preface: [], afterword: [], plies });
const ply = (san, ...variations) => ({ san, comments: [], variations });
const { start } = buildSteps({
  line: line(ply('e4'), ply('e5', line(ply('c5'), ply('Nf3')), line(ply('e6'))), ply('Bc4'), ply('Nc6')),
});

test('stepping keeps to its line, and stops at the ends', () => {
  expect(stepBy(start, Infinity).ply.san).toBe('Nc6');
  expect(stepBy(stepBy(start, 3), -9)).toBe(start);
  expect(stepBy(switchVariation(stepBy(start, 2), 1), Infinity).ply.san).toBe('Nf3');
});

test('switching variations cycles through a position’s moves, and leads out of a variation', () => {
  const e5 = stepBy(start, 2);
  expect([1, 2, 3, -1].map((by) => switchVariation(e5, by).ply.san)).toEqual(['c5', 'e6', 'e5', 'e6']);
  expect(switchVariation(stepBy(switchVariation(e5, 1), 1), -1)).toBe(e5);
  expect(switchVariation(stepBy(start, 4), 1).ply.san).toBe('Nc6');
});

test('commands are removed from a comment’s text', () => {
  expect(stripCommands('Good [%csl Rd4] [%clk 0:01:00] for [White]. [%cal Ge2e4,Bg1f3]')).toBe('Good for [White].');
});

test('every step has a place of its own, also after a null move and where a variation repeats a move', () => {
  const move = (uci, ...variations) => ({ ...ply(uci, ...variations), played: uci && { uci } });
  const steps = buildSteps({ line: line(move('e2e4', line(move('e2e4'), move('c7c5'))), move(null), move('d2d4')) });
  const places = steps.all.map(placeOf);
  expect(places.map(String)).toEqual(['', 'e2e4', 'e2e4~1', 'e2e4~1,c7c5', 'e2e4,0000', 'e2e4,0000,d2d4']);
  expect(places.map((place) => stepAt(steps, place).index)).toEqual([0, 1, 2, 3, 4, 5]);
  expect(stepAt(steps, ['a2a3', 'e2e4'])).toBe(steps.start);
});
