// Adding, deleting and promoting moves in a game with variations.

import { expect, test } from 'vitest';
import { buildSteps, stepAt } from '../../play/steps';
import { movesText, study } from '../../testing/studies';
import { toDraft } from './study';
import { blankGame, withMainLine, withoutBranch, withoutMove, withPath, withPromoted } from './tree';

function after(change, text: string, place: string): string {
  const { game } = study(text);
  const changed = movesText(change(game, stepAt(buildSteps(game), place.split(' '))));
  expect(movesText(game)).toBe(text);
  return changed;
}

const GAME = 'e4 (d4) e5 (c5 Nf3 (c3)) (e6) Nf3';

test('a move continues its line, follows one that is there, or starts a variation', () => {
  const game = ['e4 e5', 'e4 e5 Nf3', 'e4 c5 Nf3', 'e4 e6', 'e4 c5 c3', 'e4 c5', 'd4']
    .map((line) => line.split(' ').map((uci) => ({ uci })))
    .reduce((before, path) => withPath(before, path), blankGame({}));
  expect(movesText(game)).toBe(GAME);
});

test.each([
  [GAME, 'e4 e5', 'e4 (d4) c5 (e6) Nf3 (c3)'],
  [GAME, 'e4 c5', 'e4 (d4) e5 (e6) Nf3'],
  [GAME, 'e4 c5 Nf3', 'e4 (d4) e5 (c5 c3) (e6) Nf3'],
  [GAME, 'e4', 'd4'],
  [GAME, '', GAME],
  ['e4 e5 {A} ({B} c5) {C} Nf3', 'e4 c5', 'e4 e5 {A} {C} Nf3'],
  ['e4 e5 {A} ({B} c5) {C} Nf3', 'e4 e5', 'e4 {B} c5 {C}'],
  ['e4 (e4 e5) c5', 'e4~1', 'e4 c5'],
])('deleting in %s at %s leaves %s', (text, place, left) => {
  expect(after(withoutMove, text, place)).toBe(left);
});

test('a whole variation is deleted from any of its moves, but the main line is not', () => {
  expect(after(withoutBranch, GAME, 'e4 c5 Nf3')).toBe('e4 (d4) e5 (e6) Nf3');
  expect(after(withoutBranch, GAME, 'e4 e5')).toBe(GAME);
});

test.each([
  [GAME, 'e4 e6', 'e4 (d4) e6 (e5 Nf3) (c5 Nf3 (c3))'],
  [GAME, 'e4 c5 c3', 'e4 (d4) e5 (c5 c3 (Nf3)) (e6) Nf3'],
  ['e4 e5 $1 {A} ({B} c5 {C}) {D} Nf3', 'e4 c5', 'e4 {B} c5 {C} (e5 $1 {A} Nf3) {D}'],
  ['{A} e4 ({B} d4 ({C} c4))', 'c4', '{A} e4 ({C} c4 ({B} d4))'],
  ['{A} e4 ({B} d4)', 'd4', '{A} {B} d4 (e4)'],
])('promoting in %s at %s gives %s', (text, place, promoted) => {
  expect(after(withPromoted, text, place)).toBe(promoted);
});

test('a deep variation becomes the main line in one step', () => {
  expect(after(withMainLine, GAME, 'e4 c5 c3')).toBe('e4 (d4) c5 (e5 Nf3) (e6) c3 (Nf3)');
});

test('a draft has all of a game, with its null moves, its empty variations and its repeated tags', () => {
  const text = '{A} {B} e4 $1 $200 {C} {[%x y]} ({D} d4 0000 (d5) {E} c4) {F} ({G}) 0000';
  const tags = [
    ['Odd', '1'],
    ['Result', '1-0'],
    ['Odd', '2'],
  ];
  const whole = study(text, tags);
  expect(movesText(whole.game)).toBe(text);
  expect(toDraft({ ...whole, game: { ...whole.game, result: '0-1' } }).tags).toEqual(tags.with(1, ['Result', '0-1']));
});
