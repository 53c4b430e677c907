// The game controller and its parts, with a fake socket, storage and output.

import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import type { Hints, Move, Seat } from '../../api/protocol';
import { RETRY_DELAY_MS } from '../../api/retry';
import { t } from '../../i18n';
import { flush, ok, plies, position, refusal, refused } from '../../testing/fakes';
import { game, may, NO_ASSISTS, setUp } from '../../testing/sample-game';
import { NOTICE_DURATION_MS } from './notices';
import { REPLAY_DELAY_MS } from './view';

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

describe('a move', () => {
  test('is stored and held on the board until the server confirms it', async () => {
    const { controller, socket, unsent, output } = setUp(game('e2e4 e7e5', { seq: 7 }));
    const isAccepted = controller.moves.play('d2d4');
    const action = { type: 'move', move: 'd2d4', ply: 2, seq: 7, offer_draw: false };
    expect(socket.requests).toEqual([{ seat: 'host', action }]);
    expect(unsent.get('host')).toEqual({ id: 'g', seat: 'host', action });
    expect(controller.boardState.value.isMovePending).toBe(true);

    controller.update(game('e2e4 e7e5 d2d4', { seq: 8 }));
    await socket.respond(undefined);
    expect(await isAccepted).toBe(true);
    expect(controller.boardState.value).toMatchObject({
      fen: 'after d2d4',
      isMovePending: false,
      lastMove: ['d2', 'd4'],
    });
    expect(unsent.size).toBe(0);
    expect(output.sounds).toEqual(['move']);
  });

  test('is rolled back when refused, and the reason stays while it is the user’s turn', async () => {
    const { controller, socket, unsent, output, notice } = setUp();
    void controller.moves.play('e2e5');
    await socket.respond(refusal('wrong_pattern', ['e2']));
    await vi.advanceTimersByTimeAsync(2 * NOTICE_DURATION_MS);
    expect(controller.boardState.value).toMatchObject({ fen: 'start', isMovePending: false });
    expect(notice()).toBe('Refused: wrong_pattern.');
    expect(controller.marks.value).toEqual([{ from: 'e2', tone: 'refused' }]);
    expect([output.announced, output.sounds]).toEqual([['Refused: wrong_pattern.'], ['refused']]);
    expect(unsent.size).toBe(0);
  });

  test('that was never answered is sent again, unchanged, by the next visit', async () => {
    const earlier = setUp();
    void earlier.controller.moves.play('e2e4');
    const { controller, socket, unsent } = setUp(game('', { seq: 5 }), { unsent: earlier.unsent });
    expect(socket.requests).toEqual(earlier.socket.requests);
    expect(controller.sender.isMoveStored.value).toBe(true);
    await socket.respond(undefined);
    expect(unsent.size).toBe(0);
    expect(controller.sender.isMoveStored.value).toBe(false);
  });

  test('by a spectator is not sent', async () => {
    const { controller, socket, notice } = setUp(game(), { seats: [] });
    expect(await controller.moves.play('e2e4')).toBe(false);
    expect(socket.requests).toEqual([]);
    expect(notice()).toBe(t.game.onlyWatching);
  });

  test('carries a pending draw offer until one move is accepted', async () => {
    const { controller, socket } = setUp();
    controller.toggleDrawOffer();
    for (const answer of [refusal('pinned'), undefined, undefined]) {
      void controller.moves.play('e2e4');
      await socket.respond(answer);
    }
    expect(socket.requests.map(({ action }) => action.type === 'move' && action.offer_draw)).toEqual([
      true,
      true,
      false,
    ]);
  });

  test('can be a premove: on the opponent’s turn the user’s pieces are free, but have no legal targets', () => {
    const { boardState } = setUp(game('e2e4')).controller;
    expect(boardState.value).toMatchObject({ turn: 'black', movableColor: 'white', targets: new Map() });
  });
});

describe('an illegal move', () => {
  test('is sent for its reason, without being stored or locking the board', async () => {
    const { controller, socket, unsent, notice } = setUp();
    void controller.moves.explain('a1', 'a5');
    expect([unsent.size, controller.boardState.value.isMovePending]).toEqual([0, false]);
    await socket.respond(refusal('path_blocked'));
    expect(socket.requests).toEqual([{ seat: 'host', action: { type: 'move', move: 'a1a5', ply: 0 } }]);
    expect(notice()).toBe('Refused: path_blocked.');
  });

  test('shows no reason if the game has moved on', async () => {
    const { controller, socket, output, notice } = setUp();
    void controller.moves.explain('a1', 'a5');
    await socket.respond(refusal('stale_ply'));
    expect([notice(), output.sounds]).toEqual([undefined, []]);
  });

  test('is not sent without a connection', async () => {
    const { controller, socket, ports } = setUp();
    ports.connection.isLost.value = true;
    await controller.moves.explain('a1', 'a5');
    expect(socket.requests).toEqual([]);
  });
});

