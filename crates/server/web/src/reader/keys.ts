import { t } from '../i18n';
import { STEP_KEYS } from '../ui/keys';
import { type Step, stepAside, stepBy } from './steps';

/** Where a key leads in a game with variations, if it is one of those that step. */
export function stepForKey(from: Step, key: string): Step | undefined {
  const along = STEP_KEYS[key] ?? { ',': -1, '.': 1, [t.keys.last]: 0 }[key];
  const aside = { ArrowUp: -1, ArrowDown: 1, [t.keys.aside]: 1 }[key];
  if (along !== undefined) return stepBy(from, along);
  return aside ? stepAside(from, aside) : undefined;
}
