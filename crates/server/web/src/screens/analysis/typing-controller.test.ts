// The box for typed moves, with a fake board.

import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { RETRY_DELAY_MS } from '../../api/retry';
import { FakeEndpoint, refusal } from '../../testing/fakes';
import { SELECT_DELAY_MS, splitMoves, TypingController } from './typing-controller';

function setUp(isScoresheet = true) {
  const [board, events] = [new FakeEndpoint(), []];
  const typing = new TypingController(
    {
      play: (move, glyph) => board.call(glyph ? `${move} $${glyph}` : move),
      setResult: (result) => events.push(result),
      takeBack: () => events.push('take back'),
      select: (length) => events.push(`select ${typing.text.value.slice(0, length)}`),
    },
    () => isScoresheet,
  );
  function type(keys: string): void {
    for (const key of keys) key === '\n' ? typing.enter() : typing.input(typing.text.value + key);
  }
  async function accept(count: number): Promise<void> {
    for (let done = 0; done < count; done++) await board.respond(undefined);
  }
  return { typing, board, events, type, accept };
}

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

test.each([
  ['1. e4 e5 2.Nf3 2... Nc6, 3 0-0 exd6 e.p. 1/2-1/2', 'e4|e5|Nf3|Nc6|0-0|exd6|1/2-1/2'],
  ['12.0-0-0 1…e5 0.5-0.5', '0-0-0|e5|0.5-0.5'],
  ['knight g1 to f3 ', 'knight g1 to f3'],
  ['3. rey e2', 'rey e2'],
  ['e7 nach e8 Dame', 'e7 nach e8 Dame'],
  ['e4 e5 Nf Nc6 cd O-O', 'e4|e5|Nf|Nc6|cd|O-O'],
])('%s is split into %s', (text, moves) => {
  expect(splitMoves(text).join('|')).toBe(moves);
});

test('moves that are typed faster than the server answers are played in order, also across an outage', async () => {
  const { typing, board, events, type, accept } = setUp();
  type('e4 e5!? knight to f3\n1-0\nN');
  await board.respond(refusal('unreachable'));
  expect(typing.unplayed.value).toBe('e4 e5!? knight to f3 1-0 N');
  await vi.advanceTimersByTimeAsync(RETRY_DELAY_MS);
  await accept(3);
  expect(board.requests).toEqual(['e4', 'e4', 'e5 $5', 'knight to f3']);
  expect([events, typing.unplayed.value]).toEqual([['1-0'], 'N']);
});

test('a refused move comes back before all that followed it, and is selected once the typing stops', async () => {
  const { typing, board, events, type, accept } = setUp();
  type('Nf7 e5 d');
  await board.respond(refusal('wrong_pattern'));
  await vi.advanceTimersByTimeAsync(SELECT_DELAY_MS - 1);
  type('4 d5 ');
  await vi.advanceTimersByTimeAsync(SELECT_DELAY_MS - 1);
  expect([typing.text.value, events]).toEqual(['Nf7 e5 d4 d5 ', []]);
  await vi.advanceTimersByTimeAsync(1);
  expect(events).toEqual(['select Nf7']);
  typing.input('Nf3 e5 d4 d5 ');
  type('\n');
  await accept(4);
  expect(board.requests).toEqual(['Nf7', 'Nf3', 'e5', 'd4', 'd5']);
});

test('taking back drops the last move that was typed, even if the server has it just then', async () => {
  const { typing, board, events, type, accept } = setUp();
  type('e4 e5 ');
  typing.takeBack();
  typing.takeBack();
  type('d4 ');
  await accept(2);
  expect([board.requests, events]).toEqual([['e4', 'd4'], ['take back']]);
});

test('outside a scoresheet only Enter sends, and two squares are one move if they can be', async () => {
  const { board, type, accept } = setUp(false);
  type('e2 e4');
  expect(board.requests).toEqual([]);
  type('\nNf6 d4\n');
  await accept(1);
  await board.respond(refusal('no_piece'));
  await accept(2);
  expect(board.requests).toEqual(['e2 e4', 'Nf6 d4', 'Nf6', 'd4']);
});
