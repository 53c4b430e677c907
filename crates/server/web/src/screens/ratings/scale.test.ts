// The vertical axis of the rating's graph.

import { expect, test } from 'vitest';
import { gridLines } from './scale';

test.each([
  ['a rating that has not moved', [1500, 1500], [1500, 1510]],
  ['a first win', [1500, 1662.3], [1500, 1550, 1600, 1650, 1700]],
  ['a long career', [1500, 480, 2950], [0, 1000, 2000, 3000]],
])('the lines enclose %s', (_, ratings, lines) => expect(gridLines(ratings)).toEqual(lines));
