// The text of scores and endings.

import { expect, test } from 'vitest';
import { seatLabel } from '../../play/status-text';
import { ADA, game } from '../../testing/sample-game';
import { describeEnding, describeStatus, scoreText } from './text';

test('a half point is written as ½', () => {
  expect([0, 0.5, 2, 2.5].map(scoreText)).toEqual(['0', '½', '2', '2½']);
});

test('a timeout that is a draw says why', () => {
  const details = { players: { host: { name: 'Ada', color: 'white' }, guest: { name: null, color: 'black' } } };
  expect(describeEnding(details, { status: 'timeout', winner: null, ended_by: 'white', obstacle: 'material' })).toBe(
    'Ada ran out of time. But Black has too little left to give checkmate.',
  );
});

test('a player without a name goes by their animal, and a full name is not cut', () => {
  const { details } = game();
  const { host, guest } = details.players;
  Object.assign(host, { name: null, player: { ...ADA, name: null } });
  guest.name = 'A name of many more letters';
  expect(seatLabel(details, ['guest'], 'host')).toBe('Fox');
  expect(seatLabel(details, ['host'], 'host')).toBe('You');
  expect(seatLabel(details, ['host'], 'guest')).toBe(guest.name);
  Object.assign(guest, { name: null, player: host.player });
  expect([seatLabel(details, ['host', 'guest'], 'host'), seatLabel(details, ['host', 'guest'], 'guest')]).toEqual([
    'Fox',
    'Player 2',
  ]);
});

test('a challenge does not wait for a second player', () => {
  const { details, standing } = game('', { status: 'waiting' }, { challenge: true });
  expect(describeStatus(details, standing, ['host'])).toBe('The challenge has no answer yet.');
});
