// How the page is built, and how `npm run dev` reaches a running server.

import { basename } from 'node:path';
import { defineConfig } from 'vite';
import { OLDEST_BROWSERS } from './src/compat/browsers.ts';

export default defineConfig({
  // Relative addresses, so that the page also works under a path behind a proxy.
  base: './',
  build: {
    target: Object.entries(OLDEST_BROWSERS).map(([name, version]) => name + version),
    license: { fileName: 'licences.txt' },
    modulePreload: { polyfill: false },
  },
  css: {
    // `.clock` in `players.module.css` becomes `.players_clock`, which is easy to find and which browser tests can use.
    modules: { generateScopedName: (name, file) => `${basename(file).split('.')[0]}_${name}` },
    postcss: {
      plugins: [
        {
          // Safari has `overflow-wrap: anywhere` only from 15.4, and this older name for it.
          postcssPlugin: 'wrap-anywhere',
          Declaration: {
            'overflow-wrap': (declaration) => {
              if (declaration.value === 'anywhere') declaration.assign({ prop: 'word-break', value: 'break-word' });
            },
          },
        },
      ],
    },
  },
  server: {
    proxy: { '/api': { target: 'http://127.0.0.1:6464', ws: true } },
  },
});
