// The coach's teaching board: its moves and arrows, and keeping the tablets in step with it.

import { batch, computed, type Signal, signal } from '@preact/signals';
import { type Answer, isTemporary } from '../../api/answer';
import { otherColor } from '../../api/game';
import type {
  Color,
  Focus,
  MeetingCommand,
  MoveLine,
  PgnGame,
  PositionInfo,
  PositionRequest,
  Shape,
} from '../../api/protocol';
import { type Cancel, poll, RETRY_DELAY_MS, retryIfTemporary } from '../../api/retry';
import type { BoardState, Mark } from '../../board/chessground';
import { refusalMarks } from '../../board/refusals';
import { shapeMarks } from '../../board/shapes';
import { toBoardMoves } from '../../board/squares';
import { blankGame, type StartPosition, toUciMoves, withPath } from '../../features/analysis/tree';
import { answerMarks } from '../../features/club/focus-marks';
import { describeShape } from '../../features/club/focus-text';
import { t } from '../../i18n';
import { FeedbackState } from '../../play/feedback';
import { MoveController } from '../../play/move-controller';
import { describeStep } from '../../play/move-text';
import type { Output } from '../../play/output';
import { buildSteps, movesTo, type Step, stepAt } from '../../play/steps';

/** What is on the coach's board. The tab keeps it through a reload. */
export interface Draft {
  game: PgnGame;
  /** The moves, in UCI, that lead to the position on the board. */
  place: string[];
  facing: Color;
  shapes: Shape[];
  /** What another screen said of the position that it handed over. */
  caption?: { fen: string; text: string };
  /** Whether it has work that the class has not seen, which no other tab's board may replace. */
  isPrivate: boolean;
}

export interface TeachPorts {
  server: {
    fetchPosition(request: PositionRequest): Promise<Answer<PositionInfo>>;
    command(command: MeetingCommand): Promise<Answer<unknown>>;
    isUp(): Promise<boolean>;
  };
  save(draft: Draft): void;
  output: Output;
}

type View = Omit<Extract<MeetingCommand, { type: 'show' }>, 'type'>;

const DONE: Answer<unknown> = { ok: true, value: null };

const lineKey = ({ fen, chess960, moves }: MoveLine) => `${fen}/${chess960}/${moves}`;

const viewKey = ({ line, orientation, shapes }: View) =>
  `${lineKey(line)}/${orientation}/${shapes.map(({ from, to, brush }) => `${from}${to}${brush}`)}`;

export const newDraft = (origin: StartPosition, facing: Color, isPrivate: boolean): Draft => ({
  game: blankGame(origin),
  place: [],
  facing,
  shapes: [],
  isPrivate,
});

export class TeachController {
  readonly draft: Signal<Draft>;
  /** The legal moves and the status of the position on the board, once the server has sent them. */
  readonly position = signal<PositionInfo | undefined>(undefined);
  /** What the tablets have, as the server last said. */
  readonly focus = signal<Focus | null>(null);
  /** Whether every change to this board goes to the tablets. */
  readonly isLive = signal(false);
  readonly feedback: FeedbackState;

  /** Commands go one after another, so that the server gets them in order. */
  private queue: Promise<unknown> = Promise.resolve();
  private isShowQueued = false;
  private retry: ReturnType<typeof setTimeout> | undefined;
  /** The view that the server is believed to have. */
  private deliveredKey: string | undefined;
  /** The views that this tab has sent and the feed has not yet brought back. */
  private echoes: string[] = [];
  /** The feed's latest view, if it came from elsewhere and has not been taken over yet. */
  private foreign: View | undefined;
  private stopAdopting: Cancel | undefined;

  readonly moves = new MoveController<PositionInfo>({
    send: (input) => this.ports.server.fetchPosition({ ...this.line.value, ...input }),
    onAccepted: (position) => {
      this.ports.output.playMove(position.plies.at(-1));
      this.change({ game: withPath(this.game.value, position.plies), place: toUciMoves(position.plies) }, position);
    },
    onRefused: (why) => this.feedback.showRefusal(why),
    ignoresWrongSide: true,
  });

  constructor(
    draft: Draft,
    private readonly ports: TeachPorts,
  ) {
    this.draft = signal(draft);
    this.feedback = new FeedbackState(ports.output, ports.server.isUp);
  }

