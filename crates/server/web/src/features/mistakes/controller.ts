// The controller for retrying one mistake. The server judges each move, and refutes one that does not hold.

import { batch, computed, signal } from '@preact/signals';
import type { Answer } from '../../api/answer';
import type {
  Analysis,
  AnalysisRequest,
  Move,
  PositionInfo,
  PositionRequest,
  RetryRequest,
  RetryResult,
} from '../../api/protocol';
import { type Cancel, poll, retryUnlessNotFound } from '../../api/retry';
import type { BoardState, Mark } from '../../board/chessground';
import { refusalMarks } from '../../board/refusals';
import { toBoardMoves, uciSquares } from '../../board/squares';
import { language, t } from '../../i18n';
import type { ExerciseText } from '../../i18n/lesson-text';
import { joinSentences } from '../../i18n/sentences';
import { type ExerciseController, REPLY_DELAY_MS } from '../../play/exercise/controller';
import { FeedbackState } from '../../play/feedback';
import { MoveController } from '../../play/move-controller';
import { describePly } from '../../play/move-text';
import type { Output } from '../../play/output';
import type { SavedMistake } from './saved-mistakes';

export interface MistakePorts {
  server: {
    fetchPosition(request: PositionRequest): Promise<Answer<PositionInfo>>;
    fetchAnalysis(request: AnalysisRequest): Promise<Answer<Analysis>>;
    judgeMove(request: RetryRequest): Promise<Answer<RetryResult>>;
    isUp(): Promise<boolean>;
  };
  store: {
    markSolved(mistake: SavedMistake): void;
    postpone(mistake: SavedMistake): void;
  };
  output: Output;
}

export class MistakeController implements ExerciseController {
  readonly text: ExerciseText;
  readonly feedback: FeedbackState;
  /** The server's judgement of the user's move. */
  readonly result = signal<RetryResult | undefined>(undefined);
  /** How many plies of the result are on the board. */
  readonly shownPlies = signal(0);
  /** The position before the mistake, with its legal moves, once it has loaded. */
  private readonly position = signal<PositionInfo | undefined>(undefined);
  private readonly revealedAnswer = signal<Move | undefined>(undefined);
  /** The user has played a bad move or asked for the answer, so the mistake will come back later. */
  private hasMissed = false;
  private replyTimer: ReturnType<typeof setTimeout> | undefined;

  readonly moves = new MoveController<RetryResult>({
    canSend: () => this.position.value !== undefined && !this.hasMoved.value,
    send: ({ move }) => this.judge(move),
    onAccepted: (result) => this.onJudged(result),
    onRefused: (why) => this.feedback.showRefusal(why),
  });

  constructor(
    private readonly mistake: SavedMistake,
    private readonly ports: MistakePorts,
  ) {
    this.text = { intro: t.mistakes.intro(t.move(mistake.played)), prompt: t.mistakes.prompt(mistake.color) };
    this.feedback = new FeedbackState(ports.output, ports.server.isUp);
  }

  readonly isSolved = computed(() => this.result.value?.holds === true);

  readonly isFailed = computed(() => this.result.value?.holds === false);

  readonly hasMoved = computed(() => this.result.value !== undefined);

  private readonly isChess960 = computed(() => this.position.value?.chess960 ?? false);

  readonly boardState = computed<BoardState>(() => {
    const { fen, color, last } = this.mistake;
    const position = this.position.value;
    const ply = this.result.value?.plies[this.shownPlies.value - 1];
    const isLive = position && !ply;
    const initialLastMove = last ? uciSquares(last) : undefined;
    return {
      ...(ply?.after ?? position?.start ?? { fen, turn: color, check: false }),
      facing: color,
      lastMove: ply ? [ply.from, ply.to] : initialLastMove,
      movableColor: isLive ? color : undefined,
      ...toBoardMoves(isLive ? position : undefined),
      chess960: this.isChess960.value,
      isMovePending: this.moves.isSending.value,
    };
  });

  /** The marks of a refusal, or an arrow for the refutation's next move, or one for the revealed answer. */
  readonly marks = computed<Mark[]>(() => {
    const refusal = this.feedback.refusal.value;
    if (refusal) return refusalMarks(refusal);
    const result = this.result.value;
    const move = result ? result.plies[this.shownPlies.value] : this.revealedAnswer.value;
    return move ? [{ from: move.from, to: move.to, tone: result ? 'block' : 'move' }] : [];
  });

