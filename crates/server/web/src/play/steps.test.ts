// Stepping through a game with variations, and the commands in its comments.

import { expect, test } from 'vitest';
import { buildSteps, parseCommentMarks, stepBy, stripCommands, switchVariation } from './steps';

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

test('commands in a comment become arrows and rings, and are removed from its text', () => {
  const comment = 'Good [%csl Rd4] [%clk 0:01:00] for [White]. [%cal Ge2e4,Bg1f3]';
  expect(stripCommands(comment)).toBe('Good for [White].');
  expect(parseCommentMarks([comment])).toEqual([
    { from: 'd4', to: undefined, tone: 'refused' },
    { from: 'e2', to: 'e4', tone: 'move' },
    { from: 'g1', to: 'f3', tone: 'block' },
  ]);
});
