// Hooks for components that change as time passes.

import { useEffect, useState } from 'preact/hooks';

/** Re-renders the component at this interval. With `undefined`, the timer is off. */
export function useRerenderEvery(intervalMs: number | undefined): void {
  const [, setTicks] = useState(0);
  useEffect(() => {
    if (!intervalMs) return;
    const timer = setInterval(() => setTicks((ticks) => ticks + 1), intervalMs);
    return () => clearInterval(timer);
  }, [intervalMs]);
}

/** Whether the condition holds, and has done so for this long. */
export function useHeldFor(condition: boolean, ms: number): boolean {
  const [hasHeld, setHasHeld] = useState(false);
  useEffect(() => {
    setHasHeld(false);
    if (!condition) return;
    const timer = setTimeout(() => setHasHeld(true), ms);
    return () => clearTimeout(timer);
  }, [condition, ms]);
  return condition && hasHeld;
}
