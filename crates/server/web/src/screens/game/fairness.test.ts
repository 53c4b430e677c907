import { createHash } from 'node:crypto';
import { expect, test } from 'vitest';
import { checkHands } from './fairness';

const seal = (text) => createHash('sha256').update(text).digest('hex');
const hands = { commitment: seal('left:abc'), white_in: 'left', nonce: 'abc', picked: 'left' };

test('an honest reveal is fair only to one who saw the seal beforehand', () => {
  expect(checkHands(hands, 'white', hands.commitment)).toBe('fair');
  expect(checkHands(hands, 'white', undefined)).toBe('unseen');
});

test('a seal that is swapped along with the pawns is caught', () => {
  expect(checkHands(hands, 'white', seal('right:abc'))).toBe('unfair');
});

test('a colour that does not follow from the pick is caught', () => {
  expect(checkHands(hands, 'black', hands.commitment)).toBe('unfair');
});
