// Decides what is on the screen: the current route's page, or a placeholder until it has loaded.

import { effect, signal } from '@preact/signals';
import { route } from '../routing/router';
import type { Route } from '../routing/routes';
import { findLoadedPage, loadPage, type Page } from './pages';

export type View =
  { kind: 'page'; route: Route; Page: Page } | { kind: 'blank' } | { kind: 'loading' } | { kind: 'failed' };

/** The previous page stays for this long, so that a quick load shows no empty screen in between. */
const LOADING_DELAY_MS = 400;
/** On a dead connection an import hangs rather than fails. A page that arrives after this time is still shown. */
const LOAD_TIMEOUT_MS = 10_000;

export const view = signal<View>({ kind: 'blank' });

/** Becomes true when the first page is shown. From then on, the `common` messages are loaded. */
export const hasShownPage = signal(false);

function showPage(route: Route, Page: Page): void {
  view.value = { kind: 'page', route, Page };
  hasShownPage.value = true;
}

/** Returns a cancel function. After cancelling, the page still loads but is not shown. */
function loadAndShow(wanted: Route): () => void {
  let isCancelled = false;
  const showLater = (kind: 'loading' | 'failed', delayMs: number) =>
    setTimeout(() => {
      view.value = { kind };
    }, delayMs);
  const timers = hasShownPage.peek()
    ? [showLater('loading', LOADING_DELAY_MS), showLater('failed', LOAD_TIMEOUT_MS)]
    : [];
  function cancel(): void {
    isCancelled = true;
    timers.forEach(clearTimeout);
  }
  loadPage(wanted.name).then(
    (Page) => {
      if (!isCancelled) showPage(wanted, Page);
      cancel();
    },
    (error) => {
      console.error(error);
      if (!isCancelled) view.value = { kind: 'failed' };
      cancel();
    },
  );
  return cancel;
}

export function followRoute(): void {
  effect(() => {
    const wanted = route.value;
    const Page = findLoadedPage(wanted.name);
    return Page ? showPage(wanted, Page) : loadAndShow(wanted);
  });
}
