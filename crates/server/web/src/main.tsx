// The entry point: starts the app, and loads the page of the current route.

import '@fontsource/fraunces/latin-600.css';
import './styles/theme.css';
import './styles/controls.css';
// These three listen for input from the start, since a press on one screen matters to the next.
import './ui/audio-context';
import './ui/double-tap';
import './ui/modality';
import { render } from 'preact';
import { App } from './app/App';
import { prefetchPages } from './app/pages';
import { followRoute, hasShownPage } from './app/view';
import { language } from './i18n';
import { keepResendingMoves } from './play/resend';
import { followTheme } from './ui/theme';

/** Lets the first screen draw itself, and fetch its font and its data, before the other pages are fetched. */
const PREFETCH_DELAY_MS = 500;

document.documentElement.lang = language;
followTheme();
// `public/too-old.js` removes the root in a browser that is too old.
const root = document.getElementById('app');
if (root) {
  render(<App />, root);
  followRoute();
  hasShownPage.subscribe((hasShown) => {
    if (!hasShown) return;
    keepResendingMoves();
    setTimeout(prefetchPages, PREFETCH_DELAY_MS);
  });
}
