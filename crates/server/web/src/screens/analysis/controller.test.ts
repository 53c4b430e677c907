// The board's controller, with a fake server and output.

import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import type { Answer } from '../../api/answer';
import type { Analysis, AnalysisRequest, PositionInfo, PositionRequest } from '../../api/protocol';
import { RETRY_DELAY_MS } from '../../api/retry';
import { t } from '../../i18n';
import { stepAt } from '../../play/steps';
import { FakeEndpoint, FakeOutput, ok, plies, position, refused } from '../../testing/fakes';
import { movesText, study } from '../../testing/studies';
import { AnalysisController } from './controller';

function setUp(text = '') {
  const positions = new FakeEndpoint<PositionRequest, Answer<PositionInfo>>();
  const engine = new FakeEndpoint<AnalysisRequest, Answer<Analysis>>();
  const output = new FakeOutput();
  const saved: string[] = [];
  const controller = new AnalysisController(
    { study: study(text, [['Result', '1-0']]), place: [], facing: 'white' },
    {
      server: { fetchPosition: positions.call, fetchAnalysis: engine.call, isUp: async () => true },
      output,
      onEdit: ({ game }) => saved.push(movesText(game)),
    },
  );
  /** Plays the last of these moves, and has the server accept it. */
  async function play(moves: string): Promise<void> {
    void controller.moves.play(moves.slice(-4));
    await positions.respond(ok(position({ plies: plies(moves) })));
  }
  const goTo = (place: string) => controller.goTo(stepAt(controller.steps.value, place.split(' ')));
  const analyse = (withEngine: boolean) => controller.engine.analyse(controller.line.value, { withEngine });
  return { controller, positions, engine, output, saved, play, goTo, analyse };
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
    expect(saved).toEqual(['e2e4', 'e2e4 e7e5']);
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

  test('goes where it was made, though the board has moved on before the answer', async () => {
    const { controller, positions, saved, goTo } = setUp('e2e4 e7e5');
    void controller.moves.play('d2d4');
    goTo('e2e4 e7e5');
    await positions.respond(ok(position({ plies: plies('d2d4') })));
    expect(saved).toEqual(['e2e4 (d2d4) e7e5']);
  });

  test('after a null move is sent with the line from there', async () => {
    const { positions, saved, goTo, play } = setUp('e2e4 0000 d2d4');
    goTo('e2e4 0000 d2d4');
    await play('d2d4 e7e5');
    expect(positions.requests).toEqual([{ fen: 'after 0000', chess960: false, moves: ['d2d4'], move: 'e7e5' }]);
    expect(saved).toEqual(['e2e4 0000 d2d4 e7e5']);
  });

  test('that the game has already is no change', async () => {
    const { controller, saved, play } = setUp('e2e4');
    await play('e2e4');
    expect([controller.place.value, saved]).toEqual([['e2e4'], []]);
  });
});

describe('reading', () => {
  test('only a step forwards by one makes a sound', () => {
    const { output, goTo } = setUp('e2e4 e7e5');
    for (const place of ['e2e4 e7e5', 'e2e4', 'e2e4', 'e2e4 e7e5']) goTo(place);
    expect(output.sounds).toEqual(['move']);
  });

  test('arrows are announced, and the result at the end of the game but not of a variation', () => {
    const { output, goTo } = setUp('e2e4 e7e5 (c7c5 {[%cal Rg1f3]})');
    goTo('e2e4 e7e5');
    expect(output.announced.at(-1)).toContain(t.pgn.results['1-0']);
    goTo('e2e4 c7c5');
    expect(output.announced.at(-1)).toContain(`${t.moves.endOfLine} Red arrow from g1 to f3.`);
  });

  test('a link’s moves that the game lacks are shown, but are not a change', async () => {
    const { controller, positions, saved } = setUp('e2e4 e7e5');
    void controller.openPlace(['e2e4', 'c7c5']);
    await positions.respond(ok(position({ plies: plies('e2e4 c7c5') })));
    expect([controller.step.value.board.fen, movesText(controller.game.value), saved]).toEqual([
      'after c7c5',
      'e2e4 e7e5 (c7c5)',
      [],
    ]);
  });
});

