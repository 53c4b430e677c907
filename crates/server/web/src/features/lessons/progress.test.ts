// Stars, and where the path goes on.

import { beforeEach, expect, test } from 'vitest';
import { lessonKey, progress } from '../../storage/progress';
import { playerStorage } from '../../storage/safe-storage';
import { markPassed, markSolved, nextLesson, starsOf } from './progress';

beforeEach(() => playerStorage.clear());

function solveRook(...slips: number[]): number {
  for (const [index, count] of slips.entries()) markSolved('rook', index, count);
  return starsOf('rook');
}

test('a lesson has stars once it is finished, and a worse try takes none away', () => {
  expect([solveRook(3, 5), solveRook(3, 5, 4), solveRook(2, 1, 9), solveRook(0, 0, 9), solveRook(9, 9, 1)]).toEqual([
    0, 1, 2, 2, 3,
  ]);
});

test('a lesson that was finished before there were stars stays finished, with one', () => {
  for (const index of [0, 1, 2]) progress.add(lessonKey('rook', index), true);
  expect([starsOf('rook'), nextLesson()]).toEqual([1, 'bishop']);
});

test('the path begins with the rook, and goes on after the groups that the test has skipped', () => {
  expect(nextLesson()).toBe('rook');
  markPassed('pieces');
  expect([nextLesson(), starsOf('rook')]).toEqual(['capture', 0]);
});
