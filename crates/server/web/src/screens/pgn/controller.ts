// The controller for stepping through one game of a PGN.

import { computed, type Signal, signal } from '@preact/signals';
import { otherColor } from '../../api/game';
import type { Color, PgnGame } from '../../api/protocol';
import { t } from '../../i18n';
import { describeStep } from '../../play/move-text';
import type { Output } from '../../play/output';
import { buildSteps, parseCommentMarks, type Step, type Steps, stepBy } from '../../play/steps';

/** Where the user left a game: its text, and the index of the step. This is a stored format. */
export interface Bookmark {
  pgn: string | null;
  index: number;
}

export interface PgnGamePorts {
  store: {
    loadBookmark(): Bookmark | undefined;
    saveBookmark(bookmark: Bookmark): void;
  };
  output: Output;
}

export class PgnGameController {
  readonly steps: Steps;
  /** The step on the board. */
  readonly step: Signal<Step>;
  readonly facing: Signal<Color>;

  constructor(
    private readonly game: PgnGame,
    private readonly pgn: Bookmark['pgn'],
    private readonly ports: PgnGamePorts,
  ) {
    this.steps = buildSteps(game);
    // A reload, or coming back from another screen, returns to the same move.
    const bookmark = ports.store.loadBookmark();
    const bookmarked = bookmark?.pgn === pgn ? this.steps.all[bookmark.index] : undefined;
    this.step = signal(bookmarked ?? this.steps.start);
    this.facing = signal(game.start.turn);
  }

  /** The annotator's arrows and rings. */
  readonly marks = computed(() => parseCommentMarks(this.step.value.comments));

  goTo(step: Step): void {
    const { store, output } = this.ports;
    const move = step.ply?.played;
    if (move && step.previous === this.step.value) output.playMove(move);
    this.step.value = step;
    store.saveBookmark({ pgn: this.pgn, index: step.index });
    const isEndOfGame = step === stepBy(this.steps.start, Infinity);
    output.announce(describeStep(step, isEndOfGame ? t.pgn.results[this.game.result] : undefined));
  }

  flip(): void {
    this.facing.value = otherColor(this.facing.value);
  }
}