  /** Loads the position, and retries until that succeeds or is cancelled. */
  load(): Cancel {
    return poll<Answer<PositionInfo>>({
      request: () => this.fetchPosition(),
      onResult: (answer) => {
        this.position.value = answer.ok ? answer.value : undefined;
        this.feedback.current.value = answer.ok ? undefined : { tone: 'wrong', text: answer.why.message };
      },
      nextDelayMs: retryUnlessNotFound,
    });
  }

  restart(): void {
    clearTimeout(this.replyTimer);
    batch(() => {
      this.result.value = undefined;
      this.feedback.clear();
    });
  }

  /** Restarts with an arrow for the answer. That counts as a miss. */
  async reveal(): Promise<void> {
    const answer = this.mistake.answer ?? (await this.fetchAnswer());
    if (!answer || this.isSolved.value) return;
    this.recordMiss();
    this.restart();
    this.revealedAnswer.value = answer;
    this.feedback.show({ tone: 'plain', text: t.mistakes.answer(t.move(answer)) });
  }

  /** Shows the position after `count` plies of the refutation. */
  showPlies(count: number): void {
    const ply = this.result.value?.plies[count - 1];
    clearTimeout(this.replyTimer);
    this.shownPlies.value = count;
    this.ports.output.playMove(ply);
    this.ports.output.announce(describePly(ply));
  }

  /** A stored mistake does not say whether it is Chess960. It is, if standard chess would drop a castling right. */
  private async fetchPosition(): Promise<Answer<PositionInfo>> {
    const { fen } = this.mistake;
    const { server } = this.ports;
    const standard = await server.fetchPosition({ fen, chess960: false, moves: [] });
    const hasDroppedRights = standard.ok && standard.value.start.fen !== fen;
    return hasDroppedRights ? server.fetchPosition({ fen, chess960: true, moves: [] }) : standard;
  }

  /** Asks the engine, for a mistake whose review withheld the better move. */
  private async fetchAnswer(): Promise<Move | undefined> {
    const request = { fen: this.mistake.fen, chess960: this.isChess960.value, moves: [], effort: 1 };
    const analysis = await this.ports.server.fetchAnalysis(request);
    if (analysis.ok) return analysis.value.candidates[0]?.plies[0];
    this.feedback.showRefusal(analysis.why);
    return undefined;
  }

  private judge(move: string): Promise<Answer<RetryResult>> {
    const { fen, played, answer, easier } = this.mistake;
    // The stored moves are sent in SAN, since UCI spells castling differently in Chess960.
    const best = (this.revealedAnswer.value ?? answer)?.san;
    return this.ports.server.judgeMove({
      fen,
      chess960: this.isChess960.value,
      mistake: played.san,
      best,
      easier,
      move,
    });
  }

  private onJudged(result: RetryResult): void {
    const spokenPlies = joinSentences(...result.plies.slice(0, 2).map(describePly));
    this.result.value = result;
    this.shownPlies.value = 1;
    if (result.holds) {
      if (!this.hasMissed) this.ports.store.markSolved(this.mistake);
      this.feedback.show({ tone: 'right', text: this.describeSuccess(result) }, spokenPlies);
      this.ports.output.playSound('start');
      return;
    }
    this.recordMiss();
    this.feedback.show({ tone: 'wrong', text: this.describeFailure(result) }, spokenPlies);
    this.ports.output.playSound('refused');
    this.replyTimer = setTimeout(() => {
      this.shownPlies.value = Math.min(2, result.plies.length);
    }, REPLY_DELAY_MS);
  }

  private describeSuccess({ is_best, plies }: RetryResult): string {
    const { answer, reasons } = this.mistake;
    if (plies[0]?.san === answer?.san) return joinSentences(t.learn.right, reasons[language]);
    return joinSentences(t.learn.right, !is_best && answer && t.mistakes.alsoGood(t.move(answer)));
  }

  private describeFailure({ plies, reason, chances }: RetryResult): string {
    const { played, color } = this.mistake;
    const [best = '', actual = ''] = (chances ?? []).map((chance) => t.review.percent(Math.round(chance)));
    const lead = plies[0]?.san === played.san ? t.mistakes.sameMove : !reason && t.mistakes.stronger;
    return joinSentences(lead, reason ?? (chances && t.review.chance(color, best, actual)));
  }

  private recordMiss(): void {
    if (!this.hasMissed) this.ports.store.postpone(this.mistake);
    this.hasMissed = true;
  }
}
