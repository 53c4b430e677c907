// When a press changes the screen, the second tap of a double tap must not press whatever has appeared under the finger.

import { useLayoutEffect } from 'preact/hooks';

/** The usual longest gap within a double click. */
const COVER_DURATION_MS = 500;
/** A press up to this old counts as the cause of a change, since the change may have waited for the server. */
const MAX_PRESS_AGE_MS = 1000;
/** Wide enough for a finger's drift, and narrow enough to leave the next button's centre free. */
const RADIUS_PX = 32;

let lastPress: { x: number; y: number; at: number } | undefined;
let cover: HTMLElement | undefined;

addEventListener(
  'click',
  ({ detail, target, clientX, clientY }) => {
    // A press on a label is followed by a click on its field.
    if (detail === 0 && target instanceof HTMLInputElement) return;
    // A click by keyboard or screen reader has a `detail` of 0, and no coordinates. One on a dialog is on its backdrop.
    const isPress =
      detail > 0 && target instanceof Element && (target.closest('a, button, label') || target.matches('dialog'));
    lastPress = isPress ? { x: clientX, y: clientY, at: performance.now() } : undefined;
  },
  { capture: true },
);

// A double click whose button has gone would select whatever text is there instead.
addEventListener('mousedown', (event) => {
  if (event.detail > 1 && lastPress && !(event.target instanceof HTMLInputElement)) event.preventDefault();
});

function createCover({ x, y }: { x: number; y: number }): HTMLElement {
  const element = document.createElement('div');
  element.dataset.tapCover = '';
  Object.assign(element.style, {
    position: 'fixed',
    zIndex: '100',
    left: `${x - RADIUS_PX}px`,
    top: `${y - RADIUS_PX}px`,
    padding: `${RADIUS_PX}px`,
    borderRadius: '50%',
  });
  // Otherwise the focus would be lost, and a touch that outlasts the cover would still become a click.
  for (const type of ['mousedown', 'touchstart']) element.addEventListener(type, (event) => event.preventDefault());
  setTimeout(() => {
    element.remove();
    if (cover === element) cover = undefined;
  }, COVER_DURATION_MS);
  return element;
}

/** Lays an invisible cover over the last press for a moment. The rest of the screen, and the keyboard, work at once. */
function coverLastPress(): void {
  if (lastPress && performance.now() - lastPress.at <= MAX_PRESS_AGE_MS) {
    cover?.remove();
    cover = createCover(lastPress);
  }
  lastPress = undefined;
  // Nothing outside a modal dialog can lie above it, so the cover follows dialogs as they open and close.
  if (cover) ([...document.querySelectorAll('dialog[open]')].at(-1) ?? document.body).append(cover);
}

/** Whether a tap now may be the second of a double tap. */
export const isTapCovered = (): boolean => cover !== undefined;

/** Guards against a double tap when the component mounts or unmounts, and when one of `changes` changes. */
export function useDoubleTapGuard(...changes: unknown[]): void {
  useLayoutEffect(() => {
    coverLastPress();
    return coverLastPress;
  }, changes);
}
