// The state of the analysis board, and all that can be done on it.

import { batch, computed, type Signal, signal } from '@preact/signals';
import { otherColor } from '../../api/game';
import { fetchAnalysis, fetchPosition, isServerUp } from '../../api/http';
import type { Candidate, Course, Ply, Refused, Spot } from '../../api/protocol';
import { clearWhenServerIsUp, pause, RETRY_DELAY_MS } from '../../api/retry';
import type { BoardState, Mark } from '../../board/chessground';
import { hidesRealReason, refusalMarks } from '../../board/refusals';
import { toBoardMoves } from '../../board/squares';
import { canUndo, popUndo, pushUndo, type SavedAnalysis, saveAnalysis } from '../../features/analysis/saved-analysis';
import { blankGame, type StartPosition, toUciMoves, withoutMove, withPath } from '../../features/analysis/tree';
import { t } from '../../i18n';
import { type Step, stepsOf } from '../../play/steps';
import { narration } from '../../play/words';
import { storedSignal } from '../../storage/safe-storage';
import { announce } from '../../ui/announce';
import { playMove, playSound } from '../../ui/sound';
import { describeEnding } from './text';

export const isEngineOn = storedSignal('analysis.engine', true);

/** Someone who is stepping through moves is not worth a long think. */
const DEEPER_SEARCH_DELAY_MS = 250;

const movesTo = ({ previous, ply }: Step): string[] =>
  previous && ply?.played ? [...movesTo(previous), ply.played.uci] : [];

export class AnalysisController {
  readonly analysis: Signal<SavedAnalysis>;
  /** What the arbiter and the engine say of the position on the board, once they have. */
  readonly position = signal<Spot | undefined>(undefined);
  readonly candidates = signal<Candidate[] | undefined>(undefined);
  readonly error = signal<string | undefined>(undefined);
  readonly refusal = signal<Refused | undefined>(undefined);
  readonly canUndo = signal(canUndo());
  private readonly isSending = signal(false);

  constructor(analysis: SavedAnalysis) {
    this.analysis = signal(analysis);
  }

  readonly game = computed(() => this.analysis.value.game);

  readonly steps = computed(() => stepsOf(this.game.value));

  readonly step = computed(() =>
    this.analysis.value.place.reduce(
      (step, uci) => step.choices.find(({ ply }) => ply?.played?.uci === uci) ?? step,
      this.steps.value.start,
    ),
  );

  readonly line = computed<Course>(() => {
    const { start, chess960 } = this.game.value;
    return { fen: start.fen, chess960, moves: movesTo(this.step.value) };
  });

  readonly boardState = computed<BoardState>(() => {
    const [{ board, ply }, position] = [this.step.value, this.position.value];
    return {
      ...board,
      facing: this.analysis.value.facing,
      lastMove: ply?.played ? [ply.played.from, ply.played.to] : undefined,
      movableColor: board.turn,
      ...toBoardMoves(position),
      chess960: this.game.value.chess960,
      isMovePending: this.isSending.value,
    };
  });

  readonly marks = computed<Mark[]>(() => {
    const [refusal, best] = [this.refusal.value, this.candidates.value?.[0]?.plies[0]];
    if (refusal) return refusalMarks(refusal);
    return best ? [{ from: best.from, to: best.to, tone: 'block' }] : [];
  });

  /** Asks about a position until it has every answer. Returns a function that stops it. */
  analyse(line: Course, withEngine: boolean): () => void {
    let isWanted = true;
    const ask = async () => {
      while (isWanted && !this.position.value) {
        const answer = await fetchPosition(line);
        if (!isWanted) return;
        this.error.value = answer.ok ? undefined : answer.why.message;
        if (answer.ok) this.position.value = answer.value;
        else await pause(RETRY_DELAY_MS);
      }
      for (let effort = 0; isWanted && withEngine; ) {
        const answer = await fetchAnalysis({ ...line, effort });
        if (!isWanted) return;
        this.error.value = answer.ok ? undefined : answer.why.message;
        this.candidates.value = answer.ok ? answer.value.candidates : undefined;
        if (answer.ok && answer.value.is_final) return;
        if (answer.ok) effort++;
        await pause(answer.ok ? DEEPER_SEARCH_DELAY_MS : RETRY_DELAY_MS);
      }
    };
    this.candidates.value = this.error.value = undefined;
    void ask();
    return () => {
      isWanted = false;
    };
  }

  goTo(step: Step): void {
    if (step.previous === this.step.value) playMove(step.ply?.played);
    this.change({ place: movesTo(step) });
  }

  /** Plays a move in UCI, or as typed in a `language`. Resolves to whether it was legal. */
  async play(move: string, language?: string): Promise<boolean> {
    if (this.isSending.value) return false;
    this.isSending.value = true;
    const line = this.line.value;
    const ask = (move: string) => fetchPosition({ ...line, move, language });
    const first = await ask(move);
    const answer = !first.ok && !language && hidesRealReason(first.why) ? await ask(`${move}q`) : first;
    batch(() => {
      this.isSending.value = false;
      // The board may have been replaced meanwhile.
      if (this.line.value.fen !== line.fen) return;
      if (answer.ok) return this.add(answer.value.plies, answer.value);
      this.refusal.value = answer.why;
      clearWhenServerIsUp(answer.why, this.refusal, isServerUp);
    });
    if (!answer.ok) {
      announce(answer.why.message);
      playSound('refused');
    }
    return answer.ok;
  }

  playLine(plies: readonly Ply[]): void {
    if (this.position.value) this.add([...this.position.value.plies, ...plies]);
  }

  deleteMove(): void {
    const { moves } = this.line.value;
    if (!moves.length) return;
    pushUndo(this.analysis.value);
    this.change({ game: withoutMove(this.game.value, moves), place: moves.slice(0, -1) });
  }

  setUp(origin: StartPosition): void {
    pushUndo(this.analysis.value);
    this.change({ game: blankGame(origin), place: [] });
  }

  undo(): void {
    const restored = popUndo(this.analysis.value);
    if (restored) this.change(restored);
    else announce(t.analysis.nothingToUndo);
  }

  flip(): void {
    this.analysis.value = { ...this.analysis.value, facing: otherColor(this.analysis.value.facing) };
    saveAnalysis(this.analysis.value);
  }

  private add(path: readonly Ply[], position?: Spot): void {
    playMove(path.at(-1));
    this.change({ game: withPath(this.game.value, path), place: toUciMoves(path) }, position);
  }

  private change(part: Partial<SavedAnalysis>, position?: Spot): void {
    const before = this.step.value;
    batch(() => {
      this.analysis.value = { ...this.analysis.value, ...part };
      if (this.step.value !== before) this.position.value = position;
      this.refusal.value = undefined;
      this.canUndo.value = canUndo();
    });
    saveAnalysis(this.analysis.value);
    announce(narration(this.step.value, position ? (describeEnding(position) ?? '') : t.moves.endOfLine));
  }
}
