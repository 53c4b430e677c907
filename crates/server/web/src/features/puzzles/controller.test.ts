// Solving a puzzle: replies, refutations, hints and outages.

import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { board, FakeEndpoint, FakeOutput, ok, plies, refused } from '../../testing/fakes';
import { PuzzleController } from './controller';

const turn = (fen) => ({ board: board(fen), legal: ['e2e4', 'd2d4'], castling: [] });
const result = (moves, status) => ok({ plies: plies(moves), status, rating: null });

function setUp() {
  const server = new FakeEndpoint();
  const [output, onResult] = [new FakeOutput(), vi.fn()];
  const start = { before: board('before'), setup: plies('a7a6')[0], chess960: false, turn: turn('after a7a6') };
  const controller = new PuzzleController(start, {
    server: { play: server.call, isUp: async () => false },
    output,
    onResult,
  });
  async function play(moves, status) {
    void controller.moves.play(moves.slice(0, 4));
    await server.respond(result(moves, status));
  }
  return { controller, server, output, onResult, play, shown: () => controller.boardState.value };
}

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

test('the opponent moves first, and each right move is sent with those before it', async () => {
  const { controller, server, play, shown } = setUp();
  expect(shown()).toMatchObject({ fen: 'before', movableColor: undefined });
  vi.runAllTimers();
  expect(shown()).toMatchObject({ fen: 'after a7a6', movableColor: 'white' });
  await play('e2e4 e7e5', { type: 'go_on', turn: turn('after e7e5') });
  expect(shown()).toMatchObject({ fen: 'after e2e4', movableColor: undefined });
  vi.runAllTimers();
  await play('d2d4', { type: 'solved', intended: null });
  expect(server.requests.at(-1)).toEqual({ moves: ['e4'], move: 'd2d4' });
  expect(controller.isSolved.value).toBe(true);
});

test('a wrong move is played out with its reason, and taking it back keeps the right moves', async () => {
  const { controller, output, play, shown } = setUp();
  vi.runAllTimers();
  await play('e2e4 e7e5', { type: 'go_on', turn: turn('after e7e5') });
  vi.runAllTimers();
  await play('d2d4 d7d5 c2c4 c7c5', { type: 'wrong', reason: 'This loses a pawn.' });
  expect(output.announced.at(-1)).toMatch(/c7 to c5.*This loses a pawn\.$/);
  expect(controller.marks.value).toMatchObject([{ from: 'd7', to: 'd5' }]);
  vi.runAllTimers();
  expect(shown()).toMatchObject({ fen: 'after c7c5', movableColor: undefined });
  controller.showPlies(1);
  expect(shown().fen).toBe('after d2d4');
  controller.restart();
  expect(shown()).toMatchObject({ fen: 'after e7e5', movableColor: 'white' });
});

test('a hint marks the piece and then the move, and is gone after that move', async () => {
  const { controller, server, play } = setUp();
  const hint = result('', { type: 'hint', right: plies('e2e4')[0] });
  vi.runAllTimers();
  void controller.giveHint();
  await server.respond(hint);
  expect(controller.marks.value).toEqual([{ from: 'e2', tone: 'move' }]);
  await controller.giveHint();
  expect([controller.marks.value, server.requests.length]).toEqual([[{ from: 'e2', to: 'e4', tone: 'move' }], 1]);

  await play('e2e4 e7e5', { type: 'go_on', turn: turn('after e7e5') });
  vi.runAllTimers();
  expect(controller.marks.value).toEqual([]);
});

test('a move that does not get through is no miss', async () => {
  const { controller, server, onResult, shown } = setUp();
  vi.runOnlyPendingTimers();
  void controller.moves.play('d2d4');
  await server.respond(refused('unreachable'));
  expect([controller.isFailed.value, onResult.mock.calls, shown().movableColor]).toEqual([false, [], 'white']);
});
