import { expect, test } from 'vitest';

/** A folder may import those before it. The wire's types are at the bottom, and the screens at the top. */
const LAYERS = [
  ...['compat', 'api/protocol', 'api/game', 'route', 'storage', 'i18n', 'api', 'ui', 'board', 'moves', 'setup'],
  ...['game', 'computer', 'learn', 'retry', 'reader', 'analysis', 'review', 'home', 'main'],
];

const layerOf = (path) => LAYERS.find((layer) => new RegExp(`^/${layer}([/.]|$)`).test(path));

test('imports point one way', () => {
  const sources = import.meta.glob(['./**/*.{ts,tsx}', '!./**/*.test.ts'], {
    query: '?raw',
    import: 'default',
    eager: true,
  });
  const imports = Object.entries(sources).flatMap(([file, text]) =>
    [...text.matchAll(/(?:from|import) '(\.[^']*)'/g)].map(([, target]) => [
      file.slice(1),
      new URL(target, new URL(file, 'file:///')).pathname,
    ]),
  );
  const isDownward = ([from, to]) => layerOf(to) && LAYERS.indexOf(layerOf(to)) <= LAYERS.indexOf(layerOf(from));
  expect(imports.length).toBeGreaterThan(100);
  expect(imports.filter((pair) => !isDownward(pair))).toEqual([]);
});
