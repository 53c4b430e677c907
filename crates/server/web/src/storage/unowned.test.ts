// What counts as work that needs a player, and taking it over into a storage that is full or already has some.

import { beforeEach, expect, test, vi } from 'vitest';
import { fakeStorage } from '../testing/players';
import { progress } from './progress';
import { browserStorage, playerStorage, setStorageOwner, storageOf, storedSignal } from './safe-storage';
import { hasUnownedWork, takeOver } from './unowned';

const store = (values: object) => vi.stubGlobal('localStorage', fakeStorage(values));

beforeEach(() => {
  browserStorage.clear();
  setStorageOwner(undefined);
});

test('settings and a watched game need no player, and a solved exercise does', () => {
  store({ name: 'Ada', setup: {}, lessons: {}, 'game.a1': { id: 'a1', tokens: {} }, 'player.ben.retry.a': 'solved' });
  expect(hasUnownedWork()).toBe(false);
  progress.add('lesson.rook.0', true);
  expect(hasUnownedWork()).toBe(true);
});

test('each player has their own settings', () => {
  store({ opponent: 4 });
  const opponent = storedSignal('opponent', 1);
  takeOver('ada');
  const levelOf = (id: string) => {
    setStorageOwner(id);
    return opponent.value;
  };
  expect(['ada', 'ben'].map(levelOf)).toEqual([4, 1]);
});

test('what the player already has stays, and the seats of one game are joined', () => {
  store({
    'retry.a': { misses: 0 },
    'game.a1': { id: 'a1', tokens: { host: 'h1' }, invite: 'i1' },
    'player.ada.retry.a': 'solved',
    'player.ada.game.a1': { id: 'a1', tokens: { guest: 'g1' } },
  });
  takeOver('ada');
  setStorageOwner('ada');
  expect(playerStorage.read('retry.a')).toBe('solved');
  expect(playerStorage.read('game.a1')).toEqual({ id: 'a1', tokens: { host: 'h1', guest: 'g1' }, invite: 'i1' });
});

test('a full storage keeps the originals, and damaged values do not stop the rest', () => {
  store({ lessons: { rook: 3, pawn: null }, 'game.a0': 7, 'game.a1': { id: 'a1', tokens: { host: 'h1' } } });
  localStorage.setItem = () => {
    throw new DOMException('full', 'QuotaExceededError');
  };
  takeOver('ada');
  expect(storageOf('ada').read('game.a1')).toMatchObject({ tokens: { host: 'h1' } });
  expect(Object.keys(localStorage)).toContain('touchmove.game.a1');
});
