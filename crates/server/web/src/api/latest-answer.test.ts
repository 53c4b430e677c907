// Questions that change faster than a fake server answers.

import { afterEach, expect, test, vi } from 'vitest';
import { FakeEndpoint, flush, ok, refused } from '../testing/fakes';
import type { Answer } from './answer';
import { LatestAnswer } from './latest-answer';
import { type Cancel, RETRY_DELAY_MS } from './retry';

afterEach(() => void vi.useRealTimers());

function setUp() {
  const server = new FakeEndpoint<string, Answer<string>>();
  const latest = new LatestAnswer(server.call);
  let cancel: Cancel | undefined;
  async function ask(question: string): Promise<void> {
    cancel?.();
    cancel = latest.ask(question);
    await flush();
  }
  const shown = () => [latest.last.value?.value, latest.isCurrent.value];
  return { server, latest, ask, shown };
}

test('a late answer is never shown, and the questions in between are never sent', async () => {
  const { server, ask, shown } = setUp();
  for (const question of ['a', 'b', 'c']) await ask(question);
  await server.respond(ok('A'));
  expect([server.requests, shown()]).toEqual([
    ['a', 'c'],
    [undefined, false],
  ]);
  await server.respond(ok('C'));
  expect(shown()).toEqual(['C', true]);
});

test('the last answer stays, marked as out of date, until the next arrives', async () => {
  const { server, ask, shown } = setUp();
  await ask('a');
  await server.respond(ok('A'));
  await ask('b');
  expect(shown()).toEqual(['A', false]);
});

test('an earlier answer is shown at once, and withdrawn if the server now refuses', async () => {
  const { server, latest, ask, shown } = setUp();
  for (const question of ['a', 'b']) {
    await ask(question);
    await server.respond(ok(question.toUpperCase()));
  }
  await ask('a');
  expect(shown()).toEqual(['A', true]);
  await server.respond(refused('in_play'));
  expect([latest.refusal.value?.code, latest.isCurrent.value]).toEqual(['in_play', false]);
  await ask('a');
  expect(latest.isCurrent.value).toBe(false);
});

test('only a temporary refusal is retried', async () => {
  vi.useFakeTimers();
  const { server, ask } = setUp();
  await ask('a');
  await server.respond(refused('unreachable'));
  await vi.advanceTimersByTimeAsync(RETRY_DELAY_MS);
  await server.respond(refused('bad_search'));
  await vi.advanceTimersByTimeAsync(10 * RETRY_DELAY_MS);
  expect(server.requests).toEqual(['a', 'a']);
});
