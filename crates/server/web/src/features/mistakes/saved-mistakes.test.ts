// Saving, postponing and solving mistakes, also from two tabs.

import { beforeEach, expect, test, vi } from 'vitest';
import { browserStorage } from '../../storage/safe-storage';
import { markSolved, mistakesInReview, moveToFront, postpone, saveMistakes } from './changes';
import { dueMistakes, listMistakes } from './saved-mistakes';

vi.mock('../../i18n', () => ({ language: 'en' }));

const judgements = ['blunder', 'mistake', 'mistake', null, 'inaccuracy', 'blunder'];
const reviewed = (better, easier = []) => ({
  start: { fen: 'start' },
  plies: judgements.map((_, index) => ({ color: index % 2 ? 'black' : 'white', after: { fen: `after ${index}` } })),
  review: { moves: judgements.map((judgement) => ({ judgement, better, easier })) },
});
const [mistake] = mistakesInReview(reviewed([{ uci: 'e2e4' }]), 'white');

beforeEach(() => {
  for (const key of browserStorage.keys()) browserStorage.remove(key);
  saveMistakes([mistake]);
});

test('every mistake and blunder is saved, even while its answer is withheld', () => {
  expect(mistakesInReview(reviewed([]), 'white').map(({ fen }) => fen)).toEqual(['start', 'after 1']);
  expect(mistakesInReview(reviewed([]), 'black').map(({ fen }) => fen)).toEqual(['after 0', 'after 4']);
});

test('opening a review again keeps a saved mistake’s misses and its answer', () => {
  postpone(mistake);
  saveMistakes(mistakesInReview(reviewed([]), 'white').slice(0, 1));
  expect(dueMistakes()).toEqual([]);
  expect(moveToFront([mistake])).toEqual(dueMistakes());
  expect(dueMistakes()).toMatchObject([{ misses: 1, answer: { uci: 'e2e4' } }]);
});

test('a saved mistake keeps the easier move of each rating that it was reviewed at', () => {
  for (const easier of [[{ san: 'd4' }], [], [{ san: 'c4' }, { san: 'e5' }], [{ san: 'd4' }]]) {
    saveMistakes(mistakesInReview(reviewed([], easier), 'white').slice(0, 1));
  }
  expect(listMistakes()).toMatchObject([{ easier: ['d4', 'c4'] }]);
});

test('a tab with an old copy of a mistake undoes neither a miss nor a solution', () => {
  postpone(mistake);
  postpone(mistake);
  markSolved(mistake);
  expect(listMistakes()).toMatchObject([{ misses: 2 }]);
  markSolved(listMistakes()[0]);
  saveMistakes([mistake]);
  expect(listMistakes()).toMatchObject([{ repetitions: 1 }]);
  expect(dueMistakes()).toEqual([]);
});

test('a solved mistake comes back after three days and after two weeks, and solving it early does not count', () => {
  vi.useFakeTimers({ now: 0 });
  saveMistakes([mistake]);
  const days = [];
  for (markSolved(mistake); listMistakes().length; markSolved(mistake)) {
    const [{ dueAt }] = listMistakes();
    markSolved(mistake);
    expect(listMistakes()).toMatchObject([{ dueAt }]);
    days.push(Math.ceil((dueAt - Date.now()) / 86_400_000));
    vi.setSystemTime(dueAt);
  }
  vi.useRealTimers();
  expect(days).toEqual([3, 14]);
  postpone(mistake);
  saveMistakes([mistake]);
  expect(listMistakes()).toEqual([]);
});
