import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import type { Answer } from '../../api/answer';
import type { DrillRequest, DrillResult, DrillStatus } from '../../api/protocol';
import { board, FakeEndpoint, FakeOutput, ok, plies, refused } from '../../testing/fakes';
import { DrillController } from './controller';

const GO_ON: DrillStatus = {
  type: 'go_on',
  legal: ['e2e4', 'e2e3'],
  idea: { type: 'key_squares', squares: ['d4', 'e4'] },
  hint: plies('e2e3')[0],
};

const result = (moves: string, status = GO_ON) =>
  ok({ is_to_win: true, plies: plies(moves), board: plies(moves).at(-1)?.after ?? board('start'), status });

function setUp(stage = 1) {
  const server = new FakeEndpoint<DrillRequest, Answer<DrillResult>>();
  const [output, onSolved] = [new FakeOutput(), vi.fn()];
  let seed = 0;
  const controller = new DrillController('key_squares', stage, {
    server: { playDrill: server.call, isUp: async () => false },
    output,
    newSeed: () => ++seed,
    onSolved,
  });
  async function play(moves: string, status = GO_ON) {
    void controller.moves.play(moves.slice(0, 4));
    await server.respond(result(moves, status));
    vi.runOnlyPendingTimers();
  }
  return { server, output, onSolved, controller, play };
}

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

test('a mistake is shown with its reason, its reply and a better move, and only it is taken back', async () => {
  const { server, output, controller, play } = setUp();
  await server.respond(result(''));
  await play('a2a3 a7a6');
  const fault = { type: 'opposition', squares: ['e6', 'e4'] } as const;
  await play('e2e4 e7e6', { type: 'mistake', fault, loses: false, better: plies('e2e3')[0] });
  expect(output.announced.at(-1)).toMatch(/e7 to e6.*the opposition.*Now it is a draw.*pawn e2 to e3/);
  expect(controller.boardState.value).toMatchObject({ fen: 'after e7e6', movableColor: undefined });
  expect(controller.marks.value.map(({ from, to }) => from + (to ?? ''))).toEqual(['e6', 'e4', 'e2e4', 'e2e3']);

  controller.restart();
  expect(controller.boardState.value).toMatchObject({ fen: 'after a7a6', movableColor: 'white' });
  await play('e2e3 a6a5');
  expect(server.requests.at(-1)).toMatchObject({ seed: 1, moves: ['a2a3', 'a7a6'], move: 'e2e3' });
  controller.restart();
  expect(controller.boardState.value.fen).toBe('start');
});

test('the first hint is the idea and the second the move, until the position changes', async () => {
  const { server, controller, play } = setUp();
  await server.respond(result(''));
  expect(controller.marks.value).toEqual([]);
  controller.giveHint();
  expect(controller.feedback.current.value?.text).toContain('d4, e4');
  expect(controller.marks.value).toHaveLength(2);
  controller.giveHint();
  expect(controller.marks.value.at(-1)).toMatchObject({ from: 'e2', to: 'e3' });
  await play('e2e3 a7a6');
  expect(controller.marks.value).toEqual([]);
});

test('the first stage draws and speaks its idea unasked', async () => {
  const { server, output, controller } = setUp(0);
  await server.respond(result(''));
  expect(controller.marks.value).toHaveLength(2);
  expect(output.announced.at(-1)).toContain('d4, e4');
});

test('only reaching the goal counts as progress', async () => {
  const { server, onSolved, controller, play } = setUp();
  await server.respond(result(''));
  await play('e2e3 a7a6');
  expect(onSolved).not.toHaveBeenCalled();
  await play('e7e8', { type: 'solved', how: 'promoted' });
  expect([controller.isSolved.value, onSolved.mock.calls]).toEqual([true, [['key_squares', 1]]]);
});

test('a position that is refused is replaced by another, and a move that is refused can be made again', async () => {
  const { server, controller } = setUp();
  await server.respond(refused('in_play'));
  expect(controller.isFailed.value).toBe(true);
  controller.restart();
  await server.respond(result(''));
  expect(server.requests.map(({ seed }) => seed)).toEqual([1, 2]);

  void controller.moves.play('e2e3');
  await server.respond(refused('unreachable'));
  expect(controller.boardState.value).toMatchObject({ fen: 'start', movableColor: 'white' });
});
