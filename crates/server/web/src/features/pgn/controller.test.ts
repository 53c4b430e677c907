// Opening PGNs, with a fake server, store and navigation.

import { expect, test } from 'vitest';
import type { Answer } from '../../api/answer';
import type { ListedGame, PgnListing } from '../../api/protocol';
import { t } from '../../i18n';
import { FakeEndpoint, ok, refused } from '../../testing/fakes';
import { CollectionController, MAX_PGN_MIB, type PgnCollection } from './controller';

const GAME: ListedGame = { pgn: '1. e4 e5', plies: 2, tags: [], result: '*', fault: null };
const LONE_MOVE: ListedGame = { ...GAME, pgn: '1. e4', plies: 1 };
const UNREADABLE: ListedGame = { ...GAME, pgn: null, plies: 0 };

const listing = (...games: ListedGame[]): Answer<PgnListing> => ok({ games, languages: ['en'] });
const file = (name: string) => new File(['moves'], name);

function setUp(kept?: Promise<PgnCollection>) {
  const server = new FakeEndpoint<Blob, Answer<PgnListing>>();
  const saved: PgnCollection[] = [];
  const screens: string[] = [];
  const controller = new CollectionController({
    listGames: server.call,
    store: { load: () => kept, save: (collection) => saved.push(collection) },
    navigation: {
      showList: () => screens.push('list'),
      showFirstGame: () => screens.push('game'),
      isListShown: () => screens.at(-1) === 'list',
    },
  });
  async function open(name: string, answer: Answer<PgnListing>): Promise<void> {
    void controller.open([file(name)]);
    await server.respond(answer);
  }
  return { controller, server, saved, screens, open };
}

test('a file of one game leads to that game, and is saved with its source', async () => {
  const { saved, screens, open } = setUp();
  await open('a.pgn', listing(GAME));
  expect(screens).toEqual(['list', 'game']);
  expect(saved).toMatchObject([{ name: 'a.pgn', games: [GAME], source: { files: [expect.any(File)] } }]);
});

test('a user who has left the list is not taken to the game', async () => {
  const { controller, server, screens } = setUp();
  void controller.open([file('a.pgn')]);
  screens.push('home');
  await server.respond(listing(GAME));
  expect(screens).toEqual(['list', 'home']);
});

test('the games of several files form one list, and each names its file', async () => {
  const { controller, server } = setUp();
  void controller.open([file('a.pgn'), file('b.pgn')]);
  await server.respond(listing(GAME));
  await server.respond(listing(UNREADABLE));
  expect(controller.current.value?.games.map((game) => game.file)).toEqual(['a.pgn', 'b.pgn']);
});

test('a file with no readable game leaves the open one alone', async () => {
  const { controller, saved, open } = setUp();
  await open('a.pgn', listing(GAME));
  await open('b.pgn', listing(UNREADABLE));
  expect(controller.failure.value).toMatchObject({ name: 'b.pgn' });
  await open('c.pgn', listing());
  expect(controller.failure.value).toBe(t.pgnImport.empty);
  await open('d.pgn', refused('unreachable'));
  expect(controller.failure.value).toBe('Refused: unreachable.');
  expect(controller.current.value?.name).toBe('a.pgn');
  expect(saved).toHaveLength(1);
});

test('a file over the limit is not sent', async () => {
  const { controller, server } = setUp();
  await controller.open([new Blob([new Uint8Array(MAX_PGN_MIB * 2 ** 20 + 1)])]);
  expect(controller.failure.value).toBe(t.pgnImport.tooLarge(MAX_PGN_MIB));
  expect(server.requests).toEqual([]);
  expect(controller.tooLarge.value?.files).toHaveLength(1);
});

test('a file that the server finds too large, once unpacked, is also offered to the library', async () => {
  const { controller, open } = setUp();
  await open('a.pgn.gz', refused('too_large'));
  expect(controller.tooLarge.value?.files).toHaveLength(1);
  await open('b.pgn', listing(GAME));
  expect(controller.tooLarge.value).toBeUndefined();
});

test.each([
  ['nothing else', async () => {}, 'kept.pgn'],
  ['another file', ({ open }) => open('new.pgn', listing(GAME)), 'new.pgn'],
  ['another player', async ({ controller }) => controller.forget(), undefined],
])('a file from before a reload is slow to come back, and %s comes first', async (_, meanwhile, name) => {
  const storage = new FakeEndpoint<void, PgnCollection>();
  const parts = setUp(storage.call());
  expect(parts.controller.isRestoring.value).toBe(true);
  await meanwhile(parts);
  await storage.respond({ name: 'kept.pgn', games: [], languages: [] });
  expect([parts.controller.current.value?.name, parts.controller.isRestoring.value]).toEqual([name, false]);
});

test('the answer to an earlier attempt is dropped', async () => {
  const { controller, server } = setUp();
  void controller.open([file('a.pgn')]);
  void controller.open([file('b.pgn')]);
  await server.respond(listing(GAME));
  expect([controller.current.value, controller.isOpening.value]).toEqual([undefined, true]);
  await server.respond(listing(GAME));
  expect([controller.current.value?.name, controller.isOpening.value]).toEqual(['b.pgn', false]);
});

test('the previous file can be reopened, even after the current one is read in another language', async () => {
  const { controller, server, open } = setUp();
  await open('a.pgn', listing(GAME));
  await open('b.pgn', listing(GAME));
  void controller.open(controller.current.value?.source?.files ?? [], 'de');
  await server.respond(listing(GAME));
  controller.reopenPrevious();
  expect([controller.current.value?.name, controller.previous.value?.name]).toEqual(['a.pgn', 'b.pgn']);
});

test('a paste changes the screen only if it holds a whole game', async () => {
  const { controller, server, screens } = setUp();
  void controller.openPasted('e4');
  await server.respond(listing(LONE_MOVE));
  expect([screens, controller.failure.value]).toEqual([[], t.pgnImport.noGamePasted]);
  expect(controller.hasPasteFailed.value).toBe(true);
  void controller.openPasted('1. e4 e5');
  await server.respond(listing(GAME));
  expect([screens, controller.hasPasteFailed.value]).toEqual([['game'], false]);
});
