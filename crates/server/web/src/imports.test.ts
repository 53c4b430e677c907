// Checks that folders import only from lower layers, and that no files form an import cycle.

import { expect, test } from 'vitest';
import { dependenciesOf, importsOf, SOURCE_FILES } from './testing/sources';

/** From the bottom up: a file may import from its own layer and from those before it. */
const LAYERS = [
  'styles/',
  'compat/',
  'api/protocol.ts',
  'api/game.ts',
  'storage/',
  'i18n/',
  'routing/',
  'api/',
  'ui/classes.ts',
  'pictures/',
  'player/',
  'ui/',
  'live/',
  'board/',
  'play/',
  'features/',
  'screens/',
  'app/',
  'main.tsx',
];

const layerOf = (file: string) => LAYERS.findIndex((prefix) => file.startsWith(prefix));
const imports = SOURCE_FILES.flatMap((from) => importsOf(from).map((to) => ({ from, to })));

test('static, dynamic, glob and JSON imports are all seen', () => {
  expect(imports).toContainEqual({ from: 'features/lessons/course.ts', to: 'features/lessons/lessons.json' });
  expect(imports).toContainEqual({ from: 'main.tsx', to: 'app/App.tsx' });
  expect(imports).toContainEqual({ from: 'i18n/de/index.ts', to: 'i18n/de/game.ts' });
  expect(imports).toContainEqual({ from: 'app/pages.ts', to: 'screens/home/HomePage.tsx' });
});

test('every file is in a layer', () => {
  expect(SOURCE_FILES.filter((file) => layerOf(file) < 0)).toEqual([]);
});

test('no file imports from a higher layer', () => {
  expect(imports.filter(({ from, to }) => layerOf(to) > layerOf(from))).toEqual([]);
});

test.each(['screens/', 'features/'])('no folder in %s imports another', (layer) => {
  const inside = imports.filter(({ from, to }) => from.startsWith(layer) && to.startsWith(layer));
  expect(inside.filter(({ from, to }) => from.split('/')[1] !== to.split('/')[1])).toEqual([]);
});

test('no files import each other in a cycle', () => {
  expect(SOURCE_FILES.filter((file) => dependenciesOf(file).has(file))).toEqual([]);
});
