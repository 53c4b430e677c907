// Where a page is scrolled to when it opens. A browser keeps the last page's offset when only the fragment changes.

import { useLayoutEffect } from 'preact/hooks';

let lastStep: { from: string; to: string } | undefined;

/** Scrolls to the top, or to the link to the page that was just left. Call the result on leaving. */
export function placePage(): () => void {
  const here = location.hash;
  // Back, Forward and a reload come to a step that has been seen, whose offset the browser restores if it can.
  if (!history.state) {
    history.replaceState({ isSeen: true }, '');
    scrollTo(0, 0);
  }
  const link = lastStep?.to === here && document.querySelector(`main a[href="${CSS.escape(lastStep.from)}"]`);
  if (link && link.getBoundingClientRect().bottom > innerHeight) link.scrollIntoView({ block: 'center' });
  return () => {
    lastStep = { from: here, to: location.hash };
  };
}

export function usePlacePage(): void {
  useLayoutEffect(placePage, []);
}
