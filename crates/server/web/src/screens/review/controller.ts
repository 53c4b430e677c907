// The state of the review screen: the move that is shown, or a step of one of its lines.

import { batch, computed, type Signal, signal } from '@preact/signals';
import { otherColor } from '../../api/game';
import type { Color, Ply, Reviewed } from '../../api/protocol';
import type { Mark } from '../../board/chessground';
import { mistakesInReview, saveMistakes } from '../../features/mistakes/saved-mistakes';
import { t } from '../../i18n';
import { joinSentences } from '../../i18n/sentences';
import { describePly } from '../../play/words';
import { tabStorage } from '../../storage/safe-storage';
import { announce } from '../../ui/announce';
import { playMove } from '../../ui/sound';
import { describeAccuracies, describeReviewedMove, isError, verdictAt } from './text';

export interface ReviewSubject {
  /** Where the game itself is. */
  link: string;
  names: Record<Color, string>;
  /** The colours that this browser played. */
  myColors: readonly Color[];
}

/** A line that begins in place of the move that is shown, and how many of its plies are on the board. */
export interface Variation {
  kind: 'proof' | 'better';
  plies: readonly Ply[];
  count: number;
}

const PLACE = 'review.place';

export class ReviewController {
  readonly game: Signal<Reviewed>;
  /** How many plies of the game have been played. */
  readonly shownPlies = signal(0);
  readonly variation = signal<Variation | undefined>(undefined);
  readonly facing: Signal<Color>;
  /** The link is not enough: the first game of every PGN has the same one. */
  private readonly identity: string;
  private isAnnounced = false;

  constructor(
    readonly subject: ReviewSubject,
    game: Reviewed,
  ) {
    this.game = signal(game);
    this.identity = [subject.link, game.start.fen, ...game.plies.map(({ uci }) => uci)].join(' ');
    this.facing = signal(subject.myColors[0] ?? 'white');
    // Coming back from the analysis board or a puzzle, or reloading, finds the same move.
    const left = tabStorage.read<{ game: string; shown: number }>(PLACE);
    if (left?.game === this.identity) this.shownPlies.value = left.shown;
  }

  /** The moves that lead to what the board shows. */
  readonly path = computed(() => {
    const [played, variation] = [this.game.value.plies.slice(0, this.shownPlies.value), this.variation.value];
    return variation ? [...played.slice(0, -1), ...variation.plies.slice(0, variation.count)] : played;
  });

  /** The better move and the punishment or, along a line, its next move. */
  readonly marks = computed<Mark[]>(() => {
    const [variation, verdict] = [this.variation.value, this.game.value.review?.moves[this.shownPlies.value - 1]];
    const arrow = (ply: Ply | undefined, tone: Mark['tone']) => (ply ? [{ from: ply.from, to: ply.to, tone }] : []);
    if (variation) return arrow(variation.plies[variation.count], 'block');
    const punishment = verdict?.reason?.missed === false ? verdict.reason.line[1] : undefined;
    return [...arrow(verdict?.better[0], 'move'), ...arrow(punishment, 'refused')];
  });

  update(game: Reviewed): void {
    this.game.value = game;
    if (!game.is_final) return;
    saveMistakes(this.subject.myColors.flatMap((color) => mistakesInReview(game, color)));
    if (!this.isAnnounced) announce(joinSentences(t.review.ready, ...describeAccuracies(game, this.subject.names)));
    this.isAnnounced = true;
  }

  showPlies(count: number): void {
    const game = this.game.value;
    const shown = Math.min(Math.max(count, 0), game.plies.length);
    if (shown === this.shownPlies.value + 1) playMove(game.plies[shown - 1]);
    batch(() => {
      this.shownPlies.value = shown;
      this.variation.value = undefined;
    });
    tabStorage.write(PLACE, { game: this.identity, shown });
    announce(describeReviewedMove(game, shown - 1));
  }

  showVariation(variation: Variation): void {
    const ply = variation.plies[variation.count - 1];
    this.variation.value = variation;
    playMove(ply);
    announce(joinSentences(describePly(ply), variation.count === variation.plies.length && t.moves.endOfLine));
  }

  /** Along a line, a step off either end comes back to the game. */
  step(by: number): void {
    const variation = this.variation.value;
    const count = (variation?.count ?? 0) + by;
    if (variation && count >= 1 && count <= variation.plies.length) this.showVariation({ ...variation, count });
    else this.showPlies(this.shownPlies.value + (variation && Number.isFinite(by) ? 0 : by));
  }

  /** How many plies have been played at the next fault, or 0 if there is none. */
  nextError(): number {
    const game = this.game.value;
    return 1 + game.plies.findIndex((_, index) => index >= this.shownPlies.value && isError(verdictAt(game, index)));
  }

  showNextError(): void {
    if (this.nextError()) this.showPlies(this.nextError());
    else announce(t.review.noMoreFaults);
  }

  flip(): void {
    this.facing.value = otherColor(this.facing.value);
  }
}
