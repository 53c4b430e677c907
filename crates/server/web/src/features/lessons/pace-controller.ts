// Takes the next step for a child who cannot read the buttons: shows the hand, starts again after a miss, and moves on.

import { effect, type ReadonlySignal } from '@preact/signals';
import { isTemporary } from '../../api/answer';
import type { LessonController } from './controller';

/** `look` is for when there is something to take in, such as a mate or the reply to a wrong move. */
export const DELAYS_MS = { hand: 700, next: 1600, look: 3500 };

/** After this many slips in a row, the hand comes without waiting. */
const SLIPS_UNTIL_HAND = 2;

export interface PacePorts {
  /** True while speech goes on or the page is out of view. */
  isBusy: ReadonlySignal<boolean>;
  /** Somebody on a keyboard or a screen reader sets their own pace. */
  usesKeyboard(): boolean;
}

interface Step {
  delayMs: number;
  take(): void;
  /** Whether it goes ahead while the page is busy. */
  isUrgent?: boolean;
}

/** Takes the step after its delay. The wait starts afresh when a signal that `plan` reads changes. Returns a way to stop. */
export function schedule(plan: () => Step | undefined, { isBusy, usesKeyboard }: PacePorts): () => void {
  return effect(() => {
    const step = plan();
    if (!step || (!step.isUrgent && isBusy.value)) return;
    const timer = setTimeout(() => usesKeyboard() || step.take(), step.delayMs);
    return () => clearTimeout(timer);
  });
}

export interface Pace {
  /** Whether the hand shows the first move at once, which then costs no star. */
  isDemo: boolean;
  patienceMs: number;
  onNext(): void;
}

export function nextStep(lesson: LessonController, { isDemo, patienceMs, onNext }: Pace): Step | undefined {
  const { mate, isMovePending } = lesson.boardState.value;
  const refusal = lesson.feedback.refusal.value;
  // It is cleared when the server is back. If the exercise could not be loaded, its button tries again.
  if (refusal && isTemporary(refusal)) return undefined;
  if (lesson.isSolved.value) {
    return { delayMs: mate || refusal ? DELAYS_MS.look : DELAYS_MS.next, take: onNext };
  }
  if (lesson.isFailed.value) return { delayMs: DELAYS_MS.look, take: () => lesson.retry() };
  if (lesson.hint.value || isMovePending) return undefined;
  const isFree = isDemo && !lesson.hasMoved.value;
  const isUrgent = isFree || lesson.slipsInARow.value >= SLIPS_UNTIL_HAND;
  return { delayMs: isUrgent ? DELAYS_MS.hand : patienceMs, take: () => lesson.showHint(isFree), isUrgent };
}
