// The player's feed and the sockets that carry it, with a fake WebSocket and fake timers.

import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { Connection } from '../api/connection';
import { isServerUp } from '../api/http';
import { me, onSignedOut, playerToken } from '../player/current';
import { route } from '../routing/router';
import { refusal } from '../testing/fakes';
import { gameState, summary } from '../testing/summaries';
import { followPlayer, isFeedLost, openGames } from './feed';

vi.mock('../api/http', () => ({ isServerUp: vi.fn(), isGameReachable: async () => true }));
vi.mock('../routing/router', async () => ({ route: (await import('@preact/signals')).signal({}) }));
vi.mock('../player/current', async () => {
  const { signal } = await import('@preact/signals');
  return { me: signal(), playerToken: signal(), onSignedOut: vi.fn(), receivePlayerUpdate: vi.fn() };
});

let sockets: FakeSocket[];

class FakeSocket {
  static OPEN = 1;
  readyState = 0;
  sent = [];
  path: string;

  constructor(url: string) {
    this.path = new URL(url).pathname;
    sockets.push(this);
  }

  accept() {
    this.readyState = FakeSocket.OPEN;
    this.onopen();
    return this;
  }

  send = (text: string) => this.sent.push(JSON.parse(text));
  receive = (message: object) => this.onmessage({ data: JSON.stringify(message) });

  close() {
    this.readyState = 3;
  }
}

const wait = (ms: number) => vi.advanceTimersByTimeAsync(ms);
const livePaths = () => sockets.filter(({ readyState }) => readyState < 2).map(({ path }) => path);
const update = (games, id = 'ada') => ({ type: 'player', me: { id }, games, last_ended_at: null });
const FOLLOW = { type: 'follow', token: 'secret' };
let stop: () => void;

beforeEach(async () => {
  vi.useFakeTimers();
  sockets = [];
  vi.stubGlobal('WebSocket', FakeSocket);
  vi.stubGlobal('location', { href: 'https://club.test/chess/#/' });
  vi.stubGlobal('document', new EventTarget());
  vi.stubGlobal('addEventListener', () => {});
  isServerUp.mockResolvedValue(true);
  route.value = { name: 'home' };
  me.value = { id: 'ada' };
  playerToken.value = 'secret';
  stop = followPlayer();
  await wait(0);
});

afterEach(() => {
  stop();
  expect(livePaths()).toEqual([]);
  vi.useRealTimers();
});

test('the feed moves to a game’s socket and back, so that there is only ever one', async () => {
  expect(sockets[0].accept().sent).toEqual([FOLLOW]);
  sockets[0].receive(update([summary('a')]));
  const connection = new Connection('a', [{ seat: 'host', token: 'seat' }], () => {});
  expect(livePaths()).toEqual(['/chess/api/games/a/ws']);
  expect(openGames.value).toHaveLength(1);
  expect(sockets[1].accept().sent).toEqual([{ type: 'sit', seat: 'host', token: 'seat' }, FOLLOW]);
  sockets[1].receive(update([summary('a'), summary('b')]));
  expect(openGames.value).toHaveLength(2);
  connection.close();
  await wait(0);
  expect(livePaths()).toEqual(['/chess/api/me/ws']);
});

test('between the games of a series no socket is opened, but at an invitation one is', async () => {
  route.value = { name: 'game' };
  new Connection('a', [], () => {}).close();
  await wait(500);
  new Connection('b', [], () => {}).close();
  expect(sockets.slice(1).map(({ path }) => path)).toEqual(['/chess/api/games/a/ws', '/chess/api/games/b/ws']);
  await wait(3000);
  expect(livePaths()).toEqual(['/chess/api/me/ws']);
});

test('the game on screen is kept up to date from its own moves, whatever the feed last said of it', () => {
  const connection = new Connection('a', [], () => {});
  const socket = sockets[1].accept();
  const receiveGame = (state) =>
    socket.receive({ type: 'game', details: state, terms: state, standing: state, keep: 0, plies: [] });
  const turns = () => openGames.value.map((game) => `${game.id} ${game.your_move}`);
  socket.receive(update([summary('a'), summary('b')]));
  receiveGame(gameState('a'));
  expect(turns()).toEqual(['a true', 'b false']);
  socket.receive(update([summary('a'), summary('b', { your_move: true })]));
  expect(turns()).toEqual(['a true', 'b true']);
  receiveGame(gameState('a', { status: 'checkmate' }));
  expect(turns()).toEqual(['b true']);
  connection.close();
});

test('a silent socket is replaced once the server answers, and the games stay meanwhile', async () => {
  sockets[0].accept().receive(update([summary('a')]));
  isServerUp.mockResolvedValue(false);
  await wait(60_000);
  expect([livePaths(), isFeedLost.value, openGames.value.length]).toEqual([[], true, 1]);
  isServerUp.mockResolvedValue(true);
  await wait(1000);
  expect(sockets[1].accept().sent).toEqual([FOLLOW]);
  sockets[1].receive(update([]));
  expect([isFeedLost.value, openGames.value]).toEqual([false, []]);
});

test('a `follow` that is refused for now is sent again', async () => {
  sockets[0].accept().receive({ type: 'refused', id: null, why: refusal('unavailable') });
  await wait(1000);
  expect(sockets[1].accept().sent).toEqual([FOLLOW]);
});

test('after signing out, nothing of the last player stays or arrives', () => {
  const connection = new Connection('a', [], () => {});
  const socket = sockets[1].accept();
  socket.receive(update([summary('a')]));
  socket.receive({ type: 'signed_out' });
  expect(onSignedOut).toHaveBeenCalledOnce();
  playerToken.value = undefined;
  expect(openGames.value).toBeUndefined();

  me.value = { id: 'ben' };
  playerToken.value = 'other';
  expect(socket.sent.at(-1)).toEqual({ type: 'follow', token: 'other' });
  socket.receive(update([summary('a')], 'ada'));
  expect(openGames.value).toBeUndefined();
  connection.close();
});
