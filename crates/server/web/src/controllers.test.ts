// Keeps the controllers apart from the browser: they reach it only through the ports that they are given.

import { posix } from 'node:path';
import { expect, test } from 'vitest';
import { readSource, SOURCE_FILES } from './testing/sources';

const CONTROLLERS = SOURCE_FILES.filter((file) => file.endsWith('controller.ts'));

/** The network, storage, navigation, sounds and announcements, and any component. */
const BROWSER_CODE = /^(api\/(http|connection)\.ts|storage\/|routing\/|ui\/)|\.tsx$/;

/** What runs when a file is imported. Messages are not followed: choosing their language reads the storage. */
function runtimeDependenciesOf(file: string): string[] {
  const found = new Set([file]);
  for (const next of found) {
    if (next.startsWith('i18n/')) continue;
    for (const [, specifier = ''] of readSource(next).matchAll(/^import (?!type )[^;]*?'(\.[^']*)';/gm)) {
      const path = posix.join(posix.dirname(next), specifier);
      const candidates = [`${path}.ts`, `${path}.tsx`, `${path}/index.ts`];
      for (const imported of candidates) if (SOURCE_FILES.includes(imported)) found.add(imported);
    }
  }
  return [...found];
}

test('browser code is recognised through an indirect import', () => {
  expect(CONTROLLERS).toContain('screens/game/controller.ts');
  const dependencies = runtimeDependenciesOf('screens/game/browser-ports.ts');
  expect(dependencies.filter((file) => BROWSER_CODE.test(file))).toContain('ui/sound.ts');
});

test.each(CONTROLLERS)('%s imports no browser code', (controller) => {
  expect(runtimeDependenciesOf(controller).filter((file) => BROWSER_CODE.test(file))).toEqual([]);
});
