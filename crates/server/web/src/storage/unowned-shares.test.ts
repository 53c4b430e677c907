// Dividing what a browser holds for nobody among the people who used it.

import { expect, test, vi } from 'vitest';
import { fakeStorage } from '../testing/players';
import { browserStorage, storageOf } from './safe-storage';
import { hasSeveralUsers, hasUnownedWork, isOnePersons } from './unowned';
import { finishSurvey, hasDeclined, listSeatsToLookUp, listShares, saveSeatName, takeShares } from './unowned-shares';

const record = (id: string, tokens: object, more = {}) => ({ [`game.${id}`]: { id, tokens, ...more } });

function store(values: object): void {
  browserStorage.clear();
  vi.stubGlobal('localStorage', fakeStorage(values));
}

function survey(names: Record<string, string>): void {
  for (const held of listSeatsToLookUp()) saveSeatName(held, names[`${held.game}.${held.seat}`] ?? '');
  finishSurvey();
}

const sharesOf = (...wanted: string[]) => listShares().filter((one) => wanted.includes(one.name ?? one.kind));

test('one name is one person’s, however it is written and whoever sat opposite on one device', () => {
  store({
    ...record('a', { host: 'h' }),
    ...record('b', { host: 'h', guest: 'g' }, { oneDevice: true }),
    ...record('c', { guest: 'g' }),
  });
  expect(isOnePersons()).toBe(false);
  survey({ 'a.host': 'Gus', 'a.guest': 'Ada', 'b.host': 'gus', 'b.guest': 'Hana' });
  expect([isOnePersons(), hasSeveralUsers()]).toEqual([true, false]);
});

test('each takes their own, even of a game in two tabs, and the rest waits until nothing is left', () => {
  store({
    ...record('a', { host: 'h', guest: 'g' }),
    ...record('b', { host: 'h' }),
    'unsent.a.guest': 'a move',
    'retry.a': 'solved',
    lessons: { rook: [0] },
    name: 'Hana',
  });
  survey({ 'a.host': 'Gus', 'a.guest': 'Hana', 'b.host': 'Gus' });
  takeShares('gus', sharesOf('Gus', 'mistakes'));
  const [gus, hana] = [storageOf('gus'), storageOf('hana')];
  expect(gus.keys().sort()).toEqual([
    'claim.a',
    'claim.b',
    'disowned',
    'game.a',
    'game.b',
    'name',
    'retry.a',
    'unsynced.retry.a',
  ]);
  expect([gus.read('name'), gus.read('game.a').tokens]).toEqual(['Gus', { host: 'h' }]);

  // One name is left, and it is still not anybody's for the taking.
  survey({});
  expect([isOnePersons(), hasDeclined('gus'), hasDeclined('hana')]).toEqual([false, true, false]);
  takeShares('hana', sharesOf('Hana'));
  expect([hana.read('game.a').tokens, hana.read('unsent.a.guest')]).toEqual([{ guest: 'g' }, 'a move']);
  takeShares('ida', sharesOf('exercises'));
  expect(storageOf('ida').keys()).toEqual(['lesson.rook.0', 'unsynced.lesson.rook.0']);
  expect([hasUnownedWork(), hasSeveralUsers()]).toEqual([false, false]);
});

test('a full storage keeps both seats of a game in two tabs', () => {
  store(record('a', { host: 'h', guest: 'g' }));
  survey({ 'a.host': 'Gus', 'a.guest': 'Hana' });
  const { setItem } = localStorage;
  localStorage.setItem = (key, text) => {
    if (text.length > (localStorage.getItem(key)?.length ?? 0)) throw new DOMException('full', 'QuotaExceededError');
    setItem(key, text);
  };
  takeShares('gus', sharesOf('Gus'));
  expect(JSON.parse(localStorage['touchmove.game.a']).tokens).toEqual({ host: 'h', guest: 'g' });
});