  readonly game = computed(() => this.draft.value.game);
  readonly steps = computed(() => buildSteps(this.game.value));
  readonly step = computed(() => stepAt(this.steps.value, this.draft.value.place));

  readonly line = computed<MoveLine>(() => {
    const { start, chess960 } = this.game.value;
    return { fen: start.fen, chess960, moves: movesTo(this.step.value) };
  });

  /** The question about the position on this board, if there is one. */
  readonly question = computed(() => {
    const focus = this.focus.value;
    return (focus?.type === 'board' && lineKey(focus.line) === lineKey(this.line.value) && focus.question) || undefined;
  });

  readonly boardState = computed<BoardState>(() => {
    const { board, ply } = this.step.value;
    return {
      ...board,
      facing: this.draft.value.facing,
      lastMove: ply?.played ? [ply.played.from, ply.played.to] : undefined,
      movableColor: board.turn,
      ...toBoardMoves(this.position.value),
      chess960: this.game.value.chess960,
      isMovePending: this.moves.isSending.value,
    };
  });

  readonly marks = computed<Mark[]>(() => [
    ...shapeMarks(this.draft.value.shapes),
    ...answerMarks(this.question.value?.answers ?? []),
    ...refusalMarks(this.feedback.refusal.value),
  ]);

  /** Fetches the legal moves, unless they are known. Cancel it when `line` changes. */
  loadPosition(): Cancel | undefined {
    if (this.position.value) return undefined;
    const line = this.line.value;
    return poll<Answer<PositionInfo>>({
      request: () => this.ports.server.fetchPosition(line),
      onResult: (answer) => {
        if (answer.ok && line === this.line.value) this.position.value = answer.value;
      },
      nextDelayMs: retryIfTemporary,
    });
  }

  goTo(step: Step): void {
    if (step === this.step.value) this.announceStep();
    else this.change({ place: movesTo(step) });
  }

  setUp(origin: StartPosition): void {
    this.change({ game: blankGame(origin), place: [] });
  }

  flip(): void {
    this.change({ facing: otherColor(this.draft.value.facing) });
  }

  /** Drawing a shape again removes it, or gives it the new colour. */
  draw(shape: Shape): void {
    const { shapes } = this.draft.value;
    const old = shapes.find(({ from, to }) => from === shape.from && to === shape.to);
    const others = shapes.filter((other) => other !== old);
    const isErased = old?.brush === shape.brush;
    this.change({ shapes: isErased ? others : [...others, shape] });
    this.ports.output.announce(isErased ? t.pen.erased : describeShape(shape));
  }

  eraseAll(): void {
    this.change({ shapes: [] });
    this.ports.output.announce(t.pen.erased);
  }

  /** Puts this board on the tablets, and every change after it. */
  show(): void {
    this.goLive();
    this.queueShow();
  }

  /** The tablets keep what they have. */
  prepareInPrivate(): void {
    this.isLive.value = false;
    this.apply({ isPrivate: true });
  }

  /** Gives up the private board for the one on the tablets. */
  rejoin(): void {
    const focus = this.focus.value;
    if (focus?.type === 'board') this.adopt(focus);
  }

  /** Shows the board first, if the class does not have it yet. */
  ask(): Promise<boolean> {
    this.goLive();
    return this.report(async () => {
      const shown = await this.sendView();
      return shown.ok && this.isLive.value ? this.ports.server.command({ type: 'ask' }) : shown;
    });
  }

  reveal(): Promise<boolean> {
    return this.report(() => this.ports.server.command({ type: 'reveal' }));
  }

  /** Gives the tablets back. */
  stop(): Promise<boolean> {
    this.isLive.value = false;
    return this.report(() => this.sendInstead({ type: 'resume' }));
  }

  /** Sends a command that takes the board off the tablets. The caller shows a refusal. */
  async leaveBoard(command: MeetingCommand): Promise<Answer<unknown>> {
    return this.enqueue(() => this.sendInstead(command));
  }

  /** Takes each update of the club's focus. */
  receive(focus: Focus | null): void {
    const before = this.focus.value;
    this.focus.value = focus;
    if (focus?.type !== 'board') {
      if (before?.type === 'board') this.letGo();
      return;
    }
    const key = viewKey(focus);
    const echo = this.echoes.indexOf(key);
    if (echo >= 0) {
      this.echoes.splice(0, echo + 1);
      this.foreign = undefined;
    } else if (before?.type !== 'board' || viewKey(before) !== key) {
      this.foreign = focus;
      // What this tab is still sending may come later, and the feed then says so.
      void this.enqueue(async () => this.followForeign());
    }
  }

