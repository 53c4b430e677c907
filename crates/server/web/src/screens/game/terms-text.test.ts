// How a game's terms read.

import { expect, test } from 'vitest';
import type { Seat } from '../../api/protocol';
import { board } from '../../testing/fakes';
import { game, may } from '../../testing/sample-game';
import { describeAllTerms, describeNextOdds, describeOdds, mayLackOdds } from './terms-text';
import { longTimeText } from './text';

test('odds are told from the reader’s side, whether pieces are named by square or by kind', () => {
  const handicap = { host: ['f2', 'h1', 'queen', 'rook'], guest: [] };
  const { details, standing } = game('', { may: may({}, { hints: true, free_takebacks: true }) }, { handicap });
  const toldTo = (seats: Seat[]) => describeOdds(details, standing, seats).join(' ');
  expect(toldTo(['host'])).toBe('You play without the queen, 2 rooks and a pawn. Ben has hints and free takebacks.');
  expect(toldTo(['guest'])).toBe('Ada plays without the queen, 2 rooks and a pawn. You have hints and free takebacks.');
  expect(toldTo(['host', 'guest'])).toMatch(/^Ada plays .* Ben has /);
});

test('an invitation tells the guest all its terms, and promises no even start for odds that are remembered', () => {
  const { details, standing } = game('', { status: 'waiting' }, { days: 3, chess960: true, tuned: true });
  expect(describeAllTerms(details, standing, ['guest'])).toEqual([
    '3 days a move',
    'You play Black',
    'Chess960',
    'The odds tune themselves, from where the two of you left them.',
  ]);
});

test('an invitation names the pieces once the guest’s own odds are known, and a challenge has its own', () => {
  const { details, standing } = game('', { status: 'waiting' }, { tuned: true });
  const recalled = { host: ['queen'], guest: [] };
  expect(describeOdds(details, standing, ['guest'], recalled)[0]).toBe('Ada plays without the queen.');
  expect(describeOdds({ ...details, challenge: true }, standing, ['guest'])[0]).toMatch(/^Nobody gives up/);
});

test('remembered odds are offered only before the first move of a plain first game on one device', () => {
  const start = board('rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w');
  const both: Seat[] = ['host', 'guest'];
  expect(mayLackOdds(game('', {}, { start }), both)).toBe(true);
  expect(mayLackOdds(game('', {}, { start }), ['host'])).toBe(false);
  expect(mayLackOdds(game('e2e4', {}, { start }), both)).toBe(false);
  for (const change of [{ tuned: true }, { previous: 'f' }, { start: board('4k3/8/8/8/8/8/P7/4K3 w') }]) {
    expect(mayLackOdds(game('', {}, { start, ...change }), both)).toBe(false);
  }
});

test('the next odds are told after a result, but not after an aborted game', () => {
  const { details, standing } = game('', { status: 'checkmate' }, { next_handicap: { host: [], guest: ['knight'] } });
  expect(describeNextOdds(details, standing, ['host'])).toBe('Next game: Ben plays without a knight.');
  expect(describeNextOdds(details, { ...standing, status: 'aborted' }, ['host'])).toBeUndefined();
});

test.each([
  [72 * 60, '3 days'],
  [72 * 60 - 1, '2 days 23 hours'],
  [24 * 60 + 59, '1 day'],
  [24 * 60 - 1, '23 hours 59 minutes'],
  [0.5, '0 minutes'],
])('%d minutes left in a game over days read "%s"', (minutes, text) => {
  expect(longTimeText(minutes * 60_000, 'long')).toBe(text);
});
