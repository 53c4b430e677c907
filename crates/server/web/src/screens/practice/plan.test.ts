// What goes into today's practice.

import { expect, test } from 'vitest';
import { LESSONS } from '../../features/lessons/course';
import { makePlan, secondsFor } from './plan';

const NOTHING = { mistakes: [], refusedMoves: [], record: { due: 0, themes: [] }, now: 1000 };
const mistake = (fen, dueAt, theme) => ({ fen, dueAt, theme });

test('with nothing known, it is ten puzzles at the player’s level', () => {
  expect(makePlan(NOTHING)).toEqual(Array(10).fill({ type: 'puzzle' }));
});

test('a refused move leads to the exercise on that rule, and a slip of the finger to none', () => {
  const refusedMoves = [
    { code: 'no_piece', times: 9 },
    { code: 'castle_through_check', times: 1 },
  ];
  const [rule, next] = makePlan({ ...NOTHING, refusedMoves });
  expect([rule.lesson, next.type]).toEqual(['castling', 'puzzle']);
  expect(LESSONS.castling.exercises[rule.index].teaches).toBe('castle_through_check');
});

test('due mistakes and puzzles come first, and then the themes that go wrong in games and in puzzles', () => {
  const mistakes = [mistake('a', 0, 'fork'), mistake('b', 5000, 'fork'), mistake('c', 5000, 'tempo')];
  const themes = [
    { theme: 'pin', tried: 6, solved: 1 },
    { theme: 'skewer', tried: 2, solved: 0 },
  ];
  expect(makePlan({ ...NOTHING, mistakes, record: { due: 1, themes } }).slice(0, 7)).toEqual([
    { type: 'mistake', fen: 'a' },
    { type: 'due' },
    ...Array(2)
      .fill([
        { type: 'puzzle', theme: 'fork', because: 'games' },
        { type: 'puzzle', theme: 'pin', because: 'puzzles' },
      ])
      .flat(),
    { type: 'puzzle' },
  ]);
});

test('however much is due, it stays near ten minutes', () => {
  const mistakes = Array.from({ length: 50 }, (_, index) => mistake(`${index}`, 0));
  const refusedMoves = ['pinned', 'path_blocked', 'pawn_blocked'].map((code) => ({ code, times: 3 }));
  const plan = makePlan({ ...NOTHING, mistakes, refusedMoves, record: { due: 99, themes: [] } });
  expect(Math.abs(secondsFor(plan) - 600)).toBeLessThanOrEqual(30);
});