  /** Call it when the screen goes. */
  close(): void {
    clearTimeout(this.retry);
    this.stopAdopting?.();
  }

  private view(): View {
    const { facing, shapes } = this.draft.value;
    return { line: this.line.value, orientation: facing, shapes };
  }

  private goLive(): void {
    this.stopAdopting?.();
    this.isLive.value = true;
    this.apply({ isPrivate: false });
  }

  private letGo(): void {
    this.stopAdopting?.();
    this.isLive.value = false;
    this.deliveredKey = this.foreign = undefined;
    this.echoes = [];
  }

  private followForeign(): void {
    const view = this.foreign;
    if (!view || this.isShowQueued) return;
    this.foreign = undefined;
    this.echoes = [];
    this.deliveredKey = viewKey(view);
    if (!this.draft.value.isPrivate) this.adopt(view);
  }

  /** Makes the tablets' board this one, and keeps the moves that were prepared from the same start. */
  private adopt(view: View): void {
    this.stopAdopting?.();
    this.stopAdopting = poll<Answer<PositionInfo>>({
      request: () => this.ports.server.fetchPosition(view.line),
      onResult: (answer) => {
        if (!answer.ok) return;
        const { start, chess960, plies } = answer.value;
        const own = this.game.value;
        const base = own.start.fen === start.fen && own.chess960 === chess960 ? own : blankGame(answer.value);
        const [game, place] = [withPath(base, plies), toUciMoves(plies)];
        batch(() => {
          this.apply({ game, place, facing: view.orientation, shapes: view.shapes, isPrivate: false }, answer.value);
          this.isLive.value = true;
        });
      },
      nextDelayMs: retryIfTemporary,
    });
  }

  /** A change by the coach at this tab. Arrows belong to the position in which they were drawn. */
  private change(change: Partial<Draft>, position?: PositionInfo): void {
    this.stopAdopting?.();
    this.apply({ ...(change.place && { shapes: [] }), ...change, isPrivate: !this.isLive.value }, position);
    if (change.place) this.announceStep();
    if (this.isLive.value) this.queueShow();
  }

  private apply(change: Partial<Draft>, position?: PositionInfo): void {
    batch(() => {
      this.draft.value = { ...this.draft.value, ...change };
      if (!change.place) return;
      this.position.value = position;
      this.moves.discardAnswer();
      this.feedback.clear();
    });
    this.ports.save(this.draft.value);
  }

  private announceStep(): void {
    this.ports.output.announce(describeStep(this.step.value, ''));
  }

  /** Changes that are made while one is on its way go together, as the latest view. */
  private queueShow(): void {
    if (this.isShowQueued) return;
    this.isShowQueued = true;
    void this.report(() => {
      this.isShowQueued = false;
      return this.sendView();
    });
  }

  private async sendView(): Promise<Answer<unknown>> {
    const view = this.view();
    const key = viewKey(view);
    clearTimeout(this.retry);
    if (!this.isLive.value || (key === this.deliveredKey && !this.foreign)) return DONE;
    this.foreign = undefined;
    this.deliveredKey = key;
    this.echoes.push(key);
    const answer = await this.ports.server.command({ type: 'show', ...view });
    if (answer.ok) return answer;
    this.deliveredKey = undefined;
    if (isTemporary(answer.why)) this.retry = setTimeout(() => this.queueShow(), RETRY_DELAY_MS);
    else this.prepareInPrivate();
    return answer;
  }

  private async sendInstead(command: MeetingCommand): Promise<Answer<unknown>> {
    const answer = await this.ports.server.command(command);
    if (answer.ok) this.isLive.value = false;
    this.deliveredKey = undefined;
    return answer;
  }

  private enqueue<T>(task: () => Promise<T>): Promise<T> {
    const done = this.queue.then(task);
    this.queue = done;
    return done;
  }

  /** Runs a task in its turn and shows its refusal. Resolves to whether it was done. */
  private async report(task: () => Promise<Answer<unknown>>): Promise<boolean> {
    const answer = await this.enqueue(task);
    // A request that is being repeated is reported once.
    if (answer.ok) this.feedback.clear();
    else if (answer.why.message !== this.feedback.refusal.value?.message) this.feedback.showRefusal(answer.why);
    return answer.ok;
  }
}
