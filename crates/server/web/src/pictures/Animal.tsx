// An animal's portrait. The drawings are fetched on first use, to keep them out of the first load.

import { useEffect, useState } from 'preact/hooks';
import { Frame } from './Frame';
import type { Mood } from './ids';

export type { Mood };

let portraits: typeof import('./portraits') | undefined;

interface Props {
  id: string | null | undefined;
  mood?: Mood;
  /** In pixels. */
  size?: number;
  class?: string;
}

/** A grey pawn stands in for an unknown animal, and for any animal until the drawings arrive. */
export function Animal({ id, mood = 'calm', size = 32, class: className }: Props) {
  const [loaded, setLoaded] = useState(portraits);
  useEffect(() => {
    if (!id || loaded) return;
    import('./portraits').then(
      (module) => {
        portraits = module;
        setLoaded(module);
      },
      // The picture is only decoration, and the next one to be shown asks again.
      () => {},
    );
  }, [id, loaded]);

  return (
    <Frame size={size} class={className} round>
      {(id && loaded?.portrait(id, mood)) || (
        <g fill="#8885" stroke="none">
          <circle r="50" />
          <path d="M-8-10a13 13 0 1 1 16 0c9 0 9 8-1 8q0 15 10 21q6 2 5 11h-44q-1-9 5-11q10-6 10-21c-10 0-10-8-1-8" />
        </g>
      )}
    </Frame>
  );
}
