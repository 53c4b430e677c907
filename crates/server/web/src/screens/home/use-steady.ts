// Keeps a list from changing under a finger.

import { signal } from '@preact/signals';
import { useRef } from 'preact/hooks';

/** Long enough for the click that follows a release, and for a tap that follows a scroll. */
const SETTLE_MS = 700;

const isHandled = signal(false);
let isPressed = false;
let timer: ReturnType<typeof setTimeout> | undefined;

function settleLater(): void {
  clearTimeout(timer);
  timer = setTimeout(() => {
    isHandled.value = isPressed;
  }, SETTLE_MS);
}

function press(): void {
  isPressed = isHandled.value = true;
}

function release(): void {
  isPressed = false;
  settleLater();
}

addEventListener('pointerdown', press, { capture: true });
// A touch that becomes a scroll is cancelled, and holds the screen for as long as that scroll glides on.
addEventListener('scroll', settleLater, { capture: true });
// A press that opens a menu or another window gets no `pointerup`.
for (const type of ['pointerup', 'pointercancel', 'contextmenu', 'change']) {
  addEventListener(type, release, { capture: true });
}
addEventListener('blur', release);
// The press that led to this screen is over, and what it shows must not wait for it.
addEventListener('hashchange', () => {
  isHandled.value = false;
});

/** The value, except that a change waits until the screen is let go. The first value that is defined never waits. */
export function useSteady<T>(value: T): T {
  const shown = useRef(value);
  if (!isHandled.value || shown.current === undefined) shown.current = value;
  return shown.current;
}
