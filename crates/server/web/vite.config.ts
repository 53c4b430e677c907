import { defineConfig } from 'vite';

export default defineConfig({
  // Relative addresses, so that the page also works under a path behind a proxy.
  base: './',
  build: {
    license: { fileName: 'licences.txt' },
    modulePreload: { polyfill: false },
  },
  server: {
    proxy: { '/api': { target: 'http://127.0.0.1:6464', ws: true } },
  },
});
