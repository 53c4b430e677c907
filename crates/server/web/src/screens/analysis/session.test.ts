// Typed moves that wait for the server when the board is closed. The storage and the network are fakes.

import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { fakeStorage, playerCalled, privateDevice } from '../../testing/players';
import { movesText, study } from '../../testing/studies';

const server = vi.hoisted(() => ({ isUp: true }));
vi.mock('../../play/browser-output', () => ({ browserOutput: { announce() {}, playMove() {} } }));
vi.mock('../../api/http', async (original) => ({
  ...(await original<object>()),
  async fetchPosition({ moves, move }) {
    if (!server.isUp) return { ok: false, why: { code: 'unreachable' } };
    const { plies } = study([...moves, move].join(' ')).game.line;
    return {
      ok: true,
      value: { status: 'ongoing', plies: plies.map(({ played, ...ply }) => ({ ...ply, ...played })) },
    };
  },
}));
vi.mock('../../play/move-text', () => ({ describeStep: () => '' }));
vi.stubGlobal('localStorage', fakeStorage({}));
vi.stubGlobal('sessionStorage', fakeStorage({}));
vi.stubGlobal('addEventListener', () => {});
const { signal } = await import('@preact/signals');
const { RETRY_DELAY_MS } = await import('../../api/retry');
const { Session } = await import('./session');
const { tabStorage } = await import('../../storage/safe-storage');
const { player } = await import('../../player/current');
player.receiveDevice(privateDevice(playerCalled('ada')));

/** Opens a saved game in a new tab. */
function open(number: number, moves: string, ply?: number) {
  tabStorage.clear();
  const address = { collection: 'c', number };
  const keeper = {
    state: signal({ kind: 'saved' }),
    address: signal(address),
    received: signal(undefined),
    change() {},
    leave() {},
  };
  const session = new Session({ source: { kind: 'library', address }, study: study(moves), keeper }, { ply }, () => {});
  return { session, close: session.open(), moves: () => movesText(session.controller.game.value) };
}

async function typeOffline({ typing, controller }, text: string) {
  server.isUp = false;
  typing.input(text);
  typing.enter();
  await vi.advanceTimersByTimeAsync(0);
  controller.goTo(controller.steps.value.start);
}

async function reopen(number: number, moves: string) {
  server.isUp = true;
  const board = open(number, moves);
  await vi.advanceTimersByTimeAsync(0);
  board.close();
  return [board.moves(), board.session.typing.text.value];
}

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

test('moves typed offline are not called saved, and are played where they were typed when the server is back', async () => {
  const { session, close, moves } = open(1, 'd4 d5', 2);
  await typeOffline(session, 'c4 e6 Nc3');
  expect(session.saveStatus.value).toBe('offline');
  server.isUp = true;
  await vi.advanceTimersByTimeAsync(RETRY_DELAY_MS);
  expect([moves(), session.saveStatus.value]).toEqual(['d4 d5 c4 e6 Nc3', 'saved']);
  close();
});

test('moves that waited when the board was closed are played once, in their own game', async () => {
  const { session, close } = open(2, 'd4 d5', 2);
  await typeOffline(session, 'c4 e6 Nc3');
  close();
  expect(await reopen(3, 'd4 d5')).toEqual(['d4 d5', '']);
  expect(await reopen(2, 'd4 d5')).toEqual(['d4 d5 c4 e6 Nc3', '']);
  expect(await reopen(2, 'd4 d5')).toEqual(['d4 d5', '']);
});

test('they come back in the box if the game no longer has their position', async () => {
  const { session, close } = open(4, 'd4 d5', 2);
  await typeOffline(session, 'c4 e6 Nc3');
  close();
  expect(await reopen(4, 'e4')).toEqual(['e4', 'c4 e6 Nc3 ']);
});
