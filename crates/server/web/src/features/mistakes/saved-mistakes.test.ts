import { beforeEach, expect, test, vi } from 'vitest';
import { inBrowser } from '../../storage/safe-storage';
import { allPuzzles, duePuzzles, keepNew, markSolved, putFirst, putOff, puzzlesOf } from './saved-mistakes';

vi.mock('../../i18n', () => ({ language: 'en' }));

const judgements = ['blunder', 'mistake', 'mistake', null, 'inaccuracy', 'blunder'];
const reviewed = (better) => ({
  start: { fen: 'start' },
  plies: judgements.map((_, index) => ({ color: index % 2 ? 'black' : 'white', after: { fen: `after ${index}` } })),
  review: { moves: judgements.map((judgement) => ({ judgement, better })) },
});
const [puzzle] = puzzlesOf(reviewed([{ uci: 'e2e4' }]), 'white');

beforeEach(() => {
  for (const key of inBrowser.keys()) inBrowser.remove(key);
  keepNew([puzzle]);
});

test('every mistake and blunder is a puzzle, even while its answer is withheld', () => {
  expect(puzzlesOf(reviewed([]), 'white').map(({ fen }) => fen)).toEqual(['start', 'after 1']);
  expect(puzzlesOf(reviewed([]), 'black').map(({ fen }) => fen)).toEqual(['after 0', 'after 4']);
});

test('another look at a review keeps a puzzle’s misses and its answer', () => {
  putOff(puzzle);
  keepNew(puzzlesOf(reviewed([]), 'white').slice(0, 1));
  expect(duePuzzles()).toEqual([]);
  expect(putFirst([puzzle])).toEqual(duePuzzles());
  expect(duePuzzles()).toMatchObject([{ misses: 1, answer: { uci: 'e2e4' } }]);
});

test('a tab with an old copy of a puzzle undoes neither a miss nor a solution', () => {
  putOff(puzzle);
  putOff(puzzle);
  markSolved(puzzle);
  expect(allPuzzles()).toMatchObject([{ misses: 2 }]);
  markSolved(allPuzzles()[0]);
  putOff(puzzle);
  keepNew([puzzle]);
  expect(allPuzzles()).toEqual([]);
});
