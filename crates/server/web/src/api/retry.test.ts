// The retry loop and its rules, on fake timers.

import { signal } from '@preact/signals';
import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { refusal, refused } from '../testing/fakes';
import { clearWhenServerIsUp, poll, RETRY_DELAY_MS, retryIfTemporary, retryUnlessNotFound } from './retry';

const wait = (ms: number) => vi.advanceTimersByTimeAsync(ms);

/** A request that resolves to 1, then 2, and so on. */
function counter() {
  let count = 0;
  return vi.fn(async () => ++count);
}

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

describe('poll', () => {
  test('sends at once, waits the given delay between requests, and stops when given none', async () => {
    const request = counter();
    const onResult = vi.fn();
    poll({ request, onResult, nextDelayMs: (count) => (count < 3 ? count * 100 : undefined) });
    expect(request).toHaveBeenCalledTimes(1);
    await wait(299);
    expect(onResult.mock.calls).toEqual([[1], [2]]);
    await wait(1);
    expect(onResult.mock.calls).toEqual([[1], [2], [3]]);
    expect(vi.getTimerCount()).toBe(0);
  });

  test('uses no timer for a delay of 0', async () => {
    const request = counter();
    await new Promise<void>((done) => poll({ request, nextDelayMs: (count) => (count < 5 ? 0 : void done()) }));
    expect(request).toHaveBeenCalledTimes(5);
  });

  test('can delay its first request', async () => {
    const request = counter();
    poll({ request, firstDelayMs: 250, nextDelayMs: () => undefined });
    await wait(249);
    expect(request).not.toHaveBeenCalled();
    await wait(1);
    expect(request).toHaveBeenCalledTimes(1);
  });

  test('never overlaps slow requests', async () => {
    const request = vi.fn(() => new Promise((resolve) => setTimeout(resolve, 1000)));
    poll({ request, nextDelayMs: () => 10 });
    await wait(1009);
    expect(request).toHaveBeenCalledTimes(1);
  });

  test('sends nothing more once cancelled', async () => {
    const request = counter();
    const cancel = poll({ request, nextDelayMs: () => 100 });
    await wait(50);
    cancel();
    await wait(1000);
    expect(request).toHaveBeenCalledTimes(1);
  });

  test('drops a result that arrives after cancelling', async () => {
    const onResult = vi.fn();
    poll({ request: counter(), onResult, nextDelayMs: () => 100 })();
    await wait(1000);
    expect(onResult).not.toHaveBeenCalled();
  });

  test('can be cancelled from its own handler', async () => {
    const request = counter();
    const cancel = poll({ request, onResult: () => cancel(), nextDelayMs: () => 100 });
    await wait(1000);
    expect(request).toHaveBeenCalledTimes(1);
  });
});

test('the retry rules differ only for a lasting refusal other than not_found', () => {
  const answers = [{ ok: true, value: 1 } as const, refused('unreachable'), refused('in_play'), refused('not_found')];
  expect(answers.map(retryIfTemporary)).toEqual([undefined, RETRY_DELAY_MS, undefined, undefined]);
  expect(answers.map(retryUnlessNotFound)).toEqual([undefined, RETRY_DELAY_MS, RETRY_DELAY_MS, undefined]);
});

describe('clearWhenServerIsUp', () => {
  test('clears a connection error when the server answers again', async () => {
    const shown = signal<string | undefined>('error');
    const isServerUp = vi.fn(async () => true).mockResolvedValueOnce(false);
    clearWhenServerIsUp(refusal('unreachable'), shown, isServerUp);
    await wait(RETRY_DELAY_MS);
    expect(shown.value).toBe('error');
    await wait(RETRY_DELAY_MS);
    expect(shown.value).toBeUndefined();
    expect(vi.getTimerCount()).toBe(0);
  });

  test('leaves another temporary refusal long enough to be read', async () => {
    const shown = signal<string | undefined>('busy');
    clearWhenServerIsUp(refusal('rate_limited'), shown, async () => true);
    await wait(4999);
    expect(shown.value).toBe('busy');
    await wait(1);
    expect(shown.value).toBeUndefined();
  });

  test('leaves a newer message, and a lasting refusal', async () => {
    const shown = signal<string | undefined>('error');
    clearWhenServerIsUp(refusal('unreachable'), shown, async () => true);
    shown.value = 'pinned';
    clearWhenServerIsUp(refusal('pinned'), shown, async () => true);
    await wait(60_000);
    expect(shown.value).toBe('pinned');
    expect(vi.getTimerCount()).toBe(0);
  });
});
