// When stickers and set phrases are shown, announced and hidden.

import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import type { Phrase } from '../../api/protocol';
import { game, setUp } from '../../testing/sample-game';
import { PHRASE_DURATION_MS } from './phrases';

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

const benSays = (phrase: Phrase, seq: number, ply = 0) => ({ seq, said: { host: null, guest: { phrase, seq, ply } } });

test('a phrase is announced once, is shown for a while, and counts as new if it is repeated', async () => {
  const { controller, output } = setUp();
  controller.update(game('', benSays('good_luck', 1)));
  controller.update(game('', benSays('good_luck', 1)));
  expect(output.announced).toEqual(['Ben: Good luck!']);
  await vi.advanceTimersByTimeAsync(PHRASE_DURATION_MS - 1);
  controller.update(game('', benSays('good_luck', 2)));
  await vi.advanceTimersByTimeAsync(1);
  expect([controller.phrases.shown('guest'), output.announced.length]).toEqual(['good_luck', 2]);
  await vi.advanceTimersByTimeAsync(PHRASE_DURATION_MS);
  expect(controller.phrases.shown('guest')).toBeUndefined();
});

test('a sticker leaves a notice where it is', () => {
  const { controller, notice } = setUp();
  controller.notices.notify('Look at your knight.');
  controller.update(game('', benSays('wow', 1)));
  expect(notice()).toBe('Look at your knight.');
});

test('muting silences the opponent, but not the player', () => {
  const { controller, output, ports } = setUp();
  ports.mutesPhrases.value = true;
  const said = { host: { phrase: 'hello', seq: 1, ply: 0 }, guest: { phrase: 'laugh', seq: 2, ply: 0 } } as const;
  controller.update(game('', { seq: 2, said }));
  expect([controller.phrases.shown('host'), controller.phrases.shown('guest')]).toEqual(['hello', undefined]);
  expect(output.announced).toEqual(['You: Hello!']);
});

test.each([
  ['since the player’s last move, over days', 3, 3, 'oops'],
  ['before the player’s last move', 3, 2, undefined],
  ['in a game that is played at one sitting', null, 3, undefined],
])('on opening, what was said %s', (_, days, ply, shown) => {
  const { controller } = setUp(game('e2e4 e7e5 d2d4 d7d5', benSays('oops', 9, ply), { days }));
  expect(controller.phrases.shown('guest')).toBe(shown);
});

test('over days, a phrase waits until the player has moved', async () => {
  const { controller } = setUp(game('e2e4 e7e5', benSays('hello', 3, 2), { days: 1 }));
  await vi.advanceTimersByTimeAsync(10 * PHRASE_DURATION_MS);
  expect(controller.phrases.shown('guest')).toBe('hello');
  controller.update(game('e2e4 e7e5 d2d4', { ...benSays('hello', 3, 2), seq: 4 }, { days: 1 }));
  expect(controller.phrases.shown('guest')).toBeUndefined();
});

test('only a player with a person on another device has anybody to tell', () => {
  const bot = { level: 1, odds: null, suggested_level: null };
  const games = [
    setUp(),
    setUp(game('', { status: 'waiting' })),
    setUp(game('', {}, { bot })),
    setUp(game(), { seats: ['host', 'guest'] }),
    setUp(game(), { seats: [] }),
  ];
  expect(games.map(({ controller }) => controller.phrases.maySay.value)).toEqual([true, false, false, false, false]);
});
