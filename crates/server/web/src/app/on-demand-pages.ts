// The imports of the pages that load on demand. Even the names of their files would make the first load too large.

import type { ComponentType } from 'preact';
import type { Route } from '../routing/routes';

export const PAGE_IMPORTS = import.meta.glob<ComponentType<Route['params']>>(
  '../screens/{clock,clubs,homework,library,member,practice,preparation,puzzles,sets,teach,tournaments,wall,weaknesses}/*Page.tsx',
  { import: 'default' },
);
