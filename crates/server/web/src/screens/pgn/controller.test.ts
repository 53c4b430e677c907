// Stepping through a game of a PGN, with a fake store and output.

import { expect, test } from 'vitest';
import { blankGame, withPath } from '../../features/analysis/tree';
import { t } from '../../i18n';
import { stepBy, switchVariation } from '../../play/steps';
import { FakeOutput, plies, position } from '../../testing/fakes';
import { type Bookmark, PgnGameController } from './controller';

const mainLine = withPath(blankGame(position()), plies('e2e4 e7e5'));
const GAME = { ...withPath(mainLine, plies('e2e4 c7c5')), result: '1-0' };

function setUp(pgn = 'the game', bookmarks: Bookmark[] = []) {
  const output = new FakeOutput();
  const store = { loadBookmark: () => bookmarks.at(-1), saveBookmark: (next: Bookmark) => bookmarks.push(next) };
  const controller = new PgnGameController(GAME, pgn, { store, output });
  const step = (by: number) => controller.goTo(stepBy(controller.step.value, by));
  return { controller, output, bookmarks, step };
}

test('only a step forwards by one makes a sound', () => {
  const { output, step } = setUp();
  for (const by of [2, -1, 0]) step(by);
  expect(output.sounds).toEqual([]);
  step(1);
  expect(output.sounds).toEqual(['move']);
});

test('the result is announced at the end of the game, but not at the end of a variation', () => {
  const { controller, output, step } = setUp();
  step(Infinity);
  expect(output.announced.at(-1)).toContain(t.pgn.results['1-0']);
  controller.goTo(switchVariation(controller.step.value, 1));
  expect(output.announced.at(-1)).toContain(t.moves.endOfLine);
});

test('a game opens at the move where it was left, but another game does not', () => {
  const { bookmarks, step } = setUp();
  step(2);
  expect(setUp('the game', bookmarks).controller.step.value.board.fen).toBe('after e7e5');
  expect(setUp('another game', bookmarks).controller.step.value.board.fen).toBe('start');
});
