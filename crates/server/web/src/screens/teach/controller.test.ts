// Tests the teaching board: what is sent to the tablets and in which order, and what is taken over from them.

import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { RETRY_DELAY_MS } from '../../api/retry';
import { PenController } from '../../play/pen-controller';
import { question, shownBoard } from '../../testing/club';
import { FakeEndpoint, FakeOutput, flush, ok, plies, position, refused } from '../../testing/fakes';
import { newDraft, TeachController } from './controller';

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

const ARROW = { from: 'g1', to: 'f3', brush: 'green' };

function setUp() {
  const commands = new FakeEndpoint();
  const fetchPosition = async ({ moves, move }) => ok(position({ plies: plies([...moves, move ?? ''].join(' ')) }));
  const server = { fetchPosition, command: commands.call, isUp: async () => false };
  const controller = new TeachController(newDraft(position(), 'white', false), {
    server,
    save() {},
    output: new FakeOutput(),
  });
  async function play(...moves) {
    for (const move of moves) await controller.moves.play(move);
    await flush();
  }
  async function receive(focus) {
    controller.receive(focus);
    await flush();
  }
  async function goLive() {
    controller.show();
    await commands.respond(ok(null));
    await receive(shownBoard());
  }
  const sent = () => commands.requests.map(({ type, line }) => (line ? `${type} ${line.moves}`.trim() : type));
  return { controller, commands, play, receive, goLive, sent };
}

test('nothing is sent until the board is shown, and changes made meanwhile go as one', async () => {
  const { controller, commands, play, sent } = setUp();
  await play('e2e4');
  expect(sent()).toEqual([]);
  controller.show();
  await play('e7e5', 'd2d4');
  controller.draw(ARROW);
  await commands.respond(ok(null));
  await commands.respond(ok(null));
  expect(sent()).toEqual(['show e2e4', 'show e2e4,e7e5,d2d4']);
  expect(commands.requests[1].shapes).toEqual([ARROW]);
});

test('a late echo of an earlier move does not take the board back', async () => {
  const { controller, commands, play, receive, goLive } = setUp();
  await goLive();
  for (const move of ['e2e4', 'e7e5']) {
    await play(move);
    await commands.respond(ok(null));
  }
  await receive(shownBoard('e2e4'));
  expect(controller.line.value.moves).toEqual(['e2e4', 'e7e5']);
});

test('a question waits for its position to be shown, and its answers belong to that position only', async () => {
  const { controller, commands, play, receive, sent } = setUp();
  await play('e2e4');
  void controller.ask();
  await flush();
  expect(sent()).toEqual(['show e2e4']);
  await commands.respond(ok(null));
  expect(sent()).toEqual(['show e2e4', 'ask']);
  await receive(shownBoard('e2e4', { question: question({ e7e5: 2 }) }));
  expect(controller.marks.value).toMatchObject([{ from: 'e7', to: 'e5', count: 2 }]);
  await play('e7e5');
  expect(controller.marks.value).toEqual([]);
});

test('a change that could not be sent is sent again, as the board then is', async () => {
  const { commands, play, goLive, sent } = setUp();
  await goLive();
  await play('e2e4');
  await commands.respond(refused('unreachable'));
  await vi.advanceTimersByTimeAsync(RETRY_DELAY_MS);
  expect(sent()).toEqual(['show', 'show e2e4', 'show e2e4']);
});

test('a board that is refused stays private, with the reason, and is not asked about', async () => {
  const { controller, commands, sent } = setUp();
  void controller.ask();
  await commands.respond(refused('not_coach'));
  expect(sent()).toEqual(['show']);
  expect(controller.isLive.value).toBe(false);
  expect(controller.feedback.refusal.value.code).toBe('not_coach');
});

test('after Stop, or once another tab has let the class go, no waiting change calls it back', async () => {
  for (const isHere of [true, false]) {
    const { controller, commands, play, receive, goLive, sent } = setUp();
    await goLive();
    await play('e2e4', 'e7e5');
    if (isHere) void controller.stop();
    else await receive(null);
    await commands.respond(ok(null));
    expect(sent()).toEqual(['show', 'show e2e4', ...(isHere ? ['resume'] : [])]);
    expect(controller.isLive.value).toBe(false);
  }
});

test('a second tab takes over the board of the tablets, and sends nothing back', async () => {
  const { controller, receive, sent } = setUp();
  await receive(shownBoard('e2e4', { orientation: 'black', shapes: [ARROW] }));
  expect(controller.draft.value).toMatchObject({ place: ['e2e4'], facing: 'black', shapes: [ARROW] });
  expect(controller.isLive.value).toBe(true);
  expect(sent()).toEqual([]);
});

test('when two tabs change the board at once, this one ends with what the server has', async () => {
  const { controller, commands, play, receive, goLive } = setUp();
  await goLive();
  await play('e2e4');
  await receive(shownBoard('d2d4'));
  await commands.respond(ok(null));
  expect(controller.line.value.moves).toEqual(['d2d4']);
  await receive(shownBoard('e2e4'));
  expect(controller.line.value.moves).toEqual(['e2e4']);
});

test('private work is not replaced by another tab, and survives joining the tablets', async () => {
  const { controller, play, receive } = setUp();
  await play('e2e4');
  await receive(shownBoard('d2d4'));
  expect([controller.line.value.moves, controller.isLive.value]).toEqual([['e2e4'], false]);
  controller.rejoin();
  await flush();
  expect([controller.line.value.moves, controller.isLive.value]).toEqual([['d2d4'], true]);
  expect(controller.steps.value.start.choices).toHaveLength(2);
});

test('the pen draws by two presses or a drag, drawing again erases, and a move clears the rest', async () => {
  const { controller, play } = setUp();
  const pen = new PenController((shape) => controller.draw(shape), new FakeOutput());
  function tap(...squares) {
    for (const square of squares) {
      pen.press(square);
      pen.release(square);
    }
  }
  tap('a1', 'a2');
  pen.toggle();
  tap('g1', 'f3', 'e4', 'e4', 'd4', 'd4');
  pen.press('b1');
  pen.release('c3');
  tap('d4', 'd4');
  pen.take({ from: 'e4', tone: 'refused' });
  expect(controller.draft.value.shapes).toEqual([
    ARROW,
    { from: 'b1', to: 'c3', brush: 'green' },
    { from: 'e4', to: null, brush: 'red' },
  ]);
  await play('e2e4');
  expect(controller.draft.value.shapes).toEqual([]);
});
