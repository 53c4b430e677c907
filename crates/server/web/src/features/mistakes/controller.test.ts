// The controller for retrying a mistake, with a fake server, store and output.

import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import type { Answer } from '../../api/answer';
import type {
  Analysis,
  AnalysisRequest,
  Ply,
  PositionInfo,
  PositionRequest,
  RetryRequest,
  RetryResult,
} from '../../api/protocol';
import { RETRY_DELAY_MS } from '../../api/retry';
import { t } from '../../i18n';
import { REPLY_DELAY_MS } from '../../play/exercise/controller';
import { board, FakeEndpoint, FakeOutput, ok, plies, position, refused } from '../../testing/fakes';
import { MistakeController } from './controller';
import type { SavedMistake } from './saved-mistakes';

const [played, answer] = plies('f2f3 e2e4') as [Ply, Ply];
const MISTAKE: SavedMistake = {
  fen: 'start',
  color: 'white',
  played,
  answer,
  reasons: { en: 'Why.' },
  dueAt: 0,
  misses: 0,
};

const GOOD = ok<RetryResult>({ holds: true, is_best: true, plies: plies('e2e4'), reason: null, chances: null });
const BAD = ok<RetryResult>({
  holds: false,
  is_best: false,
  plies: plies('g2g4 e7e5'),
  reason: 'Bad.',
  chances: [50, 9],
});

function setUp(mistake = MISTAKE) {
  const positions = new FakeEndpoint<PositionRequest, Answer<PositionInfo>>();
  const engine = new FakeEndpoint<AnalysisRequest, Answer<Analysis>>();
  const judge = new FakeEndpoint<RetryRequest, Answer<RetryResult>>();
  const store = { markSolved: vi.fn(), postpone: vi.fn() };
  const controller = new MistakeController(mistake, {
    server: {
      fetchPosition: positions.call,
      fetchAnalysis: engine.call,
      judgeMove: judge.call,
      isUp: async () => true,
    },
    store,
    output: new FakeOutput(),
  });
  controller.load();
  return { controller, positions, engine, judge, store, feedback: () => controller.feedback.current.value?.text };
}

async function setUpLoaded(mistake = MISTAKE) {
  const context = setUp(mistake);
  await context.positions.respond(ok(position()));
  return context;
}

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

test('the board is locked, and the error shown, until a retry loads the position', async () => {
  const { controller, positions, feedback } = setUp();
  await positions.respond(refused('unreachable'));
  expect(feedback()).toBe('Refused: unreachable.');
  expect(await controller.moves.play('e2e4')).toBe(false);
  await vi.advanceTimersByTimeAsync(RETRY_DELAY_MS);
  await positions.respond(ok(position()));
  expect([feedback(), controller.boardState.value.movableColor]).toEqual([undefined, 'white']);
});

test('a position that standard chess would alter is loaded and judged as Chess960', async () => {
  const { controller, positions, judge } = setUp();
  await positions.respond(ok(position({ start: board('start without castling') })));
  await positions.respond(ok(position({ chess960: true })));
  expect(positions.requests.map(({ chess960 }) => chess960)).toEqual([false, true]);
  void controller.moves.play('f1g1');
  expect(judge.requests).toEqual([{ fen: 'start', chess960: true, mistake: 'f3', best: 'e4', move: 'f1g1' }]);
});

test('the moves that the review suggested are sent with a try, so that the server accepts them', async () => {
  const { controller, judge } = await setUpLoaded({ ...MISTAKE, easier: ['d4'] });
  void controller.moves.play('d2d4');
  expect(judge.requests).toMatchObject([{ best: 'e4', easier: ['d4'], move: 'd2d4' }]);
});

test('a good first move marks the mistake as solved', async () => {
  const { controller, judge, store, feedback } = await setUpLoaded();
  void controller.moves.play('e2e4');
  await judge.respond(GOOD);
  expect(feedback()).toBe(`${t.learn.right} Why.`);
  expect(store.markSolved).toHaveBeenCalledExactlyOnceWith(MISTAKE);
  expect(store.postpone).not.toHaveBeenCalled();
});

test('a bad move is refuted after a moment, and no other is sent until a restart', async () => {
  const { controller, judge, feedback } = await setUpLoaded();
  void controller.moves.play('g2g4');
  await judge.respond(BAD);
  expect([feedback(), controller.boardState.value.fen]).toEqual(['Bad.', 'after g2g4']);
  await vi.advanceTimersByTimeAsync(REPLY_DELAY_MS);
  expect(controller.boardState.value.fen).toBe('after e7e5');
  expect(await controller.moves.play('e2e4')).toBe(false);
  controller.restart();
  expect(controller.boardState.value).toMatchObject({ fen: 'start', movableColor: 'white' });
});

test('after misses, the mistake is postponed once, and a good move does not mark it as solved', async () => {
  const { controller, judge, store } = await setUpLoaded();
  for (const result of [BAD, BAD, GOOD]) {
    controller.restart();
    void controller.moves.play('e2e4');
    await judge.respond(result);
  }
  expect(controller.isSolved.value).toBe(true);
  expect(store.postpone).toHaveBeenCalledOnce();
  expect(store.markSolved).not.toHaveBeenCalled();
});

test('an illegal move is explained, and does not count as a miss', async () => {
  const { controller, judge, store } = await setUpLoaded();
  void controller.moves.explain('c3', 'e4');
  await judge.respond(refused('pinned', ['c3']));
  expect(controller.marks.value).toEqual([{ from: 'c3', tone: 'refused' }]);
  expect(controller.boardState.value).toMatchObject({ movableColor: 'white', isMovePending: false });
  expect(store.postpone).not.toHaveBeenCalled();
});

test('a withheld answer is fetched from the engine, and counts as a miss only once it is shown', async () => {
  const { controller, engine, store } = await setUpLoaded({ ...MISTAKE, answer: undefined });
  void controller.reveal();
  await engine.respond(refused('in_play'));
  expect(store.postpone).not.toHaveBeenCalled();
  void controller.reveal();
  const evaluation = { centipawns: 0, mate: null, chance: 50 };
  await engine.respond(ok({ candidates: [{ evaluation, plies: plies('d2d4') }], is_final: true }));
  expect(controller.marks.value).toEqual([{ from: 'd2', to: 'd4', tone: 'move' }]);
  expect(store.postpone).toHaveBeenCalledOnce();
});
