// One puzzle as it is being tried. The server judges each move, and refutes one that does not hold.

import { batch, computed, signal } from '@preact/signals';
import type { Answer } from '../../api/answer';
import { fetchAnalysis, fetchPosition, isServerUp, judgeRetry } from '../../api/http';
import type { Move, Refused, Retried, Spot } from '../../api/protocol';
import { clearWhenServerIsUp } from '../../api/retry';
import type { BoardState, Mark } from '../../board/chessground';
import { hidesRealReason, refusalMarks } from '../../board/refusals';
import { toBoardMoves, uciSquares } from '../../board/squares';
import { markSolved, postpone, type SavedMistake } from '../../features/mistakes/saved-mistakes';
import { language, t } from '../../i18n';
import type { ExerciseText } from '../../i18n/lesson-text';
import { joinSentences } from '../../i18n/sentences';
import type { Feedback } from '../../play/exercise/controller';
import { describePly } from '../../play/words';
import { announce } from '../../ui/announce';
import { playMove, playSound } from '../../ui/sound';

/** So that the player sees their own move before its answer. */
const REPLY_MS = 550;

/** A puzzle does not store whether it is Chess960. It is, if ordinary chess would drop some of its castling rights. */
export async function fetchStart({ fen }: SavedMistake): Promise<Answer<Spot>> {
  const plain = await fetchPosition({ fen, chess960: false, moves: [] });
  return plain.ok && plain.value.start.fen !== fen ? fetchPosition({ fen, chess960: true, moves: [] }) : plain;
}

export class MistakeController {
  readonly text: ExerciseText;
  readonly feedback = signal<Feedback | undefined>(undefined);
  /** The puzzle's position with its legal moves, once the server has sent them. */
  readonly start = signal<Spot | undefined>(undefined);
  readonly result = signal<Retried | undefined>(undefined);
  /** How many of the judged plies are on the board. */
  readonly shownPlies = signal(0);
  private readonly revealed = signal<Move | undefined>(undefined);
  private readonly isSending = signal(false);
  private hasMissed = false;
  private replyTimer: number | undefined;

  constructor(private readonly mistake: SavedMistake) {
    this.text = { intro: t.mistakes.intro(t.move(mistake.played)), prompt: t.mistakes.prompt(mistake.color) };
  }

  readonly isSolved = computed(() => this.result.value?.holds === true);

  /** A bad move stays on the board, with its refutation, until the player starts again. */
  readonly isFailed = computed(() => this.result.value?.holds === false);

  readonly hasMoved = computed(() => this.result.value !== undefined);

  readonly boardState = computed<BoardState>(() => {
    const [{ fen, color, last }, start] = [this.mistake, this.start.value];
    const ply = this.result.value?.plies[this.shownPlies.value - 1];
    const isLive = start && !ply;
    return {
      ...(ply?.after ?? start?.start ?? { fen, turn: color, check: false }),
      facing: color,
      lastMove: ply ? [ply.from, ply.to] : last ? uciSquares(last) : undefined,
      movableColor: isLive ? color : undefined,
      ...toBoardMoves(isLive ? start : undefined),
      chess960: start?.chess960 ?? false,
      isMovePending: this.isSending.value,
    };
  });

  /** The answer, once it has been asked for, or the next move of the refutation. */
  readonly marks = computed<Mark[]>(() => {
    const [judged, refusal] = [this.result.value, this.feedback.value?.refusal];
    const arrow = judged ? judged.plies[this.shownPlies.value] : this.revealed.value;
    if (refusal) return refusalMarks(refusal);
    return arrow ? [{ from: arrow.from, to: arrow.to, tone: judged ? 'block' : 'move' }] : [];
  });

  /** A move that was made on the board, or that the board would not make. */
  async play(move: string): Promise<void> {
    const [{ fen, played, answer }, start] = [this.mistake, this.start.value];
    if (!start || this.isSending.value || this.hasMoved.value) return;
    this.isSending.value = true;
    // SAN, since UCI spells castling differently in Chess960.
    const known = { fen, chess960: start.chess960, mistake: played.san, best: (this.revealed.value ?? answer)?.san };
    let judged = await judgeRetry({ ...known, move });
    if (!judged.ok && hidesRealReason(judged.why)) judged = await judgeRetry({ ...known, move: `${move}q` });
    batch(() => {
      this.isSending.value = false;
      if (judged.ok) this.receive(judged.value);
      else this.refuse(judged.why);
    });
  }

  async restart(): Promise<void> {
    clearTimeout(this.replyTimer);
    batch(() => {
      this.result.value = undefined;
      this.feedback.value = undefined;
    });
  }

  /** Starts again, with an arrow for the answer. */
  async reveal(): Promise<void> {
    const answer = this.mistake.answer ?? (await this.findAnswer());
    if (!answer || this.isSolved.value) return;
    this.miss();
    await this.restart();
    this.revealed.value = answer;
    this.tell({ tone: 'plain', text: t.mistakes.answer(t.move(answer)) });
  }

  /** Puts so many plies of the refutation on the board. */
  showPlies(count: number): void {
    const ply = this.result.value?.plies[count - 1];
    clearTimeout(this.replyTimer);
    this.shownPlies.value = count;
    playMove(ply);
    announce(describePly(ply));
  }

  tell(feedback: Feedback, before?: string): void {
    this.feedback.value = feedback;
    announce(joinSentences(before, feedback.text));
  }

  private async findAnswer(): Promise<Move | undefined> {
    const chess960 = this.start.value?.chess960 ?? false;
    const found = await fetchAnalysis({ fen: this.mistake.fen, chess960, moves: [], effort: 1 });
    if (!found.ok) this.refuse(found.why);
    return found.ok ? found.value.candidates[0]?.plies[0] : undefined;
  }

  private receive(judged: Retried): void {
    const said = joinSentences(...judged.plies.slice(0, 2).map(describePly));
    this.result.value = judged;
    this.shownPlies.value = 1;
    if (judged.holds) {
      if (!this.hasMissed) markSolved(this.mistake);
      this.tell({ tone: 'right', text: this.praise(judged) }, said);
      playSound('start');
      return;
    }
    this.miss();
    this.tell({ tone: 'wrong', text: this.criticism(judged) }, said);
    playSound('refused');
    this.replyTimer = setTimeout(() => {
      this.shownPlies.value = Math.min(2, judged.plies.length);
    }, REPLY_MS);
  }

  private praise({ is_best, plies }: Retried): string {
    const { answer, reasons } = this.mistake;
    if (plies[0]?.san === answer?.san) return joinSentences(t.learn.right, reasons[language]);
    return joinSentences(t.learn.right, !is_best && answer && t.mistakes.alsoGood(t.move(answer)));
  }

  private criticism({ plies, reason, chances }: Retried): string {
    const { played, color } = this.mistake;
    const [from = '', to = ''] = (chances ?? []).map((chance) => t.review.percent(Math.round(chance)));
    const why = reason ?? (chances && t.review.chance(color, from, to));
    return joinSentences(
      plies[0]?.san === played.san ? t.mistakes.sameMove : !reason && t.mistakes.stronger,
      why ?? undefined,
    );
  }

  private refuse(refusal: Refused): void {
    this.tell({ tone: 'wrong', text: refusal.message, refusal });
    clearWhenServerIsUp(refusal, this.feedback, isServerUp);
    playSound('refused');
  }

  private miss(): void {
    if (!this.hasMissed) postpone(this.mistake);
    this.hasMissed = true;
  }
}
