// The words for insights and advice.

import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { lessonFor } from '../../features/lessons/topics';
import { LANGUAGES, t } from '../../i18n';
import { acceptLabel, describeAdvice } from './advice-text';
import { describeInsight } from './insight-text';

const readCrate = (path: string) => readFileSync(new URL(`../../../../../${path}`, import.meta.url), 'utf8');
const namesIn = (source: string) => [...new Set([...source.matchAll(/=>? "(\w+)"/g)].map(([, name]) => name))].sort();
const topicsOf = (kind) => Object.keys(t.insights.deeds[kind]);

test('every code of an illegal move has a sentence', () => {
  const [illegalMoves] = readCrate('rules/src/arbiter/code.rs').split('GameOver');
  expect(topicsOf('refused').sort()).toEqual([...namesIn(illegalMoves), 'not_your_turn'].sort());
});

test('every theme that is not positional has a sentence', () => {
  const source = readCrate('engine/src/review/reason/explanation.rs').replace(/Advantage::.*=>.*/g, '');
  expect([...new Set([...topicsOf('allowed'), ...topicsOf('missed')])].sort()).toEqual(namesIn(source));
});

test('an insight counts the children in words, and an unknown topic still makes a sentence', () => {
  const say = (kind, topic, children) => describeInsight({ kind, topic, players: Array(children).fill('id') });
  expect(say('refused', 'castle_through_check', 5)).toBe('Five children tried to castle through check.');
  expect(say('allowed', 'fork', 1)).toBe('One child allowed a fork.');
  expect(say('missed', 'zugzwang', 24)).toBe('24 children missed a chance of another kind.');
  expect(['castle_through_check', 'zugzwang'].map(lessonFor)).toEqual(['castling', undefined]);
});

test.each([
  ['de', 'Ein Kind hat ein Matt übersehen.', 'Zehn Kinder haben ein Matt übersehen.'],
  ['es', 'Un niño ha pasado por alto un mate.', 'Diez niños han pasado por alto un mate.'],
  ['fr', 'Un enfant a manqué un mat.', 'Dix enfants ont manqué un mat.'],
])('in %s the verb agrees with the number', async (code, one, ten) => {
  const { insights } = await LANGUAGES[code].bundles.insights();
  expect([1, 10].map((children) => insights.sentence(children, insights.deeds.missed.mate))).toEqual([one, ten]);
});

test.each([
  [20, null, 'draw', 'The position is about level.', 'Call it a draw'],
  [-120, null, 'draw', 'Ben is better (+1.2, in pawns), but not by enough for a win.', 'Call it a draw'],
  [480, null, 'white_wins', 'Ada is winning (+4.8, in pawns).', 'Give Ada the win'],
  [null, -3, 'black_wins', 'Ben can force checkmate.', 'Give Ben the win'],
])('advice of %s centipawns and mate in %s agrees with its result', (centipawns, mate, result, sentence, label) => {
  const advice = { evaluation: { centipawns, mate }, result };
  const sides = { white: { name: 'Ada' }, black: { name: 'Ben' } };
  expect([describeAdvice(advice, sides), acceptLabel(advice, sides)]).toEqual([sentence, label]);
});
