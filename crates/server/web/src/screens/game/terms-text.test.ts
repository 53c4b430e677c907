// How a game's terms read.

import { expect, test } from 'vitest';
import type { Seat } from '../../api/protocol';
import { game, may } from '../../testing/sample-game';
import { describeAllTerms, describeNextOdds, describeOdds } from './terms-text';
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
