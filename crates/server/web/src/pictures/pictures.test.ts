// Checks that every id has a drawing of its own, and a name that agrees with the computer's levels.

import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { ANIMALS, levelAnimal, SECRET_PICTURES, STICKERS } from './ids';
import { portrait } from './portraits';
import { SecretPicture } from './SecretPicture';
import { Sticker } from './Sticker';
import { whole } from './shapes';

const MOODS = ['calm', 'happy', 'sad', 'thinking'] as const;

/** The elements that draw something, without the groups that only move them. */
function shapesIn(node): object[] {
  if (Array.isArray(node)) return node.flatMap(shapesIn);
  if (!node) return [];
  return 'children' in node.props ? shapesIn(node.props.children) : [node.props];
}

function expectAllDifferent(pictures: unknown[]) {
  const drawings = pictures.map((picture) => JSON.stringify(shapesIn(picture)));
  expect(drawings.filter((drawing) => /^\[\]$|NaN|undefined/.test(drawing))).toEqual([]);
  expect(new Set(drawings).size).toBe(pictures.length);
}

test.each(ANIMALS)('the %s has a different face for each mood', (id) => {
  expectAllDifferent(MOODS.map((mood) => portrait(id, mood)));
});

test('each animal has a backdrop of its own', () => {
  expect(new Set(ANIMALS.map((id) => shapesIn(portrait(id, 'calm'))[0].fill)).size).toBe(ANIMALS.length);
});

test('each secret picture and each sticker has a drawing of its own', () => {
  expectAllDifferent([...SECRET_PICTURES.map((id) => SecretPicture({ id })), ...STICKERS.map((id) => Sticker({ id }))]);
});

test.each(['gryphon', 'constructor'])('the unknown id %s draws nothing', (id) => {
  expect(shapesIn([portrait(id, 'calm'), SecretPicture({ id }), Sticker({ id })])).toEqual([]);
});

test('half an outline is closed by its mirror image', () => {
  expect(whole('M0 1L2 3Q4 5 6 7C8 9 1.5 -2 0 4')).toBe(
    'M0 1L2 3Q4 5 6 7C8 9 1.5 -2 0 4C-1.5 -2,-8 9,-6 7Q-4 5,-2 3L0 1Z',
  );
});

test.each(['en', 'de', 'es', 'fr'])(
  'in %s, every picture has a name, and each level has its animal’s',
  async (code) => {
    const { animals, secretPictures, stickers } = await import(`../i18n/${code}/pictures.ts`);
    expect([animals, secretPictures, stickers].map(Object.keys)).toEqual([ANIMALS, SECRET_PICTURES, STICKERS]);

    // The English names are the engine's.
    const specs = readFileSync(new URL('../../../../engine/src/levels/specs.rs', import.meta.url), 'utf8');
    const english = [...specs.matchAll(/name: "(\w+)"/g)].map(([, name]) => name);
    const { players } = await import(`../i18n/${code}/status.ts`);
    const levels = code === 'en' ? english : players.levels.map(([name]) => name);
    expect(english.map((_, index) => animals[levelAnimal(index)])).toEqual(levels);
  },
);

test('a level that is out of range gets the nearest animal', () => {
  expect([-1, 0, 1, 14, 15].map(levelAnimal)).toEqual(['snail', 'snail', 'chick', 'dragon', 'dragon']);
});
