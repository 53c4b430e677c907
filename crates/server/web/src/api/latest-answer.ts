// Answers to a question that changes faster than the server replies, as when somebody types or steps through a game.

import { batch, signal } from '@preact/signals';
import type { Answer } from './answer';
import type { Refused } from './protocol';
import { type Cancel, poll, retryIfTemporary } from './retry';

const MAX_REMEMBERED = 200;

/** It has one request in flight at most, and skips the questions that were replaced while they waited. */
export class LatestAnswer<Question, Value> {
  /** It stays until the next answer arrives, so that the screen does not flicker. */
  readonly last = signal<{ question: Question; value: Value } | undefined>(undefined);
  /** Whether `last` answers the latest question. */
  readonly isCurrent = signal(false);
  /** Why the latest question has no answer. A temporary refusal is retried. */
  readonly refusal = signal<Refused | undefined>(undefined);

  private readonly remembered = new Map<string, Value>();
  private inFlight: Promise<unknown> = Promise.resolve();

  constructor(private readonly send: (question: Question) => Promise<Answer<Value>>) {}

  /** An earlier answer to the same question is shown at once, and checked. Cancel it before asking another. */
  ask(question: Question, delayMs = 0): Cancel {
    const key = JSON.stringify(question);
    const known = this.remembered.get(key);
    if (known) this.show(question, known);
    else this.isCurrent.value = false;

    let isWanted = true;
    const stop = poll({
      firstDelayMs: delayMs,
      request: () => {
        const turn = this.inFlight.then(() => (isWanted ? this.fetch(question, key) : undefined));
        this.inFlight = turn;
        return turn;
      },
      onResult: (answer) => {
        if (answer?.ok) this.show(question, answer.value);
        else if (answer) this.refuse(answer.why);
      },
      nextDelayMs: (answer) => answer && retryIfTemporary(answer),
    });
    return () => {
      isWanted = false;
      stop();
    };
  }

  /** Call it when the data has changed. */
  forget(): void {
    this.remembered.clear();
  }

  private async fetch(question: Question, key: string): Promise<Answer<Value>> {
    const answer = await this.send(question);
    this.remembered.delete(key);
    if (answer.ok) this.remembered.set(key, answer.value);
    const [oldest] = this.remembered.keys();
    if (oldest && this.remembered.size > MAX_REMEMBERED) this.remembered.delete(oldest);
    return answer;
  }

  private show(question: Question, value: Value): void {
    batch(() => {
      this.last.value = { question, value };
      this.isCurrent.value = true;
      this.refusal.value = undefined;
    });
  }

  private refuse(why: Refused): void {
    batch(() => {
      this.isCurrent.value = false;
      this.refusal.value = why;
    });
  }
}
