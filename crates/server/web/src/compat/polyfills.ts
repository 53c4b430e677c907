// Polyfills for the oldest supported browsers. Each feature here also needs a check in `index.ts`.

import 'core-js/modules/es.array.at.js';
import 'core-js/modules/es.array.find-last.js';
import 'core-js/modules/es.array.find-last-index.js';
import 'core-js/modules/es.object.has-own.js';
import 'core-js/modules/es.string.at-alternative.js';
import 'core-js/modules/web.structured-clone.js';
import '../styles/polyfills.css';
import dialogPolyfill from 'dialog-polyfill';

export function registerDialog(dialog: HTMLDialogElement): void {
  if (typeof dialog.showModal === 'function') return;
  dialogPolyfill.registerDialog(dialog);
  dialog.classList.add('polyfilled');
  // Unlike a browser, the polyfill does not give the focus back.
  const opener = document.activeElement;
  dialog.addEventListener('close', () => opener instanceof HTMLElement && opener.focus());
}

// On a phone, 100vh includes the part of the screen that the browser's own bars cover.
if (!CSS.supports('height', '1dvh')) {
  const { documentElement: root } = document;
  const measure = () => root.style.setProperty('--screen-height', `${root.clientHeight}px`);
  addEventListener('resize', measure);
  measure();
}
