// Imports each route's page, with its styles and messages, when it is first wanted.

import type { ComponentType } from 'preact';
import { loadPolyfills } from '../compat';
import { loadBundles } from '../i18n';
import { BASIC_BUNDLES, ROUTE_NAMES, type Route, type RouteName, routes } from '../routing/routes';

export type Page = ComponentType<Route['params']>;

const PAGE_IMPORTS = import.meta.glob<Page>('../screens/*/*Page.tsx', { import: 'default' });

const loadedPages = new Map<RouteName, Page>();

/**
 * Pages load one after another, and after one failure all later loads fail too, until the browser reloads.
 * Both are needed because Vite waits for a style sheet only the first time that it is asked for, so a page could
 * otherwise appear without its styles. Browsers may also cache a failed import.
 */
let lastLoad: Promise<unknown> | undefined;

async function importPage(name: RouteName): Promise<Page> {
  const { page: file, bundles } = routes[name];
  const importFile = PAGE_IMPORTS[`../screens/${file}.tsx`];
  if (!importFile) throw new Error(`There is no file screens/${file}.tsx.`);
  const [page] = await Promise.all([importFile(), loadBundles([...BASIC_BUNDLES, ...bundles])]);
  loadedPages.set(name, page);
  return page;
}

export const findLoadedPage = (name: RouteName): Page | undefined => loadedPages.get(name);

export function loadPage(name: RouteName): Promise<Page> {
  const load = (lastLoad ?? loadPolyfills()).then(() => importPage(name));
  lastLoad = load;
  return load;
}

/** Loads every page, so that each opens at once, even after the connection is lost. */
export async function prefetchPages(): Promise<void> {
  try {
    for (const name of ROUTE_NAMES) await loadPage(name);
  } catch {
    // The failure is handled if the user goes to a page that is missing.
  }
}
