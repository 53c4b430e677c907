// Checks each translation against English, for what the compiler cannot see.

import { expect, test } from 'vitest';
import { LANGUAGES } from '.';

const loadAllBundles = (code) => Promise.all(Object.values(LANGUAGES[code].bundles).map((load) => load()));

async function loadCatalogue(code) {
  return Object.assign({ loadFailure: LANGUAGES[code].loadFailure }, ...(await loadAllBundles(code)));
}

/** The levels' English names and descriptions come from the server. */
const ONLY_IN_TRANSLATIONS = /^\.players\.levels/;

function messages(part, path = '') {
  if (typeof part !== 'object') return ONLY_IN_TRANSLATIONS.test(path) ? [] : [[path, part]];
  return Object.entries(part).flatMap(([key, value]) => messages(value, `${path}.${key}`));
}

const originals = new Map(messages(await loadCatalogue('en')));
const shape = (message) => (typeof message === 'function' ? `takes ${message.length}` : message && typeof message);
const shapes = (all) => Object.fromEntries([...all].map(([path, message]) => [path, shape(message)]));
const hasSentence = (message) => /[a-z]{3,} [a-z]{3,}/i.test(String(message).replace(/return|const|\$\{.*?\}/g, ''));

const codes = Object.keys(LANGUAGES);

test.each(codes)('no two bundles in %s export the same name, since all are merged into `t`', async (code) => {
  const names = (await loadAllBundles(code)).flatMap(Object.keys);
  expect(names.filter((name, index) => names.indexOf(name) < index)).toEqual([]);
});

test.each(codes.filter((code) => code !== 'en'))('%s has every message, and none is left in English', async (code) => {
  const catalogue = await loadCatalogue(code);
  const translated = messages(catalogue);
  expect(shapes(translated)).toEqual(shapes(originals));
  const copies = translated.filter(([path, message]) => String(message) === String(originals.get(path)));
  expect(copies.filter(([, message]) => hasSentence(message)).map(([path]) => path)).toEqual([]);
});

test.each(codes)('%s gives no key and no typed command two meanings', async (code) => {
  const { keys, letters, commands } = await loadCatalogue(code);
  for (const words of [{ ...keys, ...letters }, commands].map(Object.values)) {
    expect(words).toEqual([...new Set(words)]);
    expect(words.filter((word) => !/^\p{Ll}+$/u.test(word))).toEqual([]);
  }
});
