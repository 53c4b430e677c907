// Hooks that every page uses: its title, and where the focus starts.

import { useEffect, useLayoutEffect, useRef } from 'preact/hooks';

export function useTitle(title: string): void {
  useEffect(() => {
    document.title = title;
  }, [title]);
}

/** A ref whose element takes the focus when it appears. */
export function useFocusOnMount<T extends HTMLElement>() {
  const element = useRef<T>(null);
  useLayoutEffect(() => element.current?.focus({ preventScroll: true }), []);
  return element;
}
