// The entry point: starts the app, and loads the page of the current route.

import '@fontsource/fraunces/latin-600.css';
import './styles/theme.css';
import './styles/controls.css';
// These three are imported now for their input listeners, since a press on one screen affects the next.
import './ui/audio-context';
import './ui/double-tap';
import './ui/modality';
import { render } from 'preact';
import { App } from './app/App';
import { prefetchPages } from './app/pages';
import { followRoute, hasShownPage } from './app/view';
import { language } from './i18n';
import { player, startVisit } from './player/current';
import { clearAnnouncements } from './ui/announce';
import { followTheme } from './ui/theme';

/** The other pages are fetched after this delay, so that the first one gets its font and data first. */
const PREFETCH_DELAY_MS = 500;

document.documentElement.lang = language;
followTheme();
// `public/too-old.js` removes the root in a browser that is too old.
const root = document.getElementById('app');
if (root) {
  startVisit();
  player.turn.subscribe(clearAnnouncements);
  render(<App />, root);
  void followRoute();
  hasShownPage.subscribe((hasShown) => {
    if (hasShown) setTimeout(prefetchPages, PREFETCH_DELAY_MS);
  });
}
