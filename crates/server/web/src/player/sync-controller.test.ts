// Sending a player's outbox and fetching their progress, through outages, refusals and changes under way.

import { expect, test, vi } from 'vitest';
import { Outbox } from '../storage/outbox';
import { ProgressStore } from '../storage/progress';
import { SafeStorage } from '../storage/safe-storage';
import { FakeEndpoint, ok, refused } from '../testing/fakes';
import { fakeStorage } from '../testing/players';
import { SyncController } from './sync-controller';

/** A second page on the same `stored` is the first after a reload. */
function openPage(stored = fakeStorage(), server = {}) {
  const storage = new SafeStorage(() => stored);
  const [save, fetch, claim] = [new FakeEndpoint(), new FakeEndpoint(), new FakeEndpoint()];
  const isCurrent = vi.fn(() => true);
  const outbox = new Outbox(storage);
  const sync = new SyncController({
    outbox,
    server: {
      saveProgress: save.call,
      fetchProgress: fetch.call,
      claimSeat: claim.call,
      offerName: vi.fn(),
      ...server,
    },
    isCurrent,
  });
  return { stored, storage, progress: new ProgressStore(storage), outbox, sync, save, fetch, claim, isCurrent };
}

test('a change outlives an outage and a reload, and is sent until it is confirmed', async () => {
  const before = openPage();
  before.progress.update('retry.a', () => 'solved');
  const failed = before.sync.send();
  await before.save.respond(refused('unreachable'));
  expect(await failed).toBe(false);
  const { sync, save } = openPage(before.stored);
  void sync.send();
  await save.respond(ok({}));
  expect(await sync.send()).toBe(true);
  expect(save.requests).toEqual([{ items: [{ key: 'retry.a', value: 'solved' }], keep_existing: false }]);
});

test('a change made while the last is under way is still sent, and no fetch undoes it', async () => {
  const { progress, sync, save, fetch, outbox } = openPage();
  progress.update('retry.a', () => 1);
  void sync.send();
  await vi.waitFor(() => expect(save.requests).toHaveLength(1));
  progress.update('retry.a', () => 2);
  await save.respond(ok({}));
  void sync.fetch();
  await fetch.respond(ok({ revision: 1, items: [{ key: 'retry.a', value: 1 }] }));
  expect(outbox.changes('replace')).toEqual([{ key: 'retry.a', value: 2 }]);
});

test('what only fills a gap gives way to the server’s value, and the server writes nothing but progress', async () => {
  const { progress, sync, fetch, outbox, storage } = openPage();
  progress.add('retry.a', { misses: 0 });
  void sync.fetch();
  const items = ['retry.a', 'game.a1'].map((key) => ({ key, value: 'solved' }));
  await fetch.respond(ok({ revision: 7, items }));
  expect([progress.read('retry.a'), outbox.changes('add')]).toEqual(['solved', []]);
  expect(storage.read('game.a1')).toBeUndefined();
});

test('many changes go in bodies that the server takes, and one that it refuses costs no other', async () => {
  const kept = [];
  const sizes = [];
  async function saveProgress(change) {
    sizes.push(Buffer.byteLength(JSON.stringify(change)));
    if (change.items.some(({ key }) => key === 'retry.7')) return refused('malformed');
    kept.push(...change.items);
    return ok({});
  }
  const { progress, sync, outbox } = openPage(undefined, { saveProgress });
  for (let index = 0; index < 100; index++) progress.add(`retry.${index}`, '♞'.repeat(200));
  expect(await sync.send()).toBe(true);
  expect(Math.max(...sizes)).toBeLessThan(8000);
  expect([kept.length, outbox.changes('add').length, progress.readAll('retry.').length]).toEqual([99, 0, 100]);
});

const lessons = (...indices: number[]) => indices.map((index) => ({ key: `lesson.rook.${index}`, value: true }));

test('a server whose revision has gone back is read from the start, and gets what it has lost', async () => {
  const { sync, fetch, save } = openPage();
  void sync.fetch();
  await fetch.respond(ok({ revision: 9, items: lessons(0, 1) }));
  void sync.fetch();
  await fetch.respond(ok({ revision: 3, items: [] }));
  await fetch.respond(ok({ revision: 3, items: lessons(0) }));
  void sync.send();
  await save.respond(ok({}));
  void sync.fetch();
  await fetch.respond(ok({ revision: 4, items: lessons(1) }));
  expect(await sync.send()).toBe(true);
  expect([fetch.requests, save.requests]).toEqual([[0, 9, 0, 3], [{ items: lessons(1), keep_existing: true }]]);
});

test('a visit finds what a restore has lost, even if other devices have moved the revision on', async () => {
  const { sync, fetch, outbox, progress } = openPage(fakeStorage({ 'lesson.rook.0': true, setup: {} }));
  progress.update('retry.a', () => 'solved');
  void sync.fetch();
  await fetch.respond(ok({ revision: 50, items: lessons(1) }));
  expect([outbox.changes('add'), outbox.changes('replace').length]).toEqual([lessons(0), 1]);
});

test('a seat is claimed until the server has answered, and another player’s seat keeps its token', async () => {
  const record = { id: 'a1', tokens: { host: 'h1' } };
  const { sync, claim, storage, outbox } = openPage(fakeStorage({ 'game.a1': record, 'claim.a1': true }));
  for (const code of ['unavailable', 'no_token', 'seat_taken']) {
    expect(outbox.claims()).toEqual([{ game: 'a1', tokens: ['h1'] }]);
    void sync.send();
    await claim.respond(refused(code));
  }
  expect([outbox.claims(), storage.read('game.a1')]).toEqual([[], { ...record, isClaimed: false }]);
});

test('an answer that comes after signing out leaves nothing in the browser', async () => {
  const { sync, fetch, storage, isCurrent } = openPage();
  void sync.fetch();
  isCurrent.mockReturnValue(false);
  await fetch.respond(ok({ revision: 1, items: [{ key: 'lesson.rook.0', value: true }] }));
  expect(storage.keys()).toEqual([]);
});
