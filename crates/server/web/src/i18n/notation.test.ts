import { expect, test } from 'vitest';
import * as german from './de';
import * as spanish from './es';
import * as french from './fr';
import { withEnglishWords } from './notation';

test.each([
  [german, 'Läufer schlagt c3', 'bishop takes c3'],
  [spanish, 'caballo a f3', 'knight to f3'],
  [spanish, 'A c4', 'A c4'],
  [spanish, 'e8=A', 'e8=A'],
  [french, 'tour a en d1', 'rook a to d1'],
  [french, 'de5', 'de5'],
])('only words are translated, never the letters of a move: %#', ({ moveWords }, typed, read) => {
  expect(withEnglishWords(typed, moveWords)).toBe(read);
});
