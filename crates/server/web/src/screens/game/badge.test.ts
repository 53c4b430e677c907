// Which games earn a badge.

import { expect, test } from 'vitest';
import { board } from '../../testing/fakes';
import { game } from '../../testing/sample-game';
import { beatenLevel } from './badge';

const START = 'rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1';

function beaten({ fen = START, level = 0, standing = {}, seats = ['host'], small_game = undefined } = {}) {
  const details = { start: board(fen), small_game, bot: { level, odds: null, suggested_level: null } };
  return beatenLevel(game('', { status: 'checkmate', winner: 'white', ...standing }, details), seats);
}

test('a win from a full board earns the level’s badge, in Chess960 too', () => {
  expect([beaten(), beaten({ level: 7, fen: 'bbqnnrkr/pppppppp/8/8/8/8/PPPPPPPP/BBQNNRKR w HFhf - 0 1' })]).toEqual([
    0, 7,
  ]);
});

test.each([
  ['a loss', { standing: { winner: 'black' } }],
  ['a draw', { standing: { winner: null } }],
  ['watching', { seats: [] }],
  ['an engine', { level: null }],
  ['odds', { fen: START.replace('rnbq', 'rnb1') }],
  ['a set position', { fen: 'rnbqkbnr/ppppp2p/5p2/6p1/3PP3/8/PPP2PPP/RNBQKBNR w KQkq - 0 3' }],
  ['a small game', { small_game: 'first_check' }],
  ['a chosen opening', { standing: { opening: {} } }],
])('%s earns none', (_, change) => {
  expect(beaten(change)).toBeUndefined();
});
