// The keys that step through moves and variations.

import { t } from '../i18n';
import { STEP_KEYS } from '../ui/keys';
import { type Step, stepBy, switchVariation } from './steps';

/** How many moves a key steps by, or undefined for any other key. The key that repeats the last move steps by 0. */
export function stepCountForKey(key: string): number | undefined {
  const counts: Record<string, number> = { ...STEP_KEYS, ',': -1, '.': 1, [t.keys.last]: 0 };
  return counts[key];
}

/** The step that a key leads to in a game with variations, or undefined for a key that does not step. */
export function stepForKey(from: Step, key: string): Step | undefined {
  const count = stepCountForKey(key);
  const variationOffset = { ArrowUp: -1, ArrowDown: 1, [t.keys.variation]: 1 }[key];
  if (count !== undefined) return stepBy(from, count);
  return variationOffset ? switchVariation(from, variationOffset) : undefined;
}
