// Checks that a player gets all that the first release kept in a browser. Never change these keys or values.

import { expect, test, vi } from 'vitest';

import { board, plies } from './testing/fakes';
import { EMPTY_DEVICE, fakeStorage, playerCalled, privateDevice } from './testing/players';

const PAWN_MOVE = { role: 'pawn', captured: null, promotion: null, castling: null, en_passant: false };
const E4 = { ...PAWN_MOVE, uci: 'e2e4', san: 'e4', from: 'e2', to: 'e4' };
const F3 = { ...PAWN_MOVE, uci: 'f2f3', san: 'f3', from: 'f2', to: 'f3' };
const E4_PLY = {
  played: E4,
  color: 'white',
  number: 1,
  after: { fen: 'after e2e4', turn: 'black', check: false, lead: 0 },
  glyphs: [],
  comments: [],
  variations: [],
  clock_ms: null,
  centipawns: null,
  mate: null,
};
const RECORDED_GAME = {
  start: { fen: 'start', turn: 'white', check: false, lead: 0 },
  chess960: false,
  result: '*',
  line: { preface: [], plies: [E4_PLY], afterword: [] },
};

const LOCAL = {
  theme: 'dark',
  sound: false,
  name: 'Ada',
  language: 'de',
  'board-turns': true,
  'help.hints': true,
  'help.warnings': true,
  'help.control': true,
  'analysis.engine': false,
  opponent: 4,
  odds: 'rook',
  setup: {
    clock: { initial: 300, increment: 3 },
    isCustomClock: true,
    guestClock: { initial: 60, increment: 0 },
    color: 'black',
    start: 'fen',
    fen: 'a position',
    guestName: 'Ben',
  },
  lessons: { rook: [0, 2] },
  'game.a1': { id: 'a1', savedAt: 1, tokens: { host: 'h1', guest: 'g1' }, invite: 'i1', commitment: 'c1' },
  'game.a2': { id: 'a2', savedAt: 2, tokens: { host: 'h2', guest: 'g2' }, oneDevice: true },
  'unsent.a2.host': { id: 'a2', seat: 'host', action: { type: 'move', move: 'e2e4', ply: 0, seq: 3 } },
  'join.a1': '1-2-3',
  'retry.start': { fen: 'start', color: 'white', played: F3, answer: E4, reasons: { en: 'Why.' }, dueAt: 5, misses: 1 },
  'retry.other': 'solved',
};

const SESSION = {
  guest: 'g1',
  keyboard: true,
  analysis: { game: RECORDED_GAME, place: ['e2e4'], facing: 'black' },
  pgn: { name: 'a.pgn', languages: ['en'], games: [{ pgn: '1. e4', plies: 1, tags: [], result: '*', fault: null }] },
  'pgn.place': { pgn: '1. e4', index: 1 },
  'review.place': { link: '#/review/a1', shown: 2 },
};

vi.stubGlobal('localStorage', fakeStorage(LOCAL));
vi.stubGlobal('sessionStorage', fakeStorage(SESSION));
vi.stubGlobal('location', { hash: '' });
vi.stubGlobal('addEventListener', () => {});
// Modules read the storage when they are imported, so each test imports its own after this.
vi.resetModules();
const { language } = await import('./i18n');

/** Every request so far, as its path and its body. */
const requests = [];
const ANSWERS = {
  'api/device/visit': EMPTY_DEVICE,
  'api/device/new-player': privateDevice(playerCalled('ada')),
  'api/library/collections': { collections: [] },
  'api/games/a1': { players: { host: { name: 'Ada' }, guest: { name: null } } },
  'api/games/a2': { players: { host: { name: 'Ada' }, guest: { name: 'Ben' } } },
};
vi.stubGlobal('fetch', async (path, { body }) => {
  requests.push([path, body && JSON.parse(body)]);
  return Response.json(ANSWERS[path] ?? {});
});
const bodiesSentTo = (wanted) => requests.flatMap(([path, body]) => (path === `api/${wanted}` ? body : []));

const hadWork = (await import('./storage/unowned')).hasUnownedWork();
await (await import('./player/adopt')).adoptUnownedWork();

test('it is worth a player, who gets the name, and only the device’s settings are left to nobody', () => {
  expect([hadWork, bodiesSentTo('device/new-player')]).toEqual([true, [{ name: 'Ada' }]]);
  const unowned = Object.keys(localStorage).filter((key) => !key.startsWith('touchmove.player.ada.'));
  expect(unowned.sort()).toEqual(['device', 'language', 'sound', 'theme'].map((key) => `touchmove.${key}`));
});

