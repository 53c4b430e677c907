// Follows the report on some games while their reviews come in.

import { batch, signal } from '@preact/signals';
import type { Answer } from '../../api/answer';
import type { Refused, Weaknesses } from '../../api/protocol';
import { type Cancel, poll, retryIfTemporary } from '../../api/retry';

export const WAITING_INTERVAL_MS = 2000;
/** A game is withheld until a game in play moves on. */
export const WITHHELD_INTERVAL_MS = 10_000;

export interface ReportPorts {
  fetchReport(): Promise<Answer<Weaknesses>>;
  /** Called when the last of the reviews that the page waited for is in. */
  onComplete(): void;
}

export class ReportController {
  /** It stays while the server is out of reach. */
  readonly report = signal<Weaknesses | undefined>(undefined);
  readonly refusal = signal<Refused | undefined>(undefined);

  constructor(private readonly ports: ReportPorts) {}

  follow(): Cancel {
    return poll({ request: this.ports.fetchReport, onResult: (answer) => this.show(answer), nextDelayMs });
  }

  private show(answer: Answer<Weaknesses>): void {
    if (answer.ok && this.report.value?.waiting && !answer.value.waiting) this.ports.onComplete();
    batch(() => {
      this.refusal.value = answer.ok ? undefined : answer.why;
      if (answer.ok) this.report.value = answer.value;
      else if (!retryIfTemporary(answer)) this.report.value = undefined;
    });
  }
}

function nextDelayMs(answer: Answer<Weaknesses>): number | undefined {
  if (!answer.ok) return retryIfTemporary(answer);
  if (answer.value.waiting) return WAITING_INTERVAL_MS;
  return answer.value.withheld ? WITHHELD_INTERVAL_MS : undefined;
}
