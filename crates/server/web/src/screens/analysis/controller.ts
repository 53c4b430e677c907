// The board's controller: the game, the position that is shown, and every edit with its undoing.

import { batch, computed, type Signal, signal } from '@preact/signals';
import { type Answer, isTemporary } from '../../api/answer';
import { otherColor } from '../../api/game';
import type { Color, MoveLine, PgnGame, Ply, PositionInfo, Refused, Shape } from '../../api/protocol';
import type { BoardState, Mark } from '../../board/chessground';
import { refusalMarks } from '../../board/refusals';
import { shapeMarks } from '../../board/shapes';
import { toBoardMoves } from '../../board/squares';
import {
  type CommentSlot,
  commentsIn,
  shapesOf,
  toggleGlyph,
  withComments,
  withoutShapes,
  withShape,
  withText,
} from '../../features/analysis/annotations';
import { isSame, type Study, withTag } from '../../features/analysis/study';
import {
  follow,
  toUciMoves,
  withMainLine,
  withMoves,
  withoutBranch,
  withoutMove,
  withPly,
  withPromoted,
} from '../../features/analysis/tree';
import { t } from '../../i18n';
import { joinSentences } from '../../i18n/sentences';
import { FeedbackState } from '../../play/feedback';
import { MoveController, type MoveInput } from '../../play/move-controller';
import { describeStep } from '../../play/move-text';
import type { Output } from '../../play/output';
import { buildSteps, pathTo, placeOf, type Step, stepAt, stepBy, uciOf } from '../../play/steps';
import { EngineController, type EngineServer } from './engine-controller';
import { describeEnding, describeShape } from './text';

/** A move counts as 1. This much effort, which any annotation has, is worth a game in the library. */
export const WORTH_KEEPING = 6;
const MAX_UNDO_STEPS = 200;
/** The server takes a line of up to 1,000 plies. */
const MAX_PLIES_SENT = 800;

export interface AnalysisPorts {
  server: EngineServer & { isUp(): Promise<boolean> };
  output: Output;
  onEdit(study: Study, effort: number): void;
}

export interface Snapshot {
  study: Study;
  /** As `placeOf` gives it. */
  place: string[];
}

interface AcceptedMove {
  /** The step that the move was made at, which the board may have left since. */
  from: Step;
  position: PositionInfo;
}

/** The server knows no null moves, so the line starts after the last one. */
export function lineTo(step: Step, game: PgnGame): MoveLine {
  const path = pathTo(step);
  const first = Math.max(path.findLastIndex(({ ply }) => !ply?.played) + 1, path.length - MAX_PLIES_SENT);
  const moves = path.slice(first).map(({ ply }) => uciOf(ply));
  return { fen: (path[first - 1]?.board ?? game.start).fen, chess960: game.chess960, moves };
}

export class AnalysisController {
  readonly study: Signal<Study>;
  readonly place: Signal<string[]>;
  readonly facing: Signal<Color>;
  readonly engine: EngineController;
  readonly feedback: FeedbackState;
  private readonly past: Signal<Snapshot[]>;
  private readonly future = signal<Snapshot[]>([]);
  /** The field that is being typed in. All that is typed there in one go is undone together. */
  private typedField: string | undefined;

  readonly moves = new MoveController<AcceptedMove>({
    send: (input) => this.send(input),
    onAccepted: (accepted) => this.accept(accepted),
    onRefused: (why) => this.feedback.showRefusal(why),
    ignoresWrongSide: true,
  });

  /** `earlier` is what Undo can bring back at first. */
  constructor(
    { study, place, facing, earlier = [] }: Snapshot & { facing: Color; earlier?: Snapshot[] },
    private readonly ports: AnalysisPorts,
  ) {
    this.study = signal(study);
    this.place = signal(place);
    this.facing = signal(facing);
    this.past = signal(earlier);
    this.engine = new EngineController(ports.server);
    this.feedback = new FeedbackState(ports.output, ports.server.isUp);
  }

  readonly game = computed(() => this.study.value.game);
  readonly steps = computed(() => buildSteps(this.game.value));
  /** The step on the board. */
  readonly step = computed(() => stepAt(this.steps.value, this.place.value));
  readonly canUndo = computed(() => this.past.value.length > 0);
  readonly canRedo = computed(() => this.future.value.length > 0);

  private readonly lineText = computed(() => JSON.stringify(lineTo(this.step.value, this.game.value)));
  /** It stays the same object while only annotations change. */
  readonly line = computed<MoveLine>(() => JSON.parse(this.lineText.value));