describe('an update', () => {
  test('returns a player who looks back to the game, but not a spectator', () => {
    for (const seats of [['host'], []] as Seat[][]) {
      const { controller } = setUp(game('e2e4 e7e5'), { seats });
      controller.step(-1);
      expect(controller.boardState.value).toMatchObject({ fen: 'after e2e4', movableColor: undefined });
      controller.update(game('e2e4 e7e5 d2d4'));
      expect(controller.view.shownPlies.value).toBe(seats.length ? 3 : 1);
    }
  });

  test('that takes a move back drops any premove, and shows a notice that times out', async () => {
    const { controller, notice } = setUp(game('e2e4 e7e5'));
    controller.update(game('e2e4', { seq: 4 }));
    expect(controller.takebackCount.value).toBe(1);
    expect(notice()).toContain(t.takeback.done(1));
    await vi.advanceTimersByTimeAsync(NOTICE_DURATION_MS);
    expect(notice()).toBeUndefined();
  });

  test('announces a declined draw offer to both players, and shows it only to the one who offered', () => {
    for (const seat of ['host', 'guest'] as const) {
      const { controller, output, notice } = setUp(game('e2e4', { draw_offer: 'white' }), { seats: [seat] });
      controller.update(game('e2e4 e7e5'));
      expect(output.announced).toEqual([`Black: pawn e7 to e5. ${t.draw.declined}`]);
      expect(notice()).toBe(seat === 'host' ? t.draw.declined : undefined);
    }
  });

  test('that ends the game plays the final sound in place of the move’s', () => {
    const { controller, output } = setUp();
    controller.update(game('e2e4', { status: 'checkmate', winner: 'white' }));
    expect(output.sounds).toEqual(['end']);
    expect(output.announced[0]).toContain(t.status.youWin);
  });

  test('closes the Abort dialog when it would become Resign, but leaves a later Resign dialog open', () => {
    const { controller } = setUp(game('e2e4'));
    controller.openDialog('resign');
    controller.update(game('e2e4 e7e5'));
    expect(controller.dialog.value).toBeUndefined();
    controller.openDialog('resign');
    controller.update(game('e2e4 e7e5 d2d4'));
    expect(controller.dialog.value).toBe('resign');
  });

  test('with a rematch carries the seats over before it opens that game', () => {
    const { controller, ports } = setUp(game('e2e4', { status: 'resignation' }));
    controller.update(game('e2e4', { status: 'resignation', next: 'n' }));
    expect(ports.carrySeatsOver).toHaveBeenCalledWith('g', 'n');
    expect(ports.openGame).toHaveBeenCalledExactlyOnceWith('n');
    expect(ports.carrySeatsOver).toHaveBeenCalledBefore(ports.openGame);
  });
});

describe('on one device', () => {
  const seats: Seat[] = ['host', 'guest'];

  test('the side to move plays, the other side takes back, and the board turns if that is set', () => {
    const { controller, socket, ports } = setUp(game('e2e4'), { seats });
    void controller.moves.play('e7e5');
    controller.requestTakeback();
    expect(socket.requests.map(({ seat }) => seat)).toEqual(['guest', 'host']);
    expect(controller.boardState.value.facing).toBe('white');
    ports.autoFlipBoard.value = true;
    expect(controller.boardState.value.facing).toBe('black');
  });

  test('a joint action is sent for the second seat only if the first was accepted', async () => {
    for (const first of [undefined, refusal('game_over')]) {
      const { controller, socket } = setUp(game(), { seats });
      void controller.actForAllSeats('pause');
      await socket.respond(first);
      expect(socket.requests.map(({ seat }) => seat)).toEqual(first ? ['host'] : seats);
    }
  });
});

describe('face to face', () => {
  function setUpFaceToFace(first = game('e2e4 e7e5')) {
    const context = setUp(first, { seats: ['host', 'guest'] });
    context.ports.faceToFace.value = true;
    context.ports.autoFlipBoard.value = true;
    return context;
  }

  test('the two keep their places through moves and through a change of colours', () => {
    const { view } = setUpFaceToFace(game('e2e4')).controller;
    expect([view.facing.value, view.turnedSeat.value]).toEqual(['white', 'guest']);
    const { host, guest } = game().details.players;
    const players = { host: { ...host, color: guest.color }, guest: { ...guest, color: host.color } };
    const rematch = setUpFaceToFace(game('', {}, { players })).controller.view;
    expect([rematch.facing.value, rematch.turnedSeat.value]).toEqual(['black', 'guest']);
  });

  test('each side’s buttons act for that side alone', () => {
    const { controller, socket, notice } = setUpFaceToFace();
    controller.requestTakeback('host');
    expect(socket.requests).toEqual([{ seat: 'host', action: { type: 'request_takeback' } }]);
    controller.toggleDrawOffer('guest');
    expect([controller.sender.isOfferingDraw.value, notice()]).toEqual([false, t.draw.onYourTurn]);
  });

  test('is only for one device', () => {
    const { controller, ports } = setUp();
    ports.faceToFace.value = true;
    expect(controller.view.turnedSeat.value).toBeUndefined();
  });
});

