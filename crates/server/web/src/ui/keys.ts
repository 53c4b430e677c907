// Keyboard shortcuts that work anywhere on a screen.

import { useEffect, useRef } from 'preact/hooks';

/** How many moves each key steps by. */
export const STEP_KEYS: Record<string, number> = { ArrowLeft: -1, ArrowRight: 1, Home: -Infinity, End: Infinity };

/** Handles keys that are pressed outside any field, dialog or board. `onKey` returns whether it used the key. */
export function useGlobalKeys(onKey: (key: string) => boolean): void {
  const latest = useRef(onKey);
  latest.current = onKey;
  useEffect(() => {
    function onKeyDown(event: KeyboardEvent): void {
      const isTaken = (event.target as Element).closest('input, select, textarea, dialog, [role=dialog], [role=grid]');
      if (!isTaken && !event.altKey && !event.metaKey && !event.ctrlKey && latest.current(event.key))
        event.preventDefault();
    }
    addEventListener('keydown', onKeyDown);
    return () => removeEventListener('keydown', onKeyDown);
  }, []);
}
