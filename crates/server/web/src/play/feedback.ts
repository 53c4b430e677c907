// The feedback on the user's last attempt, for screens that use HTTP requests and no socket.

import { computed, signal } from '@preact/signals';
import type { Refused } from '../api/protocol';
import { clearWhenServerIsUp } from '../api/retry';
import { joinSentences } from '../i18n/sentences';
import type { Output } from './output';

/** The tone of a feedback is also its CSS class. */
export interface Feedback {
  tone: 'right' | 'wrong' | 'plain';
  text: string;
  refusal?: Refused;
}

export class FeedbackState {
  readonly current = signal<Feedback | undefined>(undefined);
  readonly refusal = computed(() => this.current.value?.refusal);

  constructor(
    private readonly output: Output,
    private readonly isServerUp: () => Promise<boolean>,
  ) {}

  /** Shows and announces it. `spokenFirst` is only announced: it describes what sighted users see on the board. */
  show(feedback: Feedback, spokenFirst?: string): void {
    this.current.value = feedback;
    this.output.announce(joinSentences(spokenFirst, feedback.text));
  }

  /** Shows, announces and sounds a refusal. A temporary one is cleared once the server answers again. */
  showRefusal(refusal: Refused): void {
    this.show({ tone: 'wrong', text: refusal.message, refusal });
    this.output.playSound('refused');
    clearWhenServerIsUp(refusal, this.current, this.isServerUp);
  }

  clear(): void {
    this.current.value = undefined;
  }
}