describe('opening a game over days', () => {
  test('replays and announces the last move, and only then frees the pieces', async () => {
    const { controller, output } = setUp(game('e2e4 e7e5', {}, { days: 3 }));
    expect(controller.boardState.value).toMatchObject({ fen: 'after e2e4', movableColor: undefined });
    expect(controller.view.isLookingBack.value).toBe(false);
    expect(output.announced).toEqual(['The last move: Black: pawn e7 to e5.']);
    await vi.advanceTimersByTimeAsync(REPLAY_DELAY_MS);
    expect(controller.boardState.value).toMatchObject({ fen: 'after e7e5', movableColor: 'white' });
    expect(output.sounds).toEqual(['move']);
  });

  test('gives way to a move that arrives meanwhile', async () => {
    const { controller, output } = setUp(game('e2e4', {}, { days: 3 }));
    controller.update(game('e2e4 e7e5', {}, { days: 3 }));
    expect(controller.boardState.value.fen).toBe('after e7e5');
    await vi.advanceTimersByTimeAsync(REPLAY_DELAY_MS);
    expect(output.sounds).toEqual(['move']);
  });
});

describe('the hidden pawns', () => {
  // The SHA-256 of "left:abc".
  const commitment = 'cd2eb1258496bb6910e47cddacad269481e37705175c209ab488d6f98c24d09e';
  const picking = game('', { status: 'picking' }, { hands: { commitment } });
  const revealed = game('', { seq: 1 }, { hands: { commitment, white_in: 'left', nonce: 'abc', picked: 'right' } });

  test('are verified against the commitment that was stored before a reload', () => {
    const { commitments } = setUp(picking);
    expect(setUp(revealed, { commitments }).controller.pawnPick.verify()).toBe('fair');
    expect(setUp(revealed).controller.pawnPick.verify()).toBe('unseen');
  });

  test('are picked once, and are unfair if the server reports the other hand', () => {
    const { controller, socket } = setUp(picking, { seats: ['guest'] });
    void controller.pawnPick.pick('left');
    void controller.pawnPick.pick('right');
    controller.update(revealed);
    expect(socket.requests).toEqual([{ seat: 'guest', action: { type: 'pick_hand', hand: 'left' } }]);
    expect(controller.animation.value).toBe('reveal');
    expect(controller.pawnPick.verify()).toBe('unfair');
  });
});

