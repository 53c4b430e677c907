// Verifying the hidden pawns against the server's commitment.

import { createHash } from 'node:crypto';
import { expect, test } from 'vitest';
import { verifyReveal } from './fairness';

const sha256Hex = (text) => createHash('sha256').update(text).digest('hex');
const hands = { commitment: sha256Hex('left:abc'), white_in: 'left', nonce: 'abc', picked: 'left' };

test('an honest reveal is verified only if the commitment was seen before the pick', () => {
  expect(verifyReveal(hands, 'white', hands.commitment)).toBe('fair');
  expect(verifyReveal(hands, 'white', undefined)).toBe('unseen');
});

test('a commitment that is swapped along with the pawns is caught', () => {
  expect(verifyReveal(hands, 'white', sha256Hex('right:abc'))).toBe('unfair');
});

test('a colour that does not follow from the pick is caught', () => {
  expect(verifyReveal(hands, 'black', hands.commitment)).toBe('unfair');
});
