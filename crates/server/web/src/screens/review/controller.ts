// The review screen's controller: which move of the game is shown, or which step of a variation.

import { batch, computed, type Signal, signal } from '@preact/signals';
import { otherColor } from '../../api/game';
import type { Color, Ply, ReviewResult } from '../../api/protocol';
import type { Mark } from '../../board/chessground';
import { t } from '../../i18n';
import { joinSentences } from '../../i18n/sentences';
import { describePly } from '../../play/move-text';
import type { Output } from '../../play/output';
import { describeAccuracies, describeReviewedMove, isError, verdictAt } from './text';

/** The game under review, as the screen names it and links to it. */
export interface ReviewSubject {
  link: string;
  names: Record<Color, string>;
  /** The colours that this browser played. */
  myColors: readonly Color[];
  /** Whether the game itself states a rating, as a PGN may. */
  hasRatings?: boolean;
  /** Whether `link` leads to the analysis board, with this game on it. */
  isOnBoard?: boolean;
}

/** A line that begins in place of the move that is shown. */
export interface Variation {
  /** `refutation` shows what the move allows, `better` the best move, and `easier` a good one that more people find. */
  kind: 'refutation' | 'better' | 'easier';
  plies: readonly Ply[];
  /** How many of its plies are on the board. */
  count: number;
}

/** Where the user left a review. This is a stored format. */
export interface Bookmark {
  game?: string;
  /** The first release named the game by its link alone. */
  link?: string;
  shown: number;
}

export interface ReviewPorts {
  store: {
    loadBookmark(): Bookmark | undefined;
    saveBookmark(bookmark: Bookmark): void;
    /** Keeps one side's mistakes, to be tried again. */
    saveMistakes(game: ReviewResult, color: Color): void;
  };
  output: Output;
}

const TONES: Record<Variation['kind'], Mark['tone']> = { refutation: 'refused', better: 'move', easier: 'block' };

const arrow = (ply: Ply | undefined, tone: Mark['tone']): Mark[] => (ply ? [{ from: ply.from, to: ply.to, tone }] : []);

export class ReviewController {
  readonly game: Signal<ReviewResult>;
  /** How many plies of the game are on the board. */
  readonly shownPlies: Signal<number>;
  readonly variation = signal<Variation | undefined>(undefined);
  readonly facing: Signal<Color>;
  /** Identifies the game in a bookmark. Its link is not enough: the first game of every PGN has the same one. */
  private readonly gameKey: string;
  private hasAnnouncedResult = false;

  constructor(
    readonly subject: ReviewSubject,
    game: ReviewResult,
    private readonly ports: ReviewPorts,
  ) {
    this.game = signal(game);
    this.gameKey = [subject.link, game.start.fen, ...game.plies.map(({ uci }) => uci)].join(' ');
    this.facing = signal(subject.myColors[0] ?? 'white');
    // A reload, or coming back from another screen, returns to the same move.
    const bookmark = ports.store.loadBookmark();
    const isBookmarked = bookmark?.game === this.gameKey || bookmark?.link === subject.link;
    this.shownPlies = signal(isBookmarked ? Math.min(bookmark.shown, game.plies.length) : 0);
  }

  /** The plies that lead to the position on the board. */
  readonly path = computed(() => {
    const played = this.game.value.plies.slice(0, this.shownPlies.value);
    const variation = this.variation.value;
    return variation ? [...played.slice(0, -1), ...variation.plies.slice(0, variation.count)] : played;
  });

  /** Arrows for the better move, the easier one and the refutation. In a variation, an arrow for its next move. */
  readonly marks = computed<Mark[]>(() => {
    const variation = this.variation.value;
    if (variation) return arrow(variation.plies[variation.count], TONES[variation.kind]);
    const move = this.game.value.review?.moves[this.shownPlies.value - 1];
    const refutation = move?.reason?.missed === false ? move.reason.line[1] : undefined;
    return [
      ...arrow(move?.better[0], TONES.better),
      ...arrow(move?.easier[0], TONES.easier),
      ...arrow(refutation, TONES.refutation),
    ];
  });

  /** The ply count at the next inaccuracy, mistake, blunder or missed chance, if there is one. */
  readonly nextError = computed(() => {
    const game = this.game.value;
    const index = game.plies.findIndex((_, index) => index >= this.shownPlies.value && isError(verdictAt(game, index)));
    return index < 0 ? undefined : index + 1;
  });

  /** Applies a newer state of the review from the server. */
  update(game: ReviewResult): void {
    this.game.value = game;
    if (!game.is_final) return;
    for (const color of this.subject.myColors) this.ports.store.saveMistakes(game, color);
    if (this.hasAnnouncedResult) return;
    this.hasAnnouncedResult = true;
    this.ports.output.announce(joinSentences(t.review.ready, ...describeAccuracies(game, this.subject.names)));
  }

  /** Leaves any variation, and shows the game after `count` plies. */
  showPlies(count: number): void {
    const { store, output } = this.ports;
    const game = this.game.value;
    const shown = Math.min(Math.max(count, 0), game.plies.length);
    if (shown === this.shownPlies.value + 1) output.playMove(game.plies[shown - 1]);
    batch(() => {
      this.shownPlies.value = shown;
      this.variation.value = undefined;
    });
    store.saveBookmark({ game: this.gameKey, shown });
    output.announce(describeReviewedMove(game, shown - 1));
  }

  showVariation(variation: Variation): void {
    const ply = variation.plies[variation.count - 1];
    const isAtEnd = variation.count === variation.plies.length;
    this.variation.value = variation;
    this.ports.output.playMove(ply);
    this.ports.output.announce(joinSentences(describePly(ply), isAtEnd && t.moves.endOfLine));
  }

  /** A step off either end of a variation returns to the game. An infinite step goes to the game's start or end. */
  step(by: number): void {
    const variation = this.variation.value;
    if (!variation || !Number.isFinite(by)) {
      this.showPlies(this.shownPlies.value + by);
      return;
    }
    const count = variation.count + by;
    if (count >= 1 && count <= variation.plies.length) this.showVariation({ ...variation, count });
    else this.showPlies(this.shownPlies.value);
  }

  showNextError(): void {
    const count = this.nextError.value;
    if (count) this.showPlies(count);
    else this.ports.output.announce(t.review.noMoreErrors);
  }

  flip(): void {
    this.facing.value = otherColor(this.facing.value);
  }
}
