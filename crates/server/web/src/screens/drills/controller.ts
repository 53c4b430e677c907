// The controller for one position of a drill. The server judges each move, and plays the other side.

import { batch, computed, signal } from '@preact/signals';
import type { Answer } from '../../api/answer';
import type { DrillRequest, DrillResult, DrillTheme, Ply } from '../../api/protocol';
import type { BoardState, Mark } from '../../board/chessground';
import { refusalMarks } from '../../board/refusals';
import { toBoardMoves } from '../../board/squares';
import { t } from '../../i18n';
import type { ExerciseText } from '../../i18n/lesson-text';
import { joinSentences } from '../../i18n/sentences';
import { type ExerciseController, REPLY_DELAY_MS } from '../../play/exercise/controller';
import { FeedbackState } from '../../play/feedback';
import { MoveController } from '../../play/move-controller';
import { describePly } from '../../play/move-text';
import type { Output } from '../../play/output';
import { arrow, squareMarks } from './marks';
import { describeGoal, describeIdea, describeMistake } from './text';

export interface DrillPorts {
  server: {
    playDrill(request: DrillRequest): Promise<Answer<DrillResult>>;
    isUp(): Promise<boolean>;
  };
  output: Output;
  newSeed(): number;
  onSolved(theme: DrillTheme, stage: number): void;
}

const EMPTY_BOARD = { fen: '8/8/8/8/8/8/8/8', turn: 'white', check: false } as const;

export class DrillController implements ExerciseController {
  readonly feedback: FeedbackState;
  /** The server's answers: one for the start, and one for each move since. */
  private readonly results = signal<DrillResult[]>([]);
  private readonly result = computed(() => this.results.value.at(-1));
  /** The user's move, during the moment before its reply is shown. */
  private readonly plyBeforeReply = signal<Ply | undefined>(undefined);
  /** The last hint that was given in this position. */
  private readonly hint = signal<'idea' | 'move' | undefined>(undefined);
  private seed = 0;

  /** What the user can do now, if it is their turn. */
  private readonly turn = computed(() => {
    const status = this.result.value?.status;
    return status?.type === 'go_on' && !this.plyBeforeReply.value ? status : undefined;
  });

  readonly moves = new MoveController<DrillResult>({
    canSend: () => this.turn.value !== undefined,
    send: ({ move }) => this.request(move),
    onAccepted: (result) => this.onResult(result),
    onRefused: (why) => this.feedback.showRefusal(why),
  });

  constructor(
    private readonly theme: DrillTheme,
    private readonly stage: number,
    private readonly ports: DrillPorts,
  ) {
    this.feedback = new FeedbackState(ports.output, ports.server.isUp);
    void this.load();
  }

  get text(): ExerciseText {
    const result = this.result.value;
    return { intro: t.drills.themes[this.theme].intro, prompt: result ? describeGoal(this.theme, result) : '' };
  }

  readonly isSolved = computed(() => this.result.value?.status.type === 'solved');

  /** A mistake stays on the board, with its reply. A failure to load the position needs a restart too. */
  readonly isFailed = computed(() => {
    const result = this.result.value;
    return result ? result.status.type === 'mistake' : this.feedback.refusal.value !== undefined;
  });

  readonly hasMoved = computed(() => this.results.value.length > 1);

  readonly canHint = computed(() => this.result.value?.status.type === 'go_on');

  readonly boardState = computed<BoardState>(() => {
    const result = this.result.value;
    const turn = this.turn.value;
    const lastPly = this.plyBeforeReply.value ?? result?.plies.at(-1);
    const side = this.results.value[0]?.board.turn ?? 'white';
    return {
      ...(lastPly?.after ?? result?.board ?? EMPTY_BOARD),
      facing: side,
      lastMove: lastPly && [lastPly.from, lastPly.to],
      movableColor: turn && side,
      ...toBoardMoves(turn && { legal: turn.legal, castling: [] }),
      chess960: false,
      isMovePending: this.moves.isSending.value,
    };
  });

  readonly marks = computed<Mark[]>(() => {
    const result = this.result.value;
    if (!result || this.plyBeforeReply.value) return [];
    const { status, plies } = result;
    if (status.type === 'solved') return [];
    if (status.type === 'mistake') {
      const arrows = [...arrow(plies[0], 'refused'), ...arrow(status.better, 'move')];
      return [...squareMarks(status.fault, 'attention'), ...arrows];
    }
    // The first stage teaches the idea, so it is always drawn there.
    const idea = (this.stage === 0 || this.hint.value) && status.idea;
    return [
      ...(idea ? squareMarks(idea, 'block') : []),
      ...arrow(this.hint.value === 'move' ? status.hint : null, 'move'),
      ...refusalMarks(this.feedback.refusal.value),
    ];
  });

  /** The first hint in a position is the idea, and the second is the move. */
  giveHint(): void {
    const turn = this.turn.value;
    if (!turn) return;
    const idea = !this.hint.value && turn.idea;
    this.hint.value = idea ? 'idea' : 'move';
    const move = turn.hint ? t.drills.play(t.move(turn.hint)) : t.drills.noWayOn;
    this.feedback.show({ tone: 'plain', text: idea ? describeIdea(idea) : move });
  }

  /** Takes a mistake back, or else returns to the start. */
  restart(): void {
    const results = this.results.value;
    if (!results.length) {
      void this.load();
      return;
    }
    const isTakeback = this.isFailed.value;
    this.moves.discardAnswer();
    this.show(results.slice(0, isTakeback ? -1 : 1));
    this.ports.output.announce(isTakeback ? t.drills.takenBack : t.describe.start);
  }

  /** Each attempt has a new seed, since a position is refused while a game on the server is at it. */
  private async load(): Promise<void> {
    this.seed = this.ports.newSeed();
    const { seed } = this;
    this.feedback.clear();
    const answer = await this.request();
    if (seed !== this.seed) return;
    if (!answer.ok) return this.feedback.show({ tone: 'wrong', text: answer.why.message, refusal: answer.why });
    this.show([answer.value]);
    const drawnIdea = this.stage === 0 && this.turn.value?.idea;
    this.ports.output.announce(joinSentences(this.text.prompt, drawnIdea && describeIdea(drawnIdea)));
  }

  private request(move?: string): Promise<Answer<DrillResult>> {
    const moves = this.results.value.flatMap(({ plies }) => plies.map(({ uci }) => uci));
    return this.ports.server.playDrill({ theme: this.theme, stage: this.stage, seed: this.seed, moves, move });
  }

  private show(results: DrillResult[], plyBeforeReply?: Ply): void {
    batch(() => {
      this.results.value = results;
      this.plyBeforeReply.value = plyBeforeReply;
      this.hint.value = undefined;
      this.feedback.clear();
    });
  }

  private onResult(result: DrillResult): void {
    const { status, plies } = result;
    const [own, reply] = plies;
    const spokenPlies = joinSentences(...plies.map(describePly));
    this.show([...this.results.value, result], reply && own);
    setTimeout(() => {
      if (this.plyBeforeReply.value === own) this.plyBeforeReply.value = undefined;
    }, REPLY_DELAY_MS);
    if (status.type === 'solved') {
      this.feedback.show({ tone: 'right', text: t.drills.successes[status.how] }, spokenPlies);
      this.ports.output.playSound('start');
      this.ports.onSolved(this.theme, this.stage);
    } else if (status.type === 'mistake') {
      this.feedback.show({ tone: 'wrong', text: describeMistake(status, result) }, spokenPlies);
      this.ports.output.playSound('refused');
    } else {
      this.ports.output.announce(spokenPlies);
      this.ports.output.playMove(own);
    }
  }
}
