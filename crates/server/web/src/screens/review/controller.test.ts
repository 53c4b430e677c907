// The review controller, with a fake store and output, and the rule for polling a review.

import { expect, test, vi } from 'vitest';
import type { MoveReview, ReviewResult } from '../../api/protocol';
import { RETRY_DELAY_MS } from '../../api/retry';
import { t } from '../../i18n';
import { board, FakeOutput, ok, plies, refused } from '../../testing/fakes';
import { type Bookmark, ReviewController } from './controller';
import { nextReviewDelayMs, WITHHELD_INTERVAL_MS } from './polling';

const BETTER = plies('d2d4 d7d5');

/** A finished review of three plies, of which the last is a blunder. */
function reviewed(blunder: Partial<MoveReview> = {}, moves = 'e2e4 e7e5 f2f4'): ReviewResult {
  const evaluation = { centipawns: 0, mate: null, chance: 50 };
  const fine = {
    evaluation,
    judgement: null,
    is_best: false,
    better: [],
    reason: null,
    slip: null,
    easier: [],
    is_withheld: false,
  };
  return {
    ...{ start: board('start'), chess960: false, plies: plies(moves), progress: 1, is_final: true },
    ratings: [1200, 1200],
    review: {
      ...{ first_chance: 50, accuracy: [60, 90], opening: null, turning_points: [], best_moments: [null, null] },
      moves: [fine, fine, { ...fine, judgement: 'blunder', better: BETTER, ...blunder }],
    },
  };
}

const unfinished: ReviewResult = { ...reviewed(), is_final: false, progress: 0.5, review: null };

function setUp(game = reviewed(), bookmarks: Bookmark[] = []) {
  const output = new FakeOutput();
  const store = {
    loadBookmark: () => bookmarks.at(-1),
    saveBookmark: (bookmark: Bookmark) => bookmarks.push(bookmark),
    saveMistakes: vi.fn(),
  };
  const subject = { link: '#/pgn/1', names: { white: 'Ada', black: 'Ben' }, myColors: ['black'] as const };
  return { controller: new ReviewController(subject, game, { store, output }), output, store, bookmarks };
}

test('only a final review saves the user’s mistakes, and it is announced once', () => {
  const { controller, output, store } = setUp(unfinished);
  controller.update(unfinished);
  expect(store.saveMistakes).not.toHaveBeenCalled();
  controller.update(reviewed());
  expect(store.saveMistakes).toHaveBeenCalledExactlyOnceWith(reviewed(), 'black');
  controller.update(reviewed());
  expect(output.announced).toEqual([expect.stringContaining(t.review.ready)]);
});

test('stepping stops at the ends, and only a step forwards by one makes a sound', () => {
  const { controller, output } = setUp();
  const shown = [-1, 1, Infinity, 1, -1].map((by) => {
    controller.step(by);
    return controller.shownPlies.value;
  });
  expect(shown).toEqual([0, 1, 3, 3, 2]);
  expect(output.sounds).toEqual(['move']);
});

test('the next error is shown with an arrow for the better move, until none is left', () => {
  const { controller, output } = setUp();
  controller.showNextError();
  expect(controller.shownPlies.value).toBe(3);
  expect(controller.marks.value).toEqual([{ from: 'd2', to: 'd4', tone: 'move' }]);
  controller.showNextError();
  expect(output.announced.at(-1)).toBe(t.review.noMoreErrors);
});

test('an easier move has its own arrow, and is read out with what most players do', () => {
  const easier = plies('g1f3 b8c6');
  const { controller, output } = setUp(reviewed({ slip: 'common', easier }));
  controller.showNextError();
  expect(controller.marks.value).toEqual([
    { from: 'd2', to: 'd4', tone: 'move' },
    { from: 'g1', to: 'f3', tone: 'block' },
  ]);
  expect(output.announced.at(-1)).toMatch(/Better was .* easier to find, was .*f3\. A hard moment/);
  controller.showVariation({ kind: 'better', plies: BETTER, count: 0 });
  expect(controller.marks.value).toEqual([{ from: 'd2', to: 'd4', tone: 'move' }]);
});

test('a variation replaces the move shown, and a step off its end returns to that move', () => {
  const { controller } = setUp();
  const path = () => controller.path.value.map(({ uci }) => uci).join(' ');
  controller.showPlies(3);
  controller.showVariation({ kind: 'better', plies: BETTER, count: 1 });
  controller.step(1);
  expect(path()).toBe('e2e4 e7e5 d2d4 d7d5');
  controller.step(1);
  expect(path()).toBe('e2e4 e7e5 f2f4');
  controller.showVariation({ kind: 'better', plies: BETTER, count: 1 });
  controller.step(-Infinity);
  expect(path()).toBe('');
});

test('a review opens at the move where it was left, but another game at the same link does not', () => {
  const { controller, bookmarks } = setUp();
  controller.showPlies(2);
  expect(setUp(reviewed(), bookmarks).controller.shownPlies.value).toBe(2);
  expect(setUp(reviewed({}, 'd2d4 e7e5 f2f4'), bookmarks).controller.shownPlies.value).toBe(0);
});

test('a review is polled until it is final and nothing is withheld, or until it is refused for good', () => {
  expect(nextReviewDelayMs(ok(unfinished))).toBe(0);
  expect(nextReviewDelayMs(ok(reviewed({ is_withheld: true })))).toBe(WITHHELD_INTERVAL_MS);
  expect(nextReviewDelayMs(ok(reviewed()))).toBeUndefined();
  expect(nextReviewDelayMs(refused('in_play'))).toBe(RETRY_DELAY_MS);
  expect(nextReviewDelayMs(refused('not_found'))).toBeUndefined();
});