describe('undoing', () => {
  test('takes back a typed comment as a whole, and each other edit by itself, and can be redone', () => {
    const { controller, saved, goTo } = setUp('e2e4 {[%clk 1]} e7e5 (c7c5)');
    goTo('e2e4');
    for (const text of ['A', 'AB']) controller.setComment('comments', text);
    goTo('e2e4 c7c5');
    controller.promote({ toMainLine: true });
    controller.deleteMove();
    saved.length = 0;
    for (let times = 0; times < 4; times++) controller.undo();
    controller.redo();
    expect(saved).toEqual([
      'e2e4 {[%clk 1] AB} c7c5 (e7e5)',
      'e2e4 {[%clk 1] AB} e7e5 (c7c5)',
      'e2e4 {[%clk 1]} e7e5 (c7c5)',
      'e2e4 {[%clk 1] AB} e7e5 (c7c5)',
    ]);
    controller.toggleGlyph(1);
    expect(controller.canRedo.value).toBe(false);
  });

  test('cannot drop the changes that came from another tab', () => {
    const { controller } = setUp('e2e4');
    controller.setComment('comments', 'A');
    controller.receive(study('{A} e2e4 e7e5'));
    controller.undo();
    expect(movesText(controller.game.value)).toBe('{A} e2e4 e7e5');
  });
});

describe('analysing', () => {
  test('retries the position, then searches with more effort until the result is final', async () => {
    const { controller, analyse, positions, engine } = setUp();
    analyse(true);
    await positions.respond(refused('unreachable'));
    expect(controller.engine.error.value).toBe('Refused: unreachable.');
    await vi.advanceTimersByTimeAsync(RETRY_DELAY_MS);
    await positions.respond(ok(position({ legal: ['e2e4'] })));
    expect(controller.boardState.value.targets).toEqual(new Map([['e2', ['e4']]]));

    for (const answer of [bestLine('e2e4', false), refused('server_full'), bestLine('d2d4', true)]) {
      await engine.respond(answer);
      await vi.advanceTimersByTimeAsync(RETRY_DELAY_MS);
    }
    expect(engine.requests.map(({ effort }) => effort)).toEqual([0, 1, 1]);
    expect(controller.marks.value).toEqual([{ from: 'd2', to: 'd4', tone: 'capture', width: 6 }]);
    expect(controller.engine.error.value).toBeUndefined();
  });

  test('leaves the engine alone if it is switched off', async () => {
    const { analyse, positions, engine } = setUp();
    analyse(false);
    await positions.respond(ok(position()));
    expect(engine.requests).toEqual([]);
  });

  test('ignores a position that arrives after it was cancelled', async () => {
    const { controller, analyse, positions, engine } = setUp();
    analyse(true)();
    await positions.respond(ok(position()));
    expect([controller.engine.position.value, engine.requests]).toEqual([undefined, []]);
  });

  test('ignores engine lines that arrive after it was cancelled', async () => {
    const { controller, analyse, positions, engine } = setUp();
    const cancel = analyse(true);
    await positions.respond(ok(position()));
    cancel();
    await engine.respond(bestLine('e2e4', false));
    expect([controller.engine.candidates.value, vi.getTimerCount()]).toEqual([undefined, 0]);
  });

  test('does not fetch a position that came with the move', async () => {
    const { analyse, positions, engine, play } = setUp();
    await play('e2e4');
    analyse(true);
    expect(positions.requests).toHaveLength(1);
    expect(engine.requests).toEqual([{ fen: 'start', chess960: false, moves: ['e2e4'], effort: 0 }]);
  });
});
