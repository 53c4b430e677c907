// Puts an animal's portrait together. This file and its imports are the chunk that `Animal` fetches.

import { type Drawing, faceFor, pawOnChin } from './face';
import type { AnimalId, Mood } from './ids';
import { LEVEL_DRAWINGS } from './level-animals';
import { OTHER_DRAWINGS } from './other-animals';
import { moved, type Shapes, spot } from './shapes';

const DRAWINGS = new Map<string, Drawing>(
  Object.entries({ ...LEVEL_DRAWINGS, ...OTHER_DRAWINGS } satisfies Record<AnimalId, Drawing>),
);

/** At 32 pixels, the way that the head is held says more than the eyes do. */
const POSES: Record<Mood, string> = {
  calm: 'rotate(0)',
  happy: 'rotate(6 0 15)',
  sad: 'translate(0 3)',
  thinking: 'rotate(-7 0 15)',
};

/** Nothing, for an id that has no drawing. */
export function portrait(id: string, mood: Mood): Shapes {
  const drawing = DRAWINGS.get(id);
  if (!drawing) return undefined;
  const { backdrop, body, head, paw } = drawing;
  return [
    spot(backdrop, 0, 0, 51),
    body,
    moved(POSES[mood], head(faceFor(mood))),
    mood === 'thinking' && paw && pawOnChin(paw),
  ];
}
