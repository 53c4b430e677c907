// Checks the table of routes against the released URLs, and against the pages and messages that it names.

import { parseSync, Visitor } from 'vite';
import { expect, test } from 'vitest';
import { LANGUAGES } from '../i18n';
import { dependenciesOf, findImports, loadedWith, readSource, SOURCE_FILES } from '../testing/sources';
import { BASIC_BUNDLES, matchRoute, ROUTE_NAMES, routes } from './routes';

test.each([
  ['#/', 'home', {}],
  ['#/game/a1', 'game', { id: 'a1' }],
  ['#/game/a1/b2', 'game', { id: 'a1', invite: 'b2' }],
  ['#/seat/a1/b2.c3', 'seat', { id: 'a1', tokens: 'b2.c3' }],
  ['#/who', 'who', {}],
  ['#/me', 'profile', {}],
  ['#/me/abc12-def34', 'signIn', { code: 'abc12-def34' }],
  ['#/computer', 'computer', {}],
  ['#/small', 'smallGames', {}],
  ['#/puzzles', 'puzzles', {}],
  ['#/puzzles/rated/a-1', 'puzzles', { mode: 'rated', id: 'a-1' }],
  ['#/club/k/homework/a/sheets', 'clubHomework', { club: 'k', id: 'a', view: 'sheets' }],
  ['#/club/k/solve/a', 'homework', { club: 'k', id: 'a' }],
  ['#/practice', 'practice', {}],
  ['#/repertoire', 'repertoire', {}],
  ['#/repertoire/a1/drill', 'repertoire', { id: 'a1', view: 'drill' }],
  ['#/prepare', 'prepare', {}],
  ['#/drills', 'drills', {}],
  ['#/drills/lucena', 'drills', { theme: 'lucena' }],
  ['#/learn', 'learn', {}],
  ['#/learn/rook', 'learn', { lesson: 'rook' }],
  ['#/rules', 'rules', {}],
  ['#/review/a1', 'review', { id: 'a1' }],
  ['#/pgn', 'pgnList', {}],
  ['#/pgn/12', 'pgnGame', { number: '12' }],
  ['#/pgn/12/review', 'pgnReview', { number: '12' }],
  ['#/analysis/review', 'pgnReview', {}],
  ['#/analysis', 'analysis', {}],
  ['#/library/c1/7', 'libraryGame', { collection: 'c1', number: '7' }],
  ['#/library/c1/7?ply=3', 'libraryGame', { collection: 'c1', number: '7', ply: '3' }],
  ['#/library/c1/7?moves=e2e4,c7c5', 'libraryGame', { collection: 'c1', number: '7', moves: 'e2e4,c7c5' }],
  ['#/library/c1/new', 'libraryNewGame', { collection: 'c1' }],
  ['#/library', 'library', {}],
  ['#/library/c1?text=e4', 'library', { collection: 'c1', query: 'text=e4' }],
  ['#/weaknesses', 'weaknesses', {}],
  ['#/weaknesses/drill?row=all', 'weaknesses', { view: 'drill', query: 'row=all' }],
  ['#/ratings', 'ratings', {}],
  ['#/retry', 'mistakes', {}],
  ['#/clubs', 'clubs', {}],
  ['#/join', 'join', {}],
  ['#/join/abc-def', 'join', { code: 'abc-def' }],
  ['#/club/c1', 'club', { club: 'c1' }],
  ['#/club/c1/people', 'clubPeople', { club: 'c1' }],
  ['#/club/c1/cards', 'clubCards', { club: 'c1' }],
  ['#/club/c1/tournaments', 'clubTournaments', { club: 'c1' }],
  ['#/club/c1/tournament/t2', 'tournament', { club: 'c1', id: 't2' }],
  ['#/club/c1/wall', 'clubWall', { club: 'c1' }],
  ['#/club/c1/projector', 'clubProjector', { club: 'c1' }],
  ['#/club/c1/teach', 'clubTeach', { club: 'c1' }],
  ['#/clock', 'clock', {}],
  ['#/clock/600/5', 'clock', { seconds: '600', increment: '5' }],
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
  expect([...new Set(ROUTE_NAMES.map(pageFile))].sort()).toEqual(pages.sort());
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

const lacking = (needed: string[], given: string[]) => needed.filter((name) => !given.includes(name));

test.each(ROUTE_NAMES)('the route %s lists the bundles that its page uses, and no others', (name) => {
  const [file, listed] = [pageFile(name), routes[name].bundles];
  expect(lacking(bundlesUsedBy(loadedWith(file)), listed)).toEqual([]);
  expect(lacking(listed, bundlesUsedBy([file, ...dependenciesOf(file)]))).toEqual([]);
});

/** The arguments of `lazy` and `loadInTurn`: an import, and then a list of bundles. */
const LAZY_IMPORT = /import\('(\.[^']*)'\)[^;[]*\[([^\]]*)\]/g;

const lazyParts = scripts.flatMap((file) => {
  const lists = [...readSource(file).matchAll(LAZY_IMPORT)].map((match) => match[2].match(/\w+/g) ?? []);
  return file.startsWith('i18n/')
    ? []
    : findImports(file, LAZY_IMPORT).map((part, index) => ({ part, own: lists[index] }));
});

test('a lazy part lists the bundles that it uses, unless every page that has it does', () => {
  expect(lazyParts.map(({ part }) => part)).toContain('app/Background.tsx');
  const missing = lazyParts.flatMap(({ part, own }) => {
    const hosts = ROUTE_NAMES.filter((name) => dependenciesOf(pageFile(name)).has(part));
    const isGiven = (bundle) => hosts.length > 0 && hosts.every((name) => routes[name].bundles.includes(bundle));
    return lacking(bundlesUsedBy(loadedWith(part)), own).flatMap((bundle) =>
      isGiven(bundle) ? [] : `${part}: ${bundle}`,
    );
  });
  expect(missing).toEqual([]);
});

test('no message is read before it can have been loaded', () => {
  expect(scripts.filter((file) => messageReads.get(file).some((read) => read.isAtTopLevel))).toEqual([]);
});
