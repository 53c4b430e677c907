// Which list a game is in, in which place, and in which words.

import { expect, test } from 'vitest';
import { summarize } from '../../live/summary';
import { gameState, summary } from '../../testing/summaries';
import { gameStatus, gameTitle, pairing, timeLeft, waitingFacts } from './game-text';
import { sortOpenGames } from './order';

test('each open game is in one list, and the most urgent move comes first', () => {
  const lists = sortOpenGames([
    summary('computer', { your_move: true, against_bot: true, created_at: 9 }),
    summary('no clock', { your_move: true }),
    summary('next week', { your_move: true, deadline: 700 }),
    summary('tonight', { your_move: true, deadline: 10 }),
    summary('one device', { your_move: true, both_seats: true, created_at: 1 }),
    summary('theirs', { created_at: 2 }),
    summary('second', { challenges_you: true, created_at: 2 }),
    summary('first', { challenges_you: true, created_at: 1 }),
  ]);
  expect(Object.values(lists).map((games) => games.map(({ id }) => id))).toEqual([
    ['tonight', 'next week', 'no clock', 'computer'],
    ['first', 'second'],
    ['theirs', 'one device'],
  ]);
});

const NOBODY = { opponent: null, opponent_name: null };

test.each([
  [{}, 'Ben', 'Ben to move'],
  [{ you: 'black' }, 'Ben', 'Your move'],
  [{ opponent_name: null, opponent: { name: null, animal: 'fox' } }, 'Fox', 'Fox to move'],
  [{ ...NOBODY, bot_level: 3 }, 'Frog', 'Frog to move'],
  [{ ...NOBODY, bot_level: 0 }, 'Snail', 'Snail to move'],
  [NOBODY, 'Opponent', 'Black to move'],
  [{ ...NOBODY, status: 'waiting' }, 'Invitation', 'Waiting for a second player…'],
  [{ status: 'waiting' }, 'Ben', 'Challenge sent'],
  [{ status: 'checkmate', result: '1-0' }, 'Ben', 'You win!'],
  [{ status: 'checkmate', result: '1-0', you: 'black' }, 'Ben', 'Ben wins'],
  [{ status: 'timeout', result: '1/2-1/2' }, 'Ben', 'Draw'],
  [{ status: 'aborted' }, 'Ben', 'Game aborted'],
  [{ status: 'aborted', declined: true }, 'Ben', 'Ben declined'],
  [{ both_seats: true, you: 'black' }, 'Ben – Ada', 'Ada to move'],
  [{ both_seats: true, opponent_name: null, status: 'resignation', result: '1-0' }, 'Ada – Player 2', 'Ada wins'],
])('%j reads "%s: %s"', (fields, title, status) => {
  const game = { ...summary('a', fields), ownName: 'Ada' };
  expect([gameTitle(game), gameStatus(game)]).toEqual([title, status]);
});

test.each([
  [{ days: 3, plies: 0 }, '3 days a move'],
  [{ days: 3, plies: 1 }, '1 move · 3 days a move'],
  [{ days: 3, plies: 4, deadline: 1 }, '2 moves'],
  [{ offers_rematch: true }, 'Rematch · No clock'],
])('the small print of a waiting %j is "%s"', (fields, facts) =>
  expect(waitingFacts(summary('a', fields))).toBe(facts),
);

test('a seat with no name is "You" in the pairing', () => expect(pairing(summary('a'))).toBe('You – Ben'));

test('only a game over days whose clock runs has time left', () => {
  const games = [{ days: 1, deadline: 36_000_000 }, { days: 1 }, { deadline: 60_000 }];
  expect(games.map((fields) => timeLeft(summary('a', fields), 0))).toEqual(['10 hours left', undefined, undefined]);
});

test.each([
  ['adjourned', 'Adjourned'],
  ['paused', 'Paused'],
])('a game that is %s says so, and waits for nobody', (hold, words) => {
  const state = gameState('g', { hold });
  const game = summarize(state, state, [], ['host']);
  expect([gameStatus(game), game.your_move]).toEqual([words, false]);
});