  readonly boardState = computed<BoardState>(() => {
    const { board, ply } = this.step.value;
    return {
      ...board,
      facing: this.facing.value,
      lastMove: ply?.played ? [ply.played.from, ply.played.to] : undefined,
      movableColor: board.turn,
      ...toBoardMoves(this.engine.position.value),
      chess960: this.game.value.chess960,
      isMovePending: this.moves.isSending.value,
    };
  });

  readonly shapes = computed(() => shapesOf(commentsIn(this.step.value, 'comments')));

  /** The marks of a refusal, or else the annotator's, and a thin arrow for the engine's best move. */
  readonly marks = computed<Mark[]>(() => {
    const refusal = this.feedback.refusal.value;
    if (refusal) return refusalMarks(refusal);
    const best = this.engine.candidates.value?.[0]?.plies[0];
    const drawn = shapeMarks(this.shapes.value);
    return best ? [...drawn, { from: best.from, to: best.to, tone: 'capture', width: 6 }] : drawn;
  });

  goTo(step: Step): void {
    if (step.previous === this.step.value) this.ports.output.playMove(step.ply?.played);
    this.show({ study: this.study.value, place: placeOf(step) });
    this.announceStep();
  }

  /** Goes to a link's position. Moves that the game lacks are shown, and are saved only with the next edit. */
  async openPlace(place: string[]): Promise<void> {
    const { step, count } = follow(this.steps.value.start, place);
    const study = this.study.value;
    this.show({ study, place: placeOf(step) });
    if (count === place.length) return;
    const line = this.line.value;
    const missing = place.slice(count).map((move) => move.replace(/~.*/, ''));
    const answer = await this.ports.server.fetchPosition({ ...line, moves: [...line.moves, ...missing] });
    if (!answer.ok) return this.feedback.showRefusal(answer.why);
    if (this.step.value !== step) return;
    const added = answer.value.plies.slice(line.moves.length);
    const game = withMoves(study.game, step, added);
    this.show({ study: { ...this.study.value, game }, place: [...placeOf(step), ...toUciMoves(added)] });
  }

  flip(): void {
    this.facing.value = otherColor(this.facing.value);
  }

  /** Plays a move that was typed at `place`. A temporary refusal is not shown, since the caller tries again. */
  async playTyped(
    move: string,
    language: string,
    glyph?: number,
    place = this.place.value,
  ): Promise<Refused | undefined> {
    this.feedback.clear();
    const answer = await this.send({ move, language }, stepAt(this.steps.value, place));
    if (answer.ok) {
      this.accept(answer.value, glyph);
    } else if (!isTemporary(answer.why)) {
      this.show({ study: this.study.value, place });
      this.feedback.showRefusal(answer.why);
    }
    return answer.ok ? undefined : answer.why;
  }

  /** Plays the plies of an engine line from the position on the board. */
  playLine(plies: readonly Ply[]): void {
    this.addMoves(this.step.value, plies);
    this.announceStep();
  }

  /** Deletes the move on the board and all that follows it. */
  deleteMove(): void {
    const step = this.step.value;
    if (step.previous) this.rearrange(withoutMove(this.game.value, step), step.previous, t.notes.deleted);
  }

  /** Deletes the move on the board if nothing follows it. */
  takeBack(): void {
    if (this.step.value.choices.length === 0) this.deleteMove();
  }

  deleteVariation(): void {
    const step = this.step.value;
    const before = pathTo(step).find(({ branch }) => branch === step.branch)?.previous;
    if (before && step.branch.fork) this.rearrange(withoutBranch(this.game.value, step), before, t.notes.deleted);
  }

  promote({ toMainLine }: { toMainLine: boolean }): void {
    const step = this.step.value;
    if (!step.branch.fork) {
      this.ports.output.announce(t.notes.isMainLine);
      return;
    }
    const game = (toMainLine ? withMainLine : withPromoted)(this.game.value, step);
    this.rearrange(game, step, toMainLine || !step.branch.fork.branch.fork ? t.notes.isMainLine : t.notes.promoted);
  }

  setComment(slot: CommentSlot, text: string): void {
    this.changeComments(slot, (comments) => withText(comments, text), slot);
  }

  draw(shape: Shape): void {
    this.changeComments('comments', (comments) => withShape(comments, shape));
    const isDrawn = this.shapes.value.some((drawn) => drawn.from === shape.from && drawn.to === shape.to);
    this.ports.output.announce(isDrawn ? describeShape(shape) : t.pen.erased);
  }

  eraseShapes(): void {
    this.changeComments('comments', withoutShapes);
    this.ports.output.announce(t.pen.erased);
  }

