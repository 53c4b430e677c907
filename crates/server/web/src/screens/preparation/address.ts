// The choices on these screens are kept in the address, so that they survive a reload and going back.

import { route } from '../../routing/router';

type Fields = Record<string, string | string[] | undefined>;

/** A component that calls it is drawn again when the address changes. */
export function currentQuery(): URLSearchParams {
  void route.value;
  return new URLSearchParams(location.hash.split(/\?(.*)/)[1]);
}

/** The current address with these fields replaced. An empty one is left out. */
export function addressWith(fields: Fields): string {
  const query = currentQuery();
  for (const [name, value] of Object.entries(fields)) {
    query.delete(name);
    for (const item of Array.isArray(value) ? value : value ? [value] : []) query.append(name, item);
  }
  return [location.hash.split('?')[0], String(query)].filter(Boolean).join('?');
}
