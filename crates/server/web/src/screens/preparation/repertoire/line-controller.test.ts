// Drilling one line: new moves, misses, other right moves and outages.

import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { board, FakeEndpoint, FakeOutput, ok, plies, refused } from '../../../testing/fakes';
import { LineController } from './line-controller';

const ply = (uci) => plies(uci)[0];
const commented = (uci, comment = null) => ({ ply: ply(uci), comment });
const step = (fen, fields) => ({
  turn: { board: board(fen), legal: ['e2e4', 'd2d4'], castling: [] },
  ...{ reply: null, opening: null, is_new: false, mistakes: [], ...fields },
});

function setUp() {
  const [server, output] = [new FakeEndpoint(), new FakeOutput()];
  const steps = [
    step('start', { right: [commented('e2e4', 'Centre'), commented('d2d4')], mistakes: [commented('f2f3', 'Weak')] }),
    step('after c7c5', { reply: commented('c7c5'), right: [commented('c2c3', 'Prepares d4')], is_new: true }),
  ];
  const ports = { tryMove: server.call, isServerUp: async () => false, output };
  const controller = new LineController({ start: board('start'), skipped: [], steps }, ports);
  async function play(uci, is_right) {
    void controller.moves.play(uci);
    await server.respond(ok({ played: ply(uci), is_right }));
  }
  const shown = () => controller.boardState.value;
  return { controller, server, output, play, shown, feedback: () => controller.feedback.current.value?.text };
}

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

test('a known move is asked, the other side replies, and a new move is shown with its comment', async () => {
  const { controller, server, output, play, shown, feedback } = setUp();
  expect(controller.marks.value).toEqual([]);
  await play('e2e4', true);
  expect([feedback(), shown().movableColor]).toEqual(['e4 is right. Centre.', undefined]);
  vi.runAllTimers();
  expect(shown()).toMatchObject({ fen: 'after c7c5', movableColor: 'white' });
  expect(controller.marks.value).toMatchObject([{ from: 'c2', to: 'c3' }]);
  expect(output.announced.at(-1)).toMatch(/c7 to c5.*Play pawn c2 to c3\. Prepares d4\.$/);
  await play('c2c3', true);
  expect(server.requests.map(({ was_shown }) => was_shown)).toEqual([false, true]);
  expect(controller.isSolved.value).toBe(true);
});

test('a wrong move goes back and shows the right one, whose copy is sent as one', async () => {
  const { controller, server, play, shown, feedback } = setUp();
  await play('f2f3', false);
  expect(feedback()).toBe('f3 is marked as a mistake. Weak. Your repertoire has e4 or d4. Centre.');
  expect([shown().fen, controller.marks.value]).toMatchObject(['start', [{ to: 'e4' }]]);
  await play('e2e4', true);
  expect(server.requests[1]).toEqual({ fen: 'start', right: ['e2e4', 'd2d4'], move: 'e2e4', was_shown: true });
});

test('another of the repertoire’s moves is right, and the line goes on with its own', async () => {
  const { controller, play, shown } = setUp();
  await play('d2d4', true);
  expect(shown().fen).toBe('after d2d4');
  vi.runAllTimers();
  expect(controller.plies.value.map(({ uci }) => uci)).toEqual(['e2e4', 'c7c5']);
});

test('a move that does not get through gives nothing away, and giving up does', async () => {
  const { controller, server, shown } = setUp();
  void controller.moves.play('g2g4');
  await server.respond(refused('unreachable'));
  expect([controller.marks.value, shown().movableColor]).toEqual([[], 'white']);
  void controller.reveal();
  await server.respond(ok({ played: null, is_right: false }));
  expect([server.requests[1].move, controller.text.prompt]).toEqual([undefined, 'Play e4.']);
});
