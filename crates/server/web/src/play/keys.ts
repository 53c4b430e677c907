import { t } from '../i18n';
import { STEP_KEYS } from '../ui/keys';
import { type Step, stepBy, switchVariation } from './steps';

/** How many moves a key steps by, if it does. The key that repeats a move steps by none. */
export const stepCountForKey = (key: string): number | undefined =>
  STEP_KEYS[key] ?? { ',': -1, '.': 1, [t.keys.last]: 0 }[key];

/** Where a key leads in a game with variations, if it is one of those that step. */
export function stepForKey(from: Step, key: string): Step | undefined {
  const count = stepCountForKey(key);
  const variationOffset = { ArrowUp: -1, ArrowDown: 1, [t.keys.variation]: 1 }[key];
  if (count !== undefined) return stepBy(from, count);
  return variationOffset ? switchVariation(from, variationOffset) : undefined;
}