describe('help', () => {
  const [move, reply] = plies('e2e4 d5e4') as unknown as [Move, Move];
  const help: Hints = { fen: 'start', hint: move, risks: [{ move, reply }], control: [] };

  const agreed = may({ hints: true, warnings: true }, { hints: true, warnings: true });

  function setUpWith(setting: 'hints' | 'warnings') {
    const context = setUp(game('', { may: agreed }));
    context.ports.helpOptions[setting].value = true;
    return context;
  }

  test('against the following level, fetches the hint only when it is asked for', async () => {
    const following = { place: { level: 2, settled: 0, run: 0 }, next: null, uncounted: null };
    const bot = { level: 2, odds: null, suggested_level: null, following };
    const { controller, helpServer, ports } = setUp(game('', { may: agreed }, { bot }));
    ports.helpOptions.hints.value = true;
    const stop = controller.help.start();
    await helpServer.respond(ok({ ...help, hint: null }));
    void controller.help.showHint();
    await helpServer.respond(ok(help));
    expect(ports.helpServer.fetchHelp.mock.calls.map(([, , withHint]) => withHint)).toEqual([false, true]);
    expect(controller.marks.value).toMatchObject([{ from: 'e2' }]);
    stop();
  });

  test('is withheld while a club game waits', async () => {
    const { controller, helpServer, ports } = setUpWith('hints');
    ports.isEngineWithheld.value = true;
    await controller.help.showHint();
    expect([helpServer.requests, controller.help.isWithheld.value]).toEqual([[], true]);
    ports.isEngineWithheld.value = false;
    void controller.help.showHint();
    expect(helpServer.requests).toHaveLength(1);
  });

  test('holds back a risky move until it is played again', async () => {
    const { controller, helpServer, socket } = setUpWith('warnings');
    void controller.moves.play('e2e4');
    await helpServer.respond(ok(help));
    expect(socket.requests).toEqual([]);
    expect(controller.boardState.value.isMovePending).toBe(true);
    expect(controller.marks.value).toEqual([{ from: 'd5', to: 'e4', tone: 'refused' }]);
    void controller.moves.play('e2e4');
    expect(socket.requests).toHaveLength(1);
    expect(controller.help.warning.value).toBeUndefined();
  });

  test('warns again of a move whose warning was dismissed, also when it is typed', async () => {
    const { controller, helpServer, positionServer, socket } = setUpWith('warnings');
    void controller.moves.play('e2e4');
    await helpServer.respond(ok(help));
    controller.help.dismissWarning();
    expect(controller.boardState.value.isMovePending).toBe(false);
    void controller.moves.play('e4', 'en');
    await positionServer.respond(ok(position({ plies: plies('e2e4') })));
    expect(controller.help.warning.value).toEqual({ move, reply });
    expect(socket.requests).toEqual([]);
  });

  test('hints at the piece and then at the move, from one request', async () => {
    const { controller, helpServer } = setUpWith('hints');
    void controller.showHint();
    await helpServer.respond(ok(help));
    expect(controller.marks.value).toEqual([{ from: 'e2', tone: 'move' }]);
    await controller.showHint();
    expect(controller.marks.value).toEqual([{ from: 'e2', to: 'e4', tone: 'move' }]);
    expect(helpServer.requests).toHaveLength(1);
  });

  test('that was given to one seat is on for that seat without a switch, and never for the other', async () => {
    const given = may({}, { warnings: true });
    const assists = { host: NO_ASSISTS, guest: { ...NO_ASSISTS, warnings: true } };
    const { controller, helpServer, socket, ports } = setUp(game('', { may: given }, { assists }), {
      seats: ['host', 'guest'],
    });
    ports.helpOptions.hints.value = true;
    void controller.moves.play('e2e4');
    await socket.respond(undefined);
    expect([helpServer.requests, controller.help.isAllowed.value]).toEqual([[], false]);

    controller.update(game('e2e4', { may: given }, { assists }));
    void controller.moves.play('e2e4');
    await helpServer.respond(ok({ ...help, fen: 'after e2e4' }));
    expect(helpServer.requests).toEqual(['guest']);
    expect(controller.help.warning.value).toEqual({ move, reply });
    expect(controller.help.isOn('hints')).toBe(false);
  });

  test('that passes with the turn is not announced as agreed or ended', () => {
    const given = may({}, { hints: true });
    const { controller, output } = setUp(game('', { may: given }));
    controller.update(game('e2e4', { may: given, help_allowed: true }));
    controller.update(game('e2e4 e7e5', { may: given }));
    expect(output.announced).toEqual(['White: pawn e2 to e4.', 'Black: pawn e7 to e5.']);
  });

  test('for an earlier position is not shown', async () => {
    const { controller, helpServer } = setUpWith('hints');
    void controller.showHint();
    controller.update(game('a2a3 a7a6', { may: agreed }));
    await helpServer.respond(ok(help));
    expect(controller.marks.value).toEqual([]);
  });

  test('that fails is reported, and retried until it works', async () => {
    const { controller, helpServer, notice } = setUpWith('warnings');
    const stop = controller.help.start();
    await helpServer.respond(refused('in_play'));
    expect(notice()).toBe(t.help.withheld);
    await vi.advanceTimersByTimeAsync(RETRY_DELAY_MS);
    await helpServer.respond(ok(help));
    expect(notice()).toBeUndefined();

    stop();
    controller.update(game('a2a3 a7a6', { may: agreed }));
    await vi.advanceTimersByTimeAsync(10 * RETRY_DELAY_MS);
    await flush();
    expect(helpServer.requests).toHaveLength(2);
  });
});

test('face to face, a refusal is shown only to the player whom it is about', async () => {
  const { controller, socket } = setUp(game('e2e4'), { seats: ['host', 'guest'] });
  const shown = () => (['host', 'guest'] as const).filter((side) => controller.notices.shownTo(side));
  void controller.moves.play('d8d1');
  await socket.respond(refusal('path_blocked'));
  expect(shown()).toEqual(['guest']);
  controller.toggleDrawOffer('host');
  expect(shown()).toEqual(['host']);
  controller.update(game('', { seq: 2 }));
  expect(shown()).toEqual(['host', 'guest']);
});

test('an opponent who has been deleted is told from a deleted seat of one’s own', () => {
  const ended = game('e2e4 e7e5', { status: 'resignation' });
  ended.details.players.guest.deleted = true;
  const isDeletedFor = (seats: Seat[]) => setUp(ended, { seats }).controller.state.isOpponentDeleted.value;
  expect([isDeletedFor(['host']), isDeletedFor(['guest']), isDeletedFor([])]).toEqual([true, false, false]);
});
