// How the following level and a chosen opening read.

import { expect, test } from 'vitest';
import type { Uncounted } from '../../api/protocol';
import { plies } from '../../testing/fakes';
import { game } from '../../testing/sample-game';
import { describeNextLevel, describeOpening } from './computer-text';

const at = (level: number) => ({ level, settled: 0, run: 0 });

test.each<[number, Uncounted | null, string]>([
  [3.9, null, 'The level goes up from 3.4 to 3.9.'],
  [0, null, 'The level goes down from 3.4 to 0.'],
  [3.4, 'aborted', 'The level stays at 3.4.'],
  [3.4, 'helped', 'After a hint or a takeback, the level stays at 3.4.'],
])('a game that leaves the level at %s (%s) says so', (next, uncounted, text) => {
  const following = { place: at(3.4), next: at(next), uncounted };
  const { details } = game('', {}, { bot: { level: 3, odds: null, suggested_level: null, following } });
  expect(describeNextLevel(details)).toBe(text);
});

test('the player and a watcher are told who left the lines', () => {
  const opening = { name: null, ended_at_move: 2, left_by: 'white' as const, expected: plies('e2e4') };
  const { details, standing } = game('', { opening });
  expect(describeOpening(details, standing, ['host'], ({ to }) => to)).toBe(
    'You left the lines at move 2. They had e4.',
  );
  expect(describeOpening(details, standing, [])).toMatch(/^Ada left/);
});
