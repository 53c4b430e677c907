// The move controller, against a handler whose answers the test supplies.

import { describe, expect, test } from 'vitest';
import type { Answer } from '../api/answer';
import { FakeEndpoint, ok, refused } from '../testing/fakes';
import { MoveController, type MoveHandler, type MoveInput } from './move-controller';

function setUp(overrides: Partial<MoveHandler<string>> = {}) {
  const server = new FakeEndpoint<MoveInput, Answer<string>>();
  const outcomes: string[] = [];
  const moves = new MoveController<string>({
    send: server.call,
    onAccepted: (result) => outcomes.push(result),
    onRefused: ({ code }) => outcomes.push(code),
    ...overrides,
  });
  return { moves, server, outcomes, sent: () => server.requests.map(({ move }) => move) };
}

const PROMOTION = { from: 'e7', to: 'e8', isPromotion: true, isPremove: false } as const;

describe('a move', () => {
  test('locks the board until it is accepted', async () => {
    const { moves, server, outcomes, sent } = setUp();
    moves.drop({ from: 'e2', to: 'e4', isPromotion: false, isPremove: false });
    expect(sent()).toEqual(['e2e4']);
    expect(moves.isSending.value).toBe(true);
    await server.respond(ok('played'));
    expect(moves.isSending.value).toBe(false);
    expect(outcomes).toEqual(['played']);
  });

  test('is typed in a language, and reports a refusal to its caller and to the handler', async () => {
    const { moves, server, outcomes } = setUp();
    const isAccepted = moves.play('Sf6', 'de');
    await server.respond(refused('pinned'));
    expect(server.requests).toEqual([{ move: 'Sf6', language: 'de' }]);
    expect(await isAccepted).toBe(false);
    expect(moves.isSending.value).toBe(false);
    expect(outcomes).toEqual(['pinned']);
  });

  test('is ignored while another is in flight', async () => {
    const { moves, sent } = setUp();
    void moves.play('e2e4');
    expect(await moves.play('d2d4')).toBe(false);
    await moves.explain('a1', 'h8');
    expect(sent()).toEqual(['e2e4']);
  });

  test('is ignored while the handler cannot send', async () => {
    const { moves, sent } = setUp({ canSend: () => false });
    expect(await moves.play('e2e4')).toBe(false);
    await moves.explain('a1', 'h8');
    expect(sent()).toEqual([]);
  });

  test('has its answer dropped by discardAnswer, which does not affect the next move', async () => {
    const { moves, server, outcomes } = setUp();
    void moves.play('e2e4');
    moves.discardAnswer();
    await server.respond(ok('stale'));
    void moves.play('d2d4');
    await server.respond(ok('fresh'));
    expect(outcomes).toEqual(['fresh']);
  });
});

describe('a promotion', () => {
  test('waits for the choice of piece', () => {
    const { moves, sent } = setUp();
    moves.drop(PROMOTION);
    expect(moves.promotion.value).toEqual({ from: 'e7', to: 'e8' });
    expect(sent()).toEqual([]);
    moves.promote('n');
    expect(sent()).toEqual(['e7e8n']);
    expect(moves.promotion.value).toBeUndefined();
  });

  test('sends nothing once cancelled', () => {
    const { moves, sent } = setUp();
    moves.drop(PROMOTION);
    moves.cancelPromotion();
    moves.promote('q');
    expect(sent()).toEqual([]);
  });

  test('takes a queen without asking if it was a premove', () => {
    const { moves, sent } = setUp();
    moves.drop({ ...PROMOTION, isPremove: true });
    expect(sent()).toEqual(['e7e8q']);
    expect(moves.promotion.value).toBeUndefined();
  });

  test('that is typed without a piece is refused, not completed', async () => {
    const { moves, server, outcomes, sent } = setUp();
    void moves.play('e8', 'en');
    await server.respond(refused('promotion_required'));
    expect(sent()).toEqual(['e8']);
    expect(outcomes).toEqual(['promotion_required']);
  });
});

describe('an illegal move', () => {
  test('is sent to learn why', async () => {
    const { moves, server, outcomes, sent } = setUp();
    void moves.explain('a1', 'b2');
    await server.respond(refused('wrong_pattern'));
    expect(sent()).toEqual(['a1b2']);
    expect(outcomes).toEqual(['wrong_pattern']);
  });

  test('is sent by the handler’s probe if it has one, and then does not block a legal move', async () => {
    const probe = new FakeEndpoint<string, Answer<unknown>>();
    const { moves, outcomes, sent } = setUp({ probe: probe.call });
    void moves.explain('a1', 'b2');
    expect(moves.isSending.value).toBe(false);
    void moves.play('e2e4');
    await probe.respond(refused('wrong_pattern'));
    expect(probe.requests).toEqual(['a1b2']);
    expect(sent()).toEqual(['e2e4']);
    expect(outcomes).toEqual(['wrong_pattern']);
  });

  test('that only picks up the wrong side’s piece is sent unless the handler ignores those', () => {
    for (const ignoresWrongSide of [false, true]) {
      const { moves, sent } = setUp({ ignoresWrongSide });
      void moves.explain('e7', 'e7');
      expect(sent()).toEqual(ignoresWrongSide ? [] : ['e7e7']);
    }
  });
});