  toggleGlyph(glyph: number): void {
    const step = this.step.value;
    if (step.ply) this.edit({ game: withPly(this.game.value, step, { glyphs: toggleGlyph(step.ply.glyphs, glyph) }) });
  }

  setTag(name: string, value: string | undefined): void {
    this.edit({ tags: withTag(this.study.value.tags, name, value) }, { field: `tag ${name}` });
  }

  setResult(result: string): void {
    this.edit({ game: { ...this.game.value, result } });
  }

  undo(): void {
    this.restore(this.past, this.future, t.analysis.undone, t.analysis.nothingToUndo);
  }

  redo(): void {
    this.restore(this.future, this.past, t.analysis.redone, t.analysis.nothingToRedo);
  }

  /** Shows a version with changes from elsewhere. Undo would drop those, so it starts afresh. */
  receive(study: Study): void {
    batch(() => {
      this.past.value = [];
      this.future.value = [];
      this.show({ study, place: placeOf(stepAt(buildSteps(study.game), this.place.value)) });
    });
    this.ports.output.announce(t.saving.received);
  }

  private async send(input: MoveInput, from = this.step.value): Promise<Answer<AcceptedMove>> {
    const answer = await this.ports.server.fetchPosition({ ...lineTo(from, this.game.value), ...input });
    return answer.ok ? { ok: true, value: { from, position: answer.value } } : answer;
  }

  private accept({ from, position }: AcceptedMove, glyph?: number): void {
    const step = stepAt(this.steps.value, placeOf(from));
    if (step.board.fen !== from.board.fen) return;
    batch(() => {
      this.addMoves(step, position.plies.slice(-1));
      this.engine.reset(position);
      if (glyph && !this.step.value.ply?.glyphs.includes(glyph)) this.toggleGlyph(glyph);
    });
    this.announceStep(undefined, describeEnding(position) ?? '');
  }

  private addMoves(from: Step, plies: readonly Ply[]): void {
    const game = withMoves(this.game.value, from, plies);
    const place = [...placeOf(from), ...toUciMoves(plies)];
    this.ports.output.playMove(plies.at(-1));
    if (game === this.game.value) this.show({ study: this.study.value, place });
    else this.edit({ game }, { place, effort: 1 });
  }

  /** Takes a game whose lines have moved, and finds `step` in it. */
  private rearrange(game: PgnGame, step: Step, news: string): void {
    const found = buildSteps(game).all.find(({ board }) => board === step.board) ?? step;
    this.edit({ game }, { place: placeOf(found), effort: 0 });
    this.announceStep(news, '');
  }

  private changeComments(slot: CommentSlot, change: (comments: string[]) => string[], field?: string): void {
    const step = this.step.value;
    const old = commentsIn(step, slot);
    const comments = change(old);
    if (!isSame(comments, old)) this.edit({ game: withComments(this.game.value, step, slot, comments) }, { field });
  }

  private edit(change: Partial<Study>, how: { place?: string[]; effort?: number; field?: string } = {}): void {
    const { place = this.place.value, effort = WORTH_KEEPING, field } = how;
    batch(() => {
      if (!field || field !== this.typedField)
        this.past.value = [...this.past.value, this.snapshot()].slice(-MAX_UNDO_STEPS);
      this.future.value = [];
      this.show({ study: { ...this.study.value, ...change }, place });
    });
    this.typedField = field;
    this.ports.onEdit(this.study.value, effort);
  }

  private restore(from: Signal<Snapshot[]>, to: Signal<Snapshot[]>, news: string, ifNone: string): void {
    const restored = from.value.at(-1);
    if (!restored) {
      this.ports.output.announce(ifNone);
      return;
    }
    batch(() => {
      from.value = from.value.slice(0, -1);
      to.value = [...to.value, this.snapshot()];
      this.show(restored);
    });
    this.ports.onEdit(restored.study, 0);
    this.announceStep(news, '');
  }

  private snapshot(): Snapshot {
    return { study: this.study.value, place: this.place.value };
  }

  private show({ study, place }: Snapshot): void {
    const oldLine = this.line.value;
    this.typedField = undefined;
    batch(() => {
      this.study.value = study;
      this.place.value = place;
      if (this.line.value !== oldLine) this.engine.reset();
      this.feedback.clear();
    });
  }

  private announceStep(news?: string, ending?: string): void {
    const step = this.step.value;
    const result =
      step === stepBy(this.steps.value.start, Infinity) ? t.pgn.results[this.game.value.result] : undefined;
    const shapes = this.shapes.value.map(describeShape);
    this.ports.output.announce(joinSentences(news, describeStep(step, ending ?? result), ...shapes));
  }
}
