// How the page is built, and how `npm run dev` reaches a running server.

import { readFileSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { defineConfig } from 'vite';
import { OLDEST_BROWSERS } from './src/compat/browsers.ts';
import { BASIC_BUNDLES, routes } from './src/routing/routes.ts';

const CLUB_BUNDLES = ['boards', 'clock', 'club', 'homework', 'insights', 'member', 'teach', 'tournament', 'wall'];

/** What only the screens of clubs import. It stays out of the chunks that every visitor fetches. */
const CLUB_PARTS = /\/src\/(features\/club\/|api\/(clubs|meetings|tournaments)\.|live\/club)/;
const MESSAGES_FILE = /\/[a-z]{2}-(start|game|club|rest)-/;
const SHARED_PARTS = /\/src\/(api|ui|board|play|features|live|storage)\/|lucide|learn\.module/;

/** Each language's messages come in four files: for the first screen, a player's games, clubs, and the rest. */
function messagesChunk(file: string): string | undefined {
  const [, language, bundle = ''] = /\/i18n\/(\w+)\/(\w+)\.ts$/.exec(file) ?? [];
  if (!language) return undefined;
  if ([...BASIC_BUNDLES, ...routes.home.bundles].includes(bundle)) return `${language}-start`;
  if (CLUB_BUNDLES.includes(bundle)) return `${language}-club`;
  return `${language}-${['live', ...routes.game.bundles].includes(bundle) ? 'game' : 'rest'}`;
}

/**
 * Vite gives each page its own chunk. What pages share would become dozens of tiny chunks, which compress badly and
 * count against the server's limit on requests, so it is grouped here.
 * A group also takes the imports of its files, unless an earlier group has them.
 */
const CHUNK_GROUPS = [
  // The app and the first screen.
  { name: 'start', test: new RegExp(`/src/main\\.tsx$|/${routes.home.page}\\.tsx$`) },
  // These go first, since the others import from them.
  {
    debugName: 'first messages',
    name: messagesChunk,
    test: (file: string) => !!messagesChunk(file)?.endsWith('-start'),
  },
  { debugName: 'other messages', name: messagesChunk },
  // What several other screens use, which is mostly the board.
  { name: 'shared', test: (file: string) => SHARED_PARTS.test(file) && !CLUB_PARTS.test(file), minShareCount: 2 },
  // What is fetched as soon as there is a player, whichever screen is open.
  { name: 'player', test: /\/src\/(app\/Background|screens\/home\/player-parts|pictures\/portraits)\./ },
  // Screens that are small, or seldom opened without each other.
  { name: 'profile', test: /\/src\/screens\/(players|ratings)\// },
  { name: 'review', test: /\/src\/screens\/review\// },
  // With what takes a dropped file, which can then say that the server is out of reach.
  { name: 'pgn', test: /\/src\/(screens\/pgn\/|features\/pgn\/receive\.)/ },
  { name: 'game', test: /\/src\/screens\/game\// },
  { name: 'club', test: CLUB_PARTS, minShareCount: 2 },
  { name: 'wall', test: /\/src\/screens\/wall\// },
  { name: 'membership', test: /\/src\/screens\/clubs\// },
];

/** Safari has `overflow-wrap: anywhere` only from 15.4, but has this older name for it. */
const wrapAnywhere = {
  postcssPlugin: 'wrap-anywhere',
  Declaration: {
    'overflow-wrap': (declaration) => {
      if (declaration.value === 'anywhere') declaration.assign({ prop: 'word-break', value: 'break-word' });
    },
  },
};

/**
 * Chessground embeds its pieces as SVG in base64. As plain text they compress to about half the size.
 * Each becomes the fallback of a variable such as `--white-king`, by which `board/look.ts` shows another set.
 */
const pieceImages = {
  postcssPlugin: 'piece-images',
  Declaration: {
    'background-image': (declaration) => {
      const base64 = /^url\('data:image\/svg\+xml;base64,(.*)'\)$/.exec(declaration.value)?.[1];
      if (!base64) return;
      const [, role, color] = /piece\.(\w+)\.(\w+)/.exec(declaration.parent.selector);
      const svg = atob(base64).replace(/[%#]/g, encodeURIComponent);
      declaration.value = `var(--${color}-${role}, url('data:image/svg+xml,${svg}'))`;
    },
  },
};

/** Lucide gives each shape of an icon a random key, which does not compress and which a fixed list does not need. */
const iconsWithoutKeys = {
  name: 'icons-without-keys',
  transform: {
    filter: { id: /lucide-preact\/dist\/esm\/icons\// },
    handler: (code: string) => code.replace(/,\s+key: "\w+"/g, ''),
  },
};

/** Vite leaves these two files as they are, and its minifier would write syntax that `too-old.js` must not have. */
const withoutLayout = {
  name: 'without-layout',
  apply: 'build' as const,
  transformIndexHtml: { order: 'post' as const, handler: (html: string) => html.replace(/\n\s*/g, '\n') },
  writeBundle({ dir = '' }) {
    const file = join(dir, 'too-old.js');
    writeFileSync(file, readFileSync(file, 'utf8').replace(/^\s*(\/\/.*\n\s*)*/gm, ''));
  },
};

export default defineConfig({
  plugins: [iconsWithoutKeys, withoutLayout],
  // Relative addresses, so that the page also works under a path behind a proxy.
  base: './',
  build: {
    target: Object.entries(OLDEST_BROWSERS).map(([name, version]) => name + version),
    license: { fileName: 'licences.txt' },
    modulePreload: {
      polyfill: false,
      // Messages need nothing that is not there already, and each list of files adds to the first load.
      resolveDependencies: (file, needed) => (MESSAGES_FILE.test(file) ? [] : needed),
    },
    rolldownOptions: { output: { codeSplitting: { groups: CHUNK_GROUPS } } },
  },
  css: {
    // `.clock` in `players.module.css` becomes `.players_clock`, which is easy to find and which browser tests can use.
    modules: { generateScopedName: (name, file) => `${basename(file).split('.')[0]}_${name}` },
    postcss: { plugins: [wrapAnywhere, pieceImages] },
  },
  server: {
    proxy: { '/api': { target: 'http://127.0.0.1:6464', ws: true } },
  },
});
