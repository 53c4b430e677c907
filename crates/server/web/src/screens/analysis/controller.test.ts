// The analysis controller, with a fake server, store and output.

import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import type { Answer } from '../../api/answer';
import type { Analysis, AnalysisRequest, PositionInfo, PositionRequest } from '../../api/protocol';
import { RETRY_DELAY_MS } from '../../api/retry';
import type { SavedAnalysis } from '../../features/analysis/saved-analysis';
import { blankGame } from '../../features/analysis/tree';
import { t } from '../../i18n';
import { board, FakeEndpoint, FakeOutput, ok, plies, position, refused } from '../../testing/fakes';
import { AnalysisController } from './controller';

function setUp() {
  const positions = new FakeEndpoint<PositionRequest, Answer<PositionInfo>>();
  const engine = new FakeEndpoint<AnalysisRequest, Answer<Analysis>>();
  const output = new FakeOutput();
  const saved: SavedAnalysis[] = [];
  const undoStack: SavedAnalysis[] = [];
  const controller = new AnalysisController(
    { game: blankGame(position()), place: [], facing: 'white' },
    {
      server: { fetchPosition: positions.call, fetchAnalysis: engine.call, isUp: async () => true },
      store: {
        save: (analysis) => saved.push(analysis),
        canUndo: () => undoStack.length > 0,
        pushUndo: (analysis) => undoStack.push(analysis),
        undo: () => undoStack.pop(),
      },
      output,
    },
  );
  /** Plays the last of these moves, and has the server accept it. */
  async function play(moves: string): Promise<void> {
    void controller.moves.play(moves.slice(-4));
    await positions.respond(ok(position({ plies: plies(moves) })));
  }
  return { controller, positions, engine, output, saved, play };
}

const bestLine = (moves: string, is_final: boolean): Answer<Analysis> =>
  ok({ candidates: [{ evaluation: { centipawns: 0, mate: null, chance: 50 }, plies: plies(moves) }], is_final });

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

describe('a move', () => {
  test('is sent with the line before it, then added and saved with a sound', async () => {
    const { controller, positions, output, saved, play } = setUp();
    await play('e2e4');
    await play('e2e4 e7e5');
    expect(positions.requests[1]).toEqual({ fen: 'start', chess960: false, moves: ['e2e4'], move: 'e7e5' });
    expect(controller.boardState.value).toMatchObject({
      fen: 'after e7e5',
      movableColor: 'white',
      isMovePending: false,
    });
    expect(saved.at(-1)?.place).toEqual(['e2e4', 'e7e5']);
    expect(output.sounds).toEqual(['move', 'move']);
  });

  test('that is refused is rolled back, and the next change clears its reason', async () => {
    const { controller, positions, saved, play } = setUp();
    void controller.moves.explain('a1', 'b2');
    expect(controller.boardState.value.isMovePending).toBe(true);
    await positions.respond(refused('wrong_pattern', ['a1']));
    expect(controller.boardState.value).toMatchObject({ fen: 'start', isMovePending: false });
    expect(controller.marks.value).toEqual([{ from: 'a1', tone: 'refused' }]);
    expect(saved).toEqual([]);
    await play('e2e4');
    expect(controller.feedback.refusal.value).toBeUndefined();
  });

  test('is dropped if another position was set up before its answer', async () => {
    const { controller, positions } = setUp();
    void controller.moves.play('e2e4');
    controller.setUp({ start: board('other'), chess960: false });
    await positions.respond(ok(position({ plies: plies('e2e4') })));
    expect(controller.game.value.line.plies).toEqual([]);
    expect(controller.boardState.value).toMatchObject({ fen: 'other', isMovePending: false });
  });

  test('can be deleted, and brought back by Undo', async () => {
    const { controller, output, play } = setUp();
    await play('e2e4');
    controller.deleteMove();
    expect([controller.boardState.value.fen, controller.canUndo.value]).toEqual(['start', true]);
    controller.undo();
    expect([controller.boardState.value.fen, controller.canUndo.value]).toEqual(['after e2e4', false]);
    controller.undo();
    expect(output.announced.at(-1)).toBe(t.analysis.nothingToUndo);
  });
});

describe('analysing', () => {
  test('retries the position, then searches with more effort until the result is final', async () => {
    const { controller, positions, engine } = setUp();
    controller.analyse({ withEngine: true });
    await positions.respond(refused('unreachable'));
    expect(controller.error.value).toBe('Refused: unreachable.');
    await vi.advanceTimersByTimeAsync(RETRY_DELAY_MS);
    await positions.respond(ok(position({ legal: ['e2e4'] })));
    expect(controller.boardState.value.targets).toEqual(new Map([['e2', ['e4']]]));

    for (const answer of [bestLine('e2e4', false), refused('server_full'), bestLine('d2d4', true)]) {
      await engine.respond(answer);
      await vi.advanceTimersByTimeAsync(RETRY_DELAY_MS);
    }
    expect(engine.requests.map(({ effort }) => effort)).toEqual([0, 1, 1]);
    expect(controller.marks.value).toEqual([{ from: 'd2', to: 'd4', tone: 'block' }]);
    expect(controller.error.value).toBeUndefined();
  });

  test('leaves the engine alone if it is switched off', async () => {
    const { controller, positions, engine } = setUp();
    controller.analyse({ withEngine: false });
    await positions.respond(ok(position()));
    expect(engine.requests).toEqual([]);
  });

  test('ignores a position that arrives after it was cancelled', async () => {
    const { controller, positions, engine } = setUp();
    controller.analyse({ withEngine: true })();
    await positions.respond(ok(position()));
    expect([controller.position.value, engine.requests]).toEqual([undefined, []]);
  });

  test('ignores engine lines that arrive after it was cancelled', async () => {
    const { controller, positions, engine } = setUp();
    const cancel = controller.analyse({ withEngine: true });
    await positions.respond(ok(position()));
    cancel();
    await engine.respond(bestLine('e2e4', false));
    expect([controller.candidates.value, vi.getTimerCount()]).toEqual([undefined, 0]);
  });

  test('does not fetch a position that came with the move', async () => {
    const { controller, positions, engine, play } = setUp();
    await play('e2e4');
    controller.analyse({ withEngine: true });
    expect(positions.requests).toHaveLength(1);
    expect(engine.requests).toEqual([{ fen: 'start', chess960: false, moves: ['e2e4'], effort: 0 }]);
  });
});