test('the settings', async () => {
  const { theme, soundOn, isEngineOn, myName, autoFlipBoard, helpOptions } = await import('./storage/preferences');

  const { usesKeyboard } = await import('./ui/modality');
  expect([language, theme.value, myName.value]).toEqual(['de', 'dark', 'Ada']);
  expect([soundOn.value, autoFlipBoard.value, isEngineOn.value, usesKeyboard()]).toEqual([false, true, false, true]);
  expect(Object.values(helpOptions).map(({ value }) => value)).toEqual([true, true, true]);
});

test('the options for a new game', async () => {
  const { setup } = await import('./features/setup/setup');
  const { opponent, odds } = await import('./features/setup/opponent');
  expect(setup.value).toEqual({ ...LOCAL.setup, isFen960: false });
  expect([opponent.value, odds.value]).toEqual([4, 'rook']);
});

test('the games, their seats and a join key', async () => {
  const { findJoinKey, listMyGames } = await import('./storage/my-games');
  const { findGameNotes } = await import('./storage/game-notes');
  const { readVisitor } = await import('./play/visitor');
  expect(listMyGames()).toEqual([LOCAL['game.a2'], LOCAL['game.a1']]);
  expect(readVisitor('a1')).toMatchObject({
    storedTokens: { guest: 'g1' },
    isForTwoDevices: true,
    chosenSeat: 'guest',
  });
  expect(readVisitor('a2')).toMatchObject({ storedTokens: { host: 'h2', guest: 'g2' }, isForTwoDevices: false });
  expect(findGameNotes('a1')).toMatchObject({ invite: 'i1', commitment: 'c1' });
  expect(findJoinKey('a1')).toBe('1-2-3');
});

test('a move that was not sent', async () => {
  const { listUnsentMoves } = await import('./storage/unsent-moves');
  expect(listUnsentMoves()).toEqual([LOCAL['unsent.a2.host']]);
});

test('the progress in lessons', async () => {
  const { isSolved } = await import('./features/lessons/progress');
  expect([0, 1, 2].map((index) => isSolved('rook', index))).toEqual([true, false, true]);
});

test('the mistakes to retry', async () => {
  const { dueMistakes } = await import('./features/mistakes/saved-mistakes');
  expect(dueMistakes()).toEqual([LOCAL['retry.start']]);
});

test('the analysis board', async () => {
  const { openFreeBoard } = await import('./screens/analysis/free-board');
  const { Session } = await import('./screens/analysis/session');
  const { controller } = new Session((await openFreeBoard()).value, {}, () => {});
  expect(controller.boardState.value).toMatchObject({ fen: 'after e2e4', facing: 'black', lastMove: ['e2', 'e4'] });
});

test('the open PGN, and the move shown in it', async () => {
  const { collection } = await import('./features/pgn/collection');
  const { findBookmark } = await import('./screens/analysis/bookmark');
  expect(collection.current.value).toEqual(SESSION.pgn);
  expect(findBookmark('1. e4', RECORDED_GAME).place).toEqual(['e2e4']);
  expect(findBookmark('1. d4', RECORDED_GAME)).toBeUndefined();
});

test('the move shown in a review', async () => {
  const { browserPorts } = await import('./screens/review/browser-ports');
  const { ReviewController } = await import('./screens/review/controller');
  function shownPlies(link: string, moves: string): number {
    const game = { start: board('start'), plies: plies(moves) };
    return new ReviewController({ link, myColors: [] }, game, browserPorts).shownPlies.value;
  }
  expect(shownPlies('#/review/a1', 'e2e4 e7e5 d2d4')).toBe(2);
  expect(shownPlies('#/review/a1', 'e2e4')).toBe(1);
  expect(shownPlies('#/review/a2', 'e2e4 e7e5 d2d4')).toBe(0);
});

test('the server gets every seat, solved exercise and mistake, once', async () => {
  const { syncFor } = await import('./player/keep-in-sync');
  for (let times = 0; times < 2; times++) expect(await syncFor('ada', 'token of ada').send()).toBe(true);
  expect(bodiesSentTo('me/seats').map(({ game, token }) => `${game} ${token}`)).toEqual([
    'a1 h1',
    'a1 g1',
    'a2 h2',
    'a2 g2',
  ]);
  const items = [
    { key: 'lesson.rook.0', value: true },
    { key: 'lesson.rook.2', value: true },
    { key: 'retry.start', value: LOCAL['retry.start'] },
    { key: 'retry.other', value: 'solved' },
  ];
  expect(bodiesSentTo('me/progress')).toEqual([{ items, keep_existing: true }]);
});
