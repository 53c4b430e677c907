// Checks the table of routes against the released URLs, and against the pages and messages that it names.

import { parseSync, Visitor } from 'vite';
import { expect, test } from 'vitest';
import { LANGUAGES } from '../i18n';
import { dependenciesOf, readSource, SOURCE_FILES } from '../testing/sources';
import { BASIC_BUNDLES, matchRoute, ROUTE_NAMES, routes } from './routes';

test.each([
  ['#/', 'home', {}],
  ['#/game/a1', 'game', { id: 'a1' }],
  ['#/game/a1/b2', 'game', { id: 'a1', invite: 'b2' }],
  ['#/seat/a1/b2.c3', 'seat', { id: 'a1', tokens: 'b2.c3' }],
  ['#/computer', 'computer', {}],
  ['#/learn', 'learn', {}],
  ['#/learn/rook', 'learn', { lesson: 'rook' }],
  ['#/rules', 'rules', {}],
  ['#/review/a1', 'review', { id: 'a1' }],
  ['#/pgn', 'pgnList', {}],
  ['#/pgn/12', 'pgnGame', { number: '12' }],
  ['#/pgn/12/review', 'pgnReview', { number: '12' }],
  ['#/analysis', 'analysis', {}],
  ['#/retry', 'mistakes', {}],
])('%s is a link to the route %s', (fragment, name, params) => {
  expect(matchRoute(fragment)).toEqual({ name, params });
  expect(routes[name].link(params)).toBe(fragment);
});

test.each(['', '#', '#/nothing', '#/game/', '#/seat/a1'])('the unknown fragment "%s" leads home', (fragment) => {
  expect(matchRoute(fragment).name).toBe('home');
});

const pageFile = (name: string) => `screens/${routes[name].page}.tsx`;

test('each route has a page with a default export, and each page has a route', () => {
  const pages = SOURCE_FILES.filter((file) => /^screens\/\w+\/\w+Page\.tsx$/.test(file));
  expect(ROUTE_NAMES.map(pageFile).sort()).toEqual(pages.sort());
  expect(pages.filter((file) => !readSource(file).includes('export default function'))).toEqual([]);
});

const bundleOfKey = new Map<string, string>();
for (const [bundle, load] of Object.entries(LANGUAGES.en.bundles)) {
  for (const key of Object.keys(await load())) bundleOfKey.set(key, bundle);
}

/** Finds each `t.key` in a script, and whether it is read as soon as the script runs. */
function findMessageReads(file: string): { key: string; isAtTopLevel: boolean }[] {
  const reads = [];
  let depth = 0;
  const countDepth = ['FunctionDeclaration', 'FunctionExpression', 'ArrowFunctionExpression', 'ClassBody'].flatMap(
    (type) => [
      [type, () => depth++],
      [`${type}:exit`, () => depth--],
    ],
  );
  new Visitor({
    ...Object.fromEntries(countDepth),
    MemberExpression({ object, property, computed }) {
      if (object.name === 't' && !computed) reads.push({ key: property.name, isAtTopLevel: depth === 0 });
    },
  }).visit(parseSync(file, readSource(file)).program);
  return reads;
}

const scripts = SOURCE_FILES.filter((file) => !file.endsWith('.css'));
const messageReads = new Map(scripts.map((file) => [file, findMessageReads(file)]));

function bundlesUsedBy(files: string[]): string[] {
  const keys = files.flatMap((file) => messageReads.get(file) ?? []).map(({ key }) => key);
  return [...new Set(keys.map((key) => bundleOfKey.get(key) ?? key))]
    .filter((name) => !BASIC_BUNDLES.includes(name))
    .sort();
}

test.each(ROUTE_NAMES)('the route %s lists just the bundles that its page uses', (name) => {
  const file = pageFile(name);
  expect([...routes[name].bundles].sort()).toEqual(bundlesUsedBy([file, ...dependenciesOf(file)]));
});

test('no message is read before it can have been loaded', () => {
  expect(scripts.filter((file) => messageReads.get(file).some((read) => read.isAtTopLevel))).toEqual([]);
});
