// The lesson controller and its pace, with a fake server and output.

import { signal } from '@preact/signals';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import type { Answer } from '../../api/answer';
import type { Attempt, AttemptResult, Goal } from '../../api/protocol';
import { RETRY_DELAY_MS } from '../../api/retry';
import { t } from '../../i18n';
import { REPLY_DELAY_MS } from '../../play/exercise/controller';
import { board, FakeEndpoint, FakeOutput, ok, plies, refused } from '../../testing/fakes';
import { LessonController } from './controller';
import type { Exercise } from './course';
import { DELAYS_MS, nextStep, schedule } from './pace-controller';

const MATE: Goal = { type: 'mate' };

function attemptResult(moves: string, fields: Partial<AttemptResult> = {}): Answer<AttemptResult> {
  const played = plies(moves);
  const position = { plies: played, board: played.at(-1)?.after ?? board('start w'), legal: ['e2e4'], castling: [] };
  return ok({ verdict: 'go_on', miss: null, goal: MATE, hint: null, ...position, ...fields });
}

function setUp(exercise: Omit<Exercise, 'fen'>) {
  const server = new FakeEndpoint<Attempt, Answer<AttemptResult>>();
  const output = new FakeOutput();
  const onSolved = vi.fn();
  const controller = new LessonController(
    { fen: 'start w', ...exercise },
    { intro: 'Intro.', prompt: 'Prompt.', help: 'Help.' },
    { server: { checkAttempt: server.call, isUp: async () => true }, output, onSolved },
  );
  return { controller, server, output, onSolved, feedback: () => controller.feedback.current.value };
}

async function setUpLoaded(goal: Goal = MATE) {
  const context = setUp({ goal });
  await context.server.respond(attemptResult('', { goal }));
  return context;
}

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

test('the board is locked until the position loads, and a failed load can be restarted', async () => {
  const { controller, server } = setUp({ goal: MATE });
  expect(await controller.moves.play('e2e4')).toBe(false);
  await server.respond(refused('unreachable'));
  expect([controller.isFailed.value, controller.boardState.value.movableColor]).toEqual([true, undefined]);
  void controller.restart();
  await server.respond(attemptResult(''));
  expect([controller.isFailed.value, controller.boardState.value.movableColor]).toEqual([false, 'white']);
});

test('a right move solves the exercise and locks the board', async () => {
  const { controller, server, output, onSolved } = await setUpLoaded();
  void controller.moves.play('e2e4');
  await server.respond(attemptResult('e2e4', { verdict: 'solved' }));
  expect(onSolved).toHaveBeenCalledOnce();
  expect(controller.boardState.value).toMatchObject({
    fen: 'after e2e4',
    movableColor: undefined,
    isMovePending: false,
  });
  expect([output.announced, output.sounds]).toEqual([[`White: pawn e2 to e4. ${t.learn.right}`], ['start']]);
});

test('a wrong move is shown first, and its refutation after a pause', async () => {
  const { controller, server, onSolved, feedback } = await setUpLoaded();
  void controller.moves.play('e2e4');
  await server.respond(attemptResult('e2e4 d5e4', { verdict: 'wrong', miss: { type: 'no_check' } }));
  expect(controller.boardState.value.fen).toBe('after e2e4');
  await vi.advanceTimersByTimeAsync(REPLY_DELAY_MS);
  expect(controller.boardState.value.fen).toBe('after d5e4');
  expect([controller.isFailed.value, feedback()?.tone]).toEqual([true, 'wrong']);
  expect(onSolved).not.toHaveBeenCalled();
});

test('each move of a longer task is sent with the position and the goal that the last one left', async () => {
  const { controller, server } = await setUpLoaded({ type: 'visit', role: 'pawn', squares: ['e4', 'e5'] });
  const rest: Goal = { type: 'visit', role: 'pawn', squares: ['e5'] };
  void controller.moves.play('e2e4');
  await server.respond(attemptResult('e2e4', { goal: rest }));
  expect([controller.starSquares, controller.targetSquares.value]).toEqual([['e4', 'e5'], ['e5']]);
  void controller.moves.play('e4e5');
  expect(server.requests.at(-1)).toEqual({ fen: 'after e2e4', goal: rest, move: 'e4e5' });
});

test('an illegal move solves an exercise only if it breaks the rule that is asked for', async () => {
  const { controller, server, feedback } = await setUpLoaded({ type: 'refusal', code: 'pinned' });
  void controller.moves.explain('a1', 'b2');
  await server.respond(refused('wrong_pattern'));
  expect([controller.isSolved.value, controller.isFailed.value, feedback()?.tone]).toEqual([false, false, 'wrong']);
  void controller.moves.explain('c3', 'e4');
  await server.respond(refused('pinned'));
  expect(controller.isSolved.value).toBe(true);
  expect(feedback()).toMatchObject({ tone: 'right', text: 'Refused: pinned.' });
});

