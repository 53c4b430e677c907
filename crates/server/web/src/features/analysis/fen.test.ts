// Editing the castling rights of a FEN.

import { expect, test } from 'vitest';
import { castlingWings, parseFields, withRight } from './fen';

const CHESS960 = '1rk2r2/8/8/8/8/8/8/1RK2R2 w FBf - 0 1';

test('a castling right given as a rook’s file is shown and removed as kingside or queenside', () => {
  expect(castlingWings(CHESS960)).toBe('KQk');
  expect(parseFields(withRight(CHESS960, 'K', false)).rights).toBe('Bf');
  expect(castlingWings(withRight(CHESS960, 'q', true))).toBe('QKkq');
});
