// Imports each route's page, with its styles and messages, when it is first wanted.

import type { ComponentType } from 'preact';
import { BASIC_BUNDLES, onDemandRoutes, ROUTE_NAMES, type Route, type RouteName, routes } from '../routing/routes';
import { loadInTurn } from '../ui/lazy';

export type Page = ComponentType<Route['params']>;

const PAGE_IMPORTS = import.meta.glob<Page>(
  [
    '../screens/*/*Page.tsx',
    '!../screens/{clock,clubs,homework,library,member,practice,preparation,puzzles,sets,teach,tournaments,wall,weaknesses}/*',
  ],
  { import: 'default' },
);

const loadedPages = new Map<RouteName, Page>();

export const findLoadedPage = (name: RouteName): Page | undefined => loadedPages.get(name);

async function importPage(name: RouteName): Promise<Page> {
  const onDemand = name in onDemandRoutes ? await import('./on-demand-pages') : undefined;
  const file = `screens/${routes[name].page}.tsx`;
  const importFile = (onDemand?.PAGE_IMPORTS ?? PAGE_IMPORTS)[`../${file}`];
  if (!importFile) throw new Error(`There is no file ${file}.`);
  return importFile();
}

export async function loadPage(name: RouteName): Promise<Page> {
  const page = await loadInTurn(() => importPage(name), [...BASIC_BUNDLES, ...routes[name].bundles]);
  loadedPages.set(name, page);
  return page;
}

/** Loads every page but those that load on demand, so that each opens at once, even after the connection is lost. */
export async function prefetchPages(): Promise<void> {
  try {
    for (const name of ROUTE_NAMES) if (!(name in onDemandRoutes)) await loadPage(name);
  } catch {
    // The failure is handled if the user goes to a page that is missing.
  }
}
