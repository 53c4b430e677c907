// Which seats a tab plays.

import { expect, test } from 'vitest';
import type { Profile, Status } from '../api/protocol';
import { ADA, BEN, game } from '../testing/sample-game';
import { findSeating, type Visitor } from './seating';

function between(host: Profile | null, guest: Profile | null, status: Status = 'ongoing', challenge = false) {
  const { players } = game().details;
  return {
    status,
    challenge,
    players: { host: { ...players.host, player: host }, guest: { ...players.guest, player: guest } },
  };
}

const ada = (more: Partial<Visitor> = {}): Visitor => ({
  player: { id: ADA.id, token: 'ada’s' },
  isDeviceShared: false,
  storedTokens: {},
  linkTokens: {},
  isForTwoDevices: false,
  chosenSeat: undefined,
  ...more,
});

test('a player has their seat on a device that has stored nothing, and only watches other games', () => {
  expect(findSeating(between(BEN, ADA), ada())).toMatchObject({ seats: ['guest'], tokens: { guest: 'ada’s' } });
  expect(findSeating(between(BEN, null), ada()).seats).toEqual([]);
  expect(findSeating(between(null, null), ada({ player: undefined })).seats).toEqual([]);
});

test('a challenged player has no seat until they accept, while the host has', () => {
  expect(findSeating(between(BEN, ADA, 'waiting', true), ada()).seats).toEqual([]);
  expect(findSeating(between(BEN, ADA, 'picking', true), ada()).seats).toEqual(['guest']);
  expect(findSeating(between(ADA, BEN, 'waiting', true), ada()).seats).toEqual(['host']);
});

test('on a shared device, a stored token plays only a seat that is nobody’s', () => {
  const storedTokens = { host: 'stored' };
  expect(findSeating(between(BEN, null), ada({ storedTokens })).seats).toEqual(['host']);
  expect(findSeating(between(BEN, null), ada({ storedTokens, isDeviceShared: true })).seats).toEqual([]);
  expect(findSeating(between(null, null), ada({ storedTokens, isDeviceShared: true })).seats).toEqual(['host']);
});

test('a seat link works on a shared device too', () => {
  const visitor = ada({ linkTokens: { host: 'link' }, isDeviceShared: true });
  expect(findSeating(between(BEN, null), visitor)).toMatchObject({ seats: ['host'], tokens: { host: 'link' } });
});

test('both seats are played on one board, unless the game is for two devices', () => {
  const own = between(ADA, ADA);
  expect(findSeating(own, ada({ chosenSeat: 'guest' }))).toMatchObject({ seats: ['host', 'guest'], isInTabs: false });
  expect(findSeating(own, ada({ isForTwoDevices: true }))).toMatchObject({ seats: [], isInTabs: true });
  expect(findSeating(own, ada({ isForTwoDevices: true, chosenSeat: 'guest' })).seats).toEqual(['guest']);
});
