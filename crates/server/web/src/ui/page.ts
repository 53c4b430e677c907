// Hooks that every page uses: its title, and where the focus starts.

import { effect, signal } from '@preact/signals';
import { useEffect, useLayoutEffect, useRef } from 'preact/hooks';

/** Stands before every page's title, such as the count of the games that wait. */
export const titlePrefix = signal('');

export function useTitle(title: string): void {
  const showTitle = () => {
    document.title = titlePrefix.value + title;
  };
  useEffect(() => effect(showTitle), [title]);
}

/** A ref whose element takes the focus when it appears. */
export function useFocusOnMount<T extends HTMLElement>() {
  const element = useRef<T>(null);
  useLayoutEffect(() => element.current?.focus({ preventScroll: true }), []);
  return element;
}
