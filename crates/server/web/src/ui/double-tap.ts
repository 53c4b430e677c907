// When a press changes the screen, the second tap of a double tap must not press whatever has appeared under the finger.

import { useLayoutEffect } from 'preact/hooks';

/** The usual longest gap within a double click. */
const COVER_DURATION_MS = 500;
/** A press up to this old counts as the cause of a change, since the change may have waited for the server. */
const MAX_PRESS_AGE_MS = 1000;
/** Wide enough for a finger's drift, and narrow enough to leave the next button's centre free. */
const RADIUS_PX = 32;

let lastPress: { x: number; y: number; at: number } | undefined;

addEventListener(
  'click',
  ({ detail, target, clientX, clientY }) => {
    // A click by keyboard or screen reader has a `detail` of 0, and no coordinates.
    const isPress = detail > 0 && target instanceof Element && target.closest('a, button');
    lastPress = isPress ? { x: clientX, y: clientY, at: performance.now() } : undefined;
  },
  { capture: true },
);

/** Lays an invisible cover over the last press for a moment. The rest of the screen, and the keyboard, work at once. */
function coverLastPress(): void {
  if (!lastPress || performance.now() - lastPress.at > MAX_PRESS_AGE_MS) return;
  const cover = document.createElement('div');
  Object.assign(cover.style, {
    position: 'fixed',
    zIndex: '100',
    left: `${lastPress.x - RADIUS_PX}px`,
    top: `${lastPress.y - RADIUS_PX}px`,
    padding: `${RADIUS_PX}px`,
    borderRadius: '50%',
  });
  // Otherwise the focus would be lost, and a touch that outlasts the cover would still become a click.
  for (const type of ['mousedown', 'touchstart']) cover.addEventListener(type, (event) => event.preventDefault());
  document.body.append(cover);
  setTimeout(() => cover.remove(), COVER_DURATION_MS);
  lastPress = undefined;
}

/** Guards against a double tap when the component mounts or unmounts, and when one of `changes` changes. */
export function useDoubleTapGuard(...changes: unknown[]): void {
  useLayoutEffect(() => {
    coverLastPress();
    return coverLastPress;
  }, changes);
}
