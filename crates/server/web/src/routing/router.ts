// The current route, and going to another.

import { signal } from '@preact/signals';
import { matchRoute } from './routes';

export const route = signal(matchRoute(location.hash));

addEventListener('hashchange', () => {
  route.value = matchRoute(location.hash);
});

export function go(link: string): void {
  location.hash = link;
}

/** Goes to a link without leaving a step in the history. */
export function redirect(link: string): void {
  location.replace(link);
  // `hashchange` comes later, and the page that is being left must not be shown again until then.
  route.value = matchRoute(link);
}