test('a move that cannot reach the server is rolled back, and the error clears when the server is up', async () => {
  const { controller, server, feedback } = await setUpLoaded();
  void controller.moves.play('e2e4');
  await server.respond(refused('unreachable'));
  expect(controller.boardState.value).toMatchObject({ fen: 'start w', movableColor: 'white', isMovePending: false });
  expect(feedback()?.text).toBe('Refused: unreachable.');
  await vi.advanceTimersByTimeAsync(RETRY_DELAY_MS);
  expect(feedback()).toBeUndefined();
});

test('a square to find is checked without the server, and presses after the right one are ignored', () => {
  const { controller, server, onSolved, feedback } = setUp({ squares: ['e1'] });
  controller.pressSquare('d1');
  expect(feedback()?.text).toBe(`${t.learn.pressedSquare('d1')} Help.`);
  for (const square of ['e1', 'e1', 'd1'] as const) controller.pressSquare(square);
  expect(onSolved).toHaveBeenCalledOnce();
  expect([feedback()?.tone, server.requests]).toEqual(['right', []]);
});

test('a question is solved only by its answer', () => {
  const { controller } = setUp({ answer: 1 });
  controller.chooseAnswer(0);
  expect(controller.isSolved.value).toBe(false);
  controller.chooseAnswer(1);
  expect(controller.isSolved.value).toBe(true);
});

const HINT = attemptResult('', { hint: plies('e2e4')[0] });
const PATIENCE_MS = 8000;

async function setUpPaced({ isDemo = false, usesKeyboard = false } = {}) {
  const context = await setUpLoaded();
  const [isBusy, onNext] = [signal(false), vi.fn()];
  const pace = { isDemo, patienceMs: PATIENCE_MS, onNext };
  schedule(() => nextStep(context.controller, pace), { isBusy, usesKeyboard: () => usesKeyboard });
  return { ...context, isBusy, onNext };
}

test.each([
  ['a demonstration comes at once and is free', true, DELAYS_MS.hand, 0],
  ['the hand comes to a child who is stuck, and counts as a slip', false, PATIENCE_MS, 1],
])('%s', async (_, isDemo, delayMs, slips) => {
  const { controller, server, onSolved } = await setUpPaced({ isDemo });
  await vi.advanceTimersByTimeAsync(delayMs - 1);
  expect(server.requests).toHaveLength(1);
  await vi.advanceTimersByTimeAsync(1);
  await server.respond(HINT);
  expect(controller.hint.value).toEqual({ from: 'e2', to: 'e4' });
  void controller.moves.play('e2e4');
  await server.respond(attemptResult('e2e4', { verdict: 'solved' }));
  expect([controller.hint.value, onSolved.mock.calls]).toEqual([undefined, [[slips]]]);
});

test('two mistakes bring the hand, but an outage is no mistake', async () => {
  const { controller, server } = await setUpPaced();
  for (const code of ['unreachable', 'wrong_pattern', 'path_blocked']) {
    void controller.moves.explain('a1', 'b2');
    await server.respond(refused(code));
  }
  expect(controller.slips.value).toBe(2);
  await vi.advanceTimersByTimeAsync(DELAYS_MS.hand);
  expect(server.requests.at(-1)).toEqual({ fen: 'start w', goal: MATE, wants_hint: true });
});

test('a hint that arrives after the next move is dropped', async () => {
  const { controller, server } = await setUpLoaded();
  void controller.moves.play('e2e4');
  void controller.showHint();
  await server.respond(attemptResult('e2e4'));
  await server.respond(HINT);
  expect([controller.hint.value, controller.slips.value]).toEqual([undefined, 0]);
});

test('a wrong move is taken back by itself, and its reason stays', async () => {
  const { controller, server, feedback } = await setUpPaced();
  void controller.moves.play('e2e4');
  await server.respond(attemptResult('e2e4', { verdict: 'wrong', miss: { type: 'no_check' } }));
  await vi.advanceTimersByTimeAsync(DELAYS_MS.look);
  await server.respond(attemptResult(''));
  expect(controller.boardState.value).toMatchObject({ fen: 'start w', movableColor: 'white' });
  expect(feedback()?.text).toBe('That does not attack the king.');
});

test.each([false, true])('the next step waits for speech, and for a keyboard (%s)', async (usesKeyboard) => {
  const { controller, server, isBusy, onNext } = await setUpPaced({ usesKeyboard });
  void controller.moves.play('e2e4');
  await server.respond(attemptResult('e2e4', { verdict: 'solved' }));
  isBusy.value = true;
  await vi.advanceTimersByTimeAsync(60_000);
  expect(onNext).not.toHaveBeenCalled();
  isBusy.value = false;
  await vi.advanceTimersByTimeAsync(DELAYS_MS.next);
  expect(onNext).toHaveBeenCalledTimes(usesKeyboard ? 0 : 1);
});
