// Checks that styles are scoped: a class belongs to one CSS module, and only this folder has global rules.

import { readdirSync, readFileSync } from 'node:fs';
import { posix } from 'node:path';
import { generate, parse, walk } from 'css-tree';
import { expect, test } from 'vitest';
import { readSource, SOURCE_FILES } from '../testing/sources';

const sheets = SOURCE_FILES.filter((file) => file.endsWith('.css'));
const scripts = SOURCE_FILES.filter((file) => !file.endsWith('.css'));
const modules = sheets.filter((file) => file.endsWith('.module.css'));
const globalSheets = sheets.filter((file) => !modules.includes(file));

/** Every selector of a sheet as text, except the steps of animations. */
function selectorsOf(file: string): string[] {
  const selectors = [];
  walk(parse(readSource(file)), (node) => {
    if (node.type === 'Atrule' && node.name === 'keyframes') return walk.skip;
    if (node.type === 'Rule') selectors.push(...node.prelude.children.map(generate));
  });
  return selectors;
}

const GLOBAL_PART = /:global\([^)]*\)/g;
const classesIn = (selector: string) => [...selector.matchAll(/\.([a-z][\w-]*)/gi)].map(([, name]) => name);
const ownClassesIn = (selector: string) => classesIn(selector.replace(GLOBAL_PART, ''));
const classesBySheet = new Map(sheets.map((file) => [file, new Set(selectorsOf(file).flatMap(ownClassesIn))]));
const scopeOf = (file: string) => posix.basename(file, '.module.css');

const globalClasses = new Set(globalSheets.flatMap((file) => [...classesBySheet.get(file)]));

/** Each `styles.name` in a script, or `styles[…]`, which has no name. */
const uses = scripts.flatMap((script) => {
  const source = readSource(script);
  return [...source.matchAll(/import (\w+) from '(.*\.module\.css)'/g)].flatMap(([, alias, path]) => {
    const sheet = posix.join(posix.dirname(script), path);
    const reads = source.matchAll(new RegExp(`(?<![\\w/.])${alias}(?:\\.(\\w+)|\\[)`, 'g'));
    return [...reads].map(([, name]) => ({ script, sheet, name }));
  });
});

test('every style sheet outside this folder is a CSS module with a name of its own', () => {
  expect(globalSheets.filter((file) => !file.startsWith('styles/'))).toEqual([]);
  expect(modules.map(scopeOf)).toEqual([...new Set(modules.map(scopeOf))]);
});

test('every selector in a module has a class of that module, and takes other classes only from the global sheets', () => {
  const selectors = modules.flatMap(selectorsOf);
  expect(selectors.length).toBeGreaterThan(100);
  expect(selectors.filter((selector) => ownClassesIn(selector).length === 0)).toEqual([]);
  const borrowed = selectors.flatMap((selector) => selector.match(GLOBAL_PART) ?? []).flatMap(classesIn);
  expect(borrowed.filter((name) => !globalClasses.has(name))).toEqual([]);
});

test('every class that a component takes from a module is defined there', () => {
  expect(uses.length).toBeGreaterThan(100);
  expect(uses.filter(({ sheet, name }) => name && !classesBySheet.get(sheet).has(name))).toEqual([]);
});

test('every class of a module is used, unless a component picks from that module by a variable', () => {
  const isUsed = (sheet: string, name: string) =>
    uses.some((use) => use.sheet === sheet && (use.name ?? name) === name);
  const unused = modules.flatMap((sheet) =>
    [...classesBySheet.get(sheet)].filter((name) => !isUsed(sheet, name)).map((name) => `${sheet}: ${name}`),
  );
  expect(unused).toEqual([]);
});

test('every class that a component gives as plain text is global', () => {
  const literals = scripts.flatMap((file) => [...readSource(file).matchAll(/class(?:="|=\{classes\(')([^"']*)/g)]);
  expect(literals.flatMap(([, names]) => names.split(' ')).filter((name) => !globalClasses.has(name))).toEqual([]);
});

test('every scoped class that a browser test selects exists', () => {
  const folder = new URL('../../e2e/', import.meta.url);
  const specs = readdirSync(folder).map((name) => readFileSync(new URL(name, folder), 'utf8'));
  const scoped = modules.flatMap((sheet) => [...classesBySheet.get(sheet)].map((name) => `${scopeOf(sheet)}_${name}`));
  const selected = [...specs.join().matchAll(/(?<=[ '`(\w][./])[A-Za-z]+_[a-z][A-Za-z]*(?=[ '`/.:,)[])/g)].map(
    ([name]) => name,
  );
  expect(selected.length).toBeGreaterThan(20);
  expect(selected.filter((name) => !scoped.includes(name))).toEqual([]);
});
