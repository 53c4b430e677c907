// The games to look at, and a row of their report, as they are written in the page's address.

import type { WeaknessRequest, WeaknessSource } from '../../api/protocol';
import { routes } from '../../routing/routes';

export function parseQuery(query = ''): WeaknessRequest {
  const params = new URLSearchParams(query);
  const text = (name: string) => params.get(name)?.trim() || undefined;
  return { source: { collection: text('collection'), player: text('player') }, row: text('row') ?? '' };
}

function toQuery(fields: WeaknessSource & { row?: string }): string {
  return String(new URLSearchParams(Object.entries(fields).filter(([, value]) => value)));
}

export const reportLink = (source: WeaknessSource): string => routes.weaknesses.link({ query: toQuery(source) });

export const rowLink = (view: 'games' | 'drill', { source, row }: WeaknessRequest): string =>
  routes.weaknesses.link({ view, query: toQuery({ ...source, row }) });
