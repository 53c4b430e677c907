// Requests that end before any bundle of messages has arrived, as the first of a visit may.

import { afterEach, expect, test, vi } from 'vitest';

afterEach(() => void vi.unstubAllGlobals());

async function requestEarly(fetch: () => Promise<Response>) {
  vi.resetModules();
  vi.stubGlobal('fetch', fetch);
  return (await import('./http')).request('me', undefined, 'token');
}

test('an outage is a refusal with words', async () => {
  const answer = await requestEarly(() => Promise.reject(new TypeError('Failed to fetch')));
  expect(answer).toMatchObject({ ok: false, why: { code: 'unreachable', message: expect.stringContaining('server') } });
});

test("the server's refusal is passed on", async () => {
  const answer = await requestEarly(async () => Response.json({ code: 'no_token' }, { status: 401 }));
  expect(answer).toMatchObject({ ok: false, why: { code: 'no_token' } });
});
