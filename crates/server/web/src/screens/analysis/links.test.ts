// Links to positions.

import { expect, test } from 'vitest';
import { STANDARD_FEN } from '../../features/analysis/fen';
import { buildSteps } from '../../play/steps';
import { matchRoute } from '../../routing/routes';
import { study } from '../../testing/studies';
import { gameLink, parseBoardQuery, positionLink } from './links';

test('a move of the main line is linked by its number, and one of a variation by its moves', () => {
  const links = buildSteps(study('e2e4 (e2e4 0000) e7e5').game).all.map((step) =>
    gameLink({ collection: 'c', number: 7 }, step),
  );
  expect(links.map((link) => link.replace('#/library/c/7', ''))).toEqual([
    '',
    '?ply=1',
    '?moves=e2e4~1',
    '?moves=e2e4~1,0000',
    '?ply=2',
  ]);
  expect(links.slice(3).map(parseBoardQuery)).toEqual([{ moves: ['e2e4~1', '0000'] }, { ply: 2 }]);
});

test.each([
  { fen: STANDARD_FEN, chess960: false, moves: ['e2e4', 'e7e5'] },
  { fen: '1rk2r2/8/8/8/8/8/8/1RK2R2 w FBf - 0 1', chess960: true, moves: [] },
])('a link holds the position $fen', (line) => {
  const link = positionLink(line);
  expect([matchRoute(link).name, parseBoardQuery(link).line, encodeURI(link)]).toEqual(['analysis', line, link]);
});

test('a link may name the side to face', () => {
  const links = ['?ply=3&side=black', '?side=white', '?side=up'].map((query) => `#/library/c/7${query}`);
  expect(links.map(parseBoardQuery)).toEqual([{ ply: 3, side: 'black' }, { side: 'white' }, {}]);
  expect(links.map((link) => matchRoute(link).name)).toEqual(Array(3).fill('libraryGame'));
});
