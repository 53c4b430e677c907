// What the server says of the position on the board: its legal moves, and the engine's best lines.

import { signal } from '@preact/signals';
import type { Answer } from '../../api/answer';
import type { Analysis, AnalysisRequest, Candidate, MoveLine, PositionInfo, PositionRequest } from '../../api/protocol';
import { type Cancel, poll, RETRY_DELAY_MS, retryIfTemporary } from '../../api/retry';

export interface EngineServer {
  fetchPosition(request: PositionRequest): Promise<Answer<PositionInfo>>;
  fetchAnalysis(request: AnalysisRequest): Promise<Answer<Analysis>>;
}

/** The pause before each deeper search, so that stepping through moves starts no long searches. */
const DEEPER_SEARCH_DELAY_MS = 250;

export class EngineController {
  /** The legal moves, status and opening of the position, once the server has sent them. */
  readonly position = signal<PositionInfo | undefined>(undefined);
  readonly candidates = signal<Candidate[] | undefined>(undefined);
  /** Why the position or the candidates could not be fetched. */
  readonly error = signal<string | undefined>(undefined);
  private cancel: Cancel | undefined;

  constructor(private readonly server: EngineServer) {}

  /** Drops all that is known of the last position. The new one is given if it came with a move. */
  reset(position?: PositionInfo): void {
    this.cancel?.();
    this.position.value = position;
    this.candidates.value = undefined;
    this.error.value = undefined;
  }

  /** Fetches the position and then, if wanted, ever deeper engine lines. */
  analyse(line: MoveLine, { withEngine }: { withEngine: boolean }): Cancel {
    const startEngine = () => {
      this.cancel = withEngine ? this.pollEngine(line) : undefined;
    };
    this.reset(this.position.peek());
    if (this.position.peek()) startEngine();
    else this.cancel = this.pollPosition(line, startEngine);
    return () => this.cancel?.();
  }

  private pollPosition(line: MoveLine, onLoaded: () => void): Cancel {
    return poll({
      request: () => this.server.fetchPosition(line),
      onResult: (answer) => {
        this.error.value = answer.ok ? undefined : answer.why.message;
        if (!answer.ok) return;
        this.position.value = answer.value;
        onLoaded();
      },
      nextDelayMs: (answer) => retryIfTemporary(answer),
    });
  }

  /** Each answer is followed by a request for more effort, until the server says that the result is final. */
  private pollEngine(line: MoveLine): Cancel {
    let effort = 0;
    return poll({
      request: () => this.server.fetchAnalysis({ ...line, effort }),
      onResult: (answer) => {
        this.error.value = answer.ok ? undefined : answer.why.message;
        this.candidates.value = answer.ok ? answer.value.candidates : undefined;
        if (answer.ok) effort++;
      },
      nextDelayMs: (answer) => {
        if (!answer.ok) return RETRY_DELAY_MS;
        return answer.value.is_final ? undefined : DEEPER_SEARCH_DELAY_MS;
      },
    });
  }
}
