// A streak or a timed run: puzzles that grow harder, until the misses or the time run out.

import { computed, signal } from '@preact/signals';
import type { PuzzleChoice, PuzzleResult } from '../../api/protocol';

export type RunKind = 'streak' | 'timed';

export const RULES = {
  streak: { maxMisses: 1, timeMs: undefined },
  timed: { maxMisses: 3, timeMs: 3 * 60_000 },
};
const FIRST_RATING = 500;
const RATING_STEP = 40;
/** The server takes 8 kB, and by then the early puzzles are far too easy to come again. */
const MAX_SKIPPED = 100;

/** This outlives a reload. */
export interface Run {
  /** The puzzles that have a result, in order. */
  results: { id: string; isSolved: boolean }[];
  spentMs: number;
}

export interface RunPorts {
  load(): Run | undefined;
  save(run: Run): void;
  saveScore(score: number): void;
}

export class RunController {
  readonly run;
  /** The puzzle on the screen, by the number of results before it. */
  readonly number = signal(0);
  /** Whether the summary is shown. */
  readonly isClosed = signal(false);
  private readonly shownId = signal<string | undefined>(undefined);

  constructor(
    private readonly kind: RunKind,
    private readonly ports: RunPorts,
  ) {
    this.run = signal(ports.load());
    this.next();
  }

  private readonly results = computed(() => this.run.value?.results ?? []);
  readonly score = computed(() => this.results.value.filter(({ isSolved }) => isSolved).length);
  readonly missedIds = computed(() => this.results.value.flatMap(({ id, isSolved }) => (isSolved ? [] : id)));
  readonly missesLeft = computed(() => RULES[this.kind].maxMisses - this.missedIds.value.length);
  /** Undefined in a streak. */
  readonly timeLeftMs = computed(() => {
    const { timeMs } = RULES[this.kind];
    return timeMs && Math.max(0, timeMs - (this.run.value?.spentMs ?? 0));
  });
  readonly isOver = computed(() => this.missesLeft.value <= 0 || this.timeLeftMs.value === 0);
  /** The puzzle on the screen was solved or missed, whatever has been tried since. */
  readonly result = computed(() => this.results.value[this.number.value]);
  /** The clock waits for a puzzle to arrive, and while a miss is being explained. */
  readonly isRunning = computed(() => this.shownId.value !== undefined && !this.result.value && !this.isClosed.value);

  get choice(): PuzzleChoice {
    const earlier = this.results.value.slice(0, this.number.value);
    return {
      rating: FIRST_RATING + RATING_STEP * earlier.length,
      skip: earlier.slice(-MAX_SKIPPED).map(({ id }) => id),
    };
  }

  start(): void {
    this.update({ results: [], spentMs: 0 });
    this.next();
  }

  /** With no id, there is no puzzle left. */
  onShown(id: string | undefined): void {
    this.shownId.value = id;
    this.isClosed.value = id === undefined;
  }

  onResult({ status }: PuzzleResult): void {
    const [run, id] = [this.run.value, this.shownId.value];
    if (!run || !id || !this.isRunning.value || (status.type !== 'solved' && status.type !== 'wrong')) return;
    this.update({ ...run, results: [...run.results, { id, isSolved: status.type === 'solved' }] });
    this.ports.saveScore(this.score.value);
  }

  spend(ms: number): void {
    const run = this.run.value;
    if (!run || !this.isRunning.value) return;
    this.update({ ...run, spentMs: run.spentMs + ms });
    this.isClosed.value = this.isOver.value;
  }

  next(): void {
    this.shownId.value = undefined;
    this.number.value = this.results.value.length;
    this.isClosed.value = this.isOver.value;
  }

  private update(run: Run): void {
    this.run.value = run;
    this.ports.save(run);
  }
}
