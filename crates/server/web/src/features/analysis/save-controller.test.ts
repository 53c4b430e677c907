// Saving a game as it is changed, with a fake server and store.

import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { RETRY_DELAY_MS } from '../../api/retry';
import { FakeEndpoint, ok, refused } from '../../testing/fakes';
import { expand, movesText, study, tokensText } from '../../testing/studies';
import { SAVE_DELAY_MS, SaveController, savedWork, type Work } from './save-controller';
import { toDraft } from './study';

const stored = (text: string, revision: number) => ({ ...study(text), collection: { id: 'c' }, number: 7, revision });
const saved = (revision: number, collection = 'c') => ok({ collection, number: 7, revision });

function setUp(work: Work = savedWork(stored('e4', 1), 'key')) {
  const [writes, reads] = [new FakeEndpoint(), new FakeEndpoint()];
  const [store, copies] = [{ work: undefined }, []];
  const controller = new SaveController(work, expand(work.draft), {
    server: {
      add: (collection, { draft, key }) => writes.call(`add ${tokensText(draft.tokens)} to ${collection} as ${key}`),
      replace: (_, { draft, revision }) => writes.call(`put ${tokensText(draft.tokens)} on ${revision}`),
      fetch: reads.call,
      expand: async (draft) => ok(expand(draft)),
    },
    store: {
      keep: (kept) => Object.assign(store, { work: structuredClone(kept) }),
      forget: () => Object.assign(store, { work: undefined }),
    },
    drawKey: () => 'another',
    onCopy: (reason) => copies.push(reason),
  });
  async function type(text: string): Promise<void> {
    controller.change(study(text));
    await vi.advanceTimersByTimeAsync(SAVE_DELAY_MS);
  }
  return { controller, writes, reads, store, copies, type, state: () => controller.state.value.kind };
}

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

test('changes are stored at once, sent together after a pause, and forgotten when the server has them', async () => {
  const { controller, writes, store, type, state } = setUp();
  controller.change(study('e4 {A}'));
  expect([state(), tokensText(store.work.draft.tokens), writes.requests]).toEqual(['saving', 'e4 {A}', []]);
  await type('e4 {AB}');
  await writes.respond(saved(2));
  expect([state(), store.work, writes.requests]).toEqual(['saved', undefined, ['put e4 {AB} on 1']]);
});

test('a request whose answer was lost is sent again unchanged before newer changes, also after a reload', async () => {
  const first = setUp();
  await first.type('e4 e5');
  await first.writes.respond(refused('unreachable'));
  // Going back to what the server had is a change too, since the lost request may have been carried out.
  await first.type('e4');
  expect([first.state(), first.writes.requests]).toEqual(['offline', ['put e4 e5 on 1', 'put e4 e5 on 1']]);
  first.controller.stop();

  const { writes, state } = setUp(first.store.work);
  await writes.respond(saved(2));
  await vi.advanceTimersByTimeAsync(SAVE_DELAY_MS);
  await writes.respond(saved(3));
  expect([state(), writes.requests]).toEqual(['saved', ['put e4 e5 on 1', 'put e4 on 2']]);
});

test('a new game is added once, with its first text under its key', async () => {
  const { controller, writes, type } = setUp({ draft: toDraft(study('e4')), collection: 'c', key: 'key' });
  await type('e4 e5');
  await writes.respond(refused('unavailable'));
  await vi.advanceTimersByTimeAsync(RETRY_DELAY_MS);
  await writes.respond(saved(1));
  await vi.advanceTimersByTimeAsync(SAVE_DELAY_MS);
  expect(writes.requests).toEqual(['add e4 to c as key', 'add e4 to c as key', 'put e4 e5 on 1']);
  expect(controller.address.value).toEqual({ collection: 'c', number: 7 });
});

test('another tab’s changes are joined with all that was typed meanwhile', async () => {
  const { controller, writes, reads, type, copies } = setUp();
  await type('e4 {A}');
  await writes.respond(refused('game_changed'));
  await type('e4 {AB}');
  await reads.respond(ok(stored('e4 e5', 2)));
  await vi.advanceTimersByTimeAsync(SAVE_DELAY_MS);
  expect(movesText(controller.received.value.game)).toBe('e4 {AB} e5');
  expect([writes.requests.at(-1), copies]).toEqual(['put e4 {AB} e5 on 2', []]);
});

test.each([
  ['changed', ok(stored('e4 {B}', 2))],
  ['gone', refused('no_such_library_game')],
])('a version that cannot be joined becomes a copy among the analyses: %s', async (reason, theirs) => {
  const { controller, writes, reads, type, copies, state } = setUp();
  await type('e4 {A}');
  await writes.respond(refused('game_changed'));
  await reads.respond(theirs);
  await vi.advanceTimersByTimeAsync(SAVE_DELAY_MS);
  await writes.respond(saved(1, 'analyses'));
  expect([writes.requests.at(-1), copies]).toEqual(['add e4 {A} to undefined as another', [reason]]);
  expect([state(), controller.address.value.collection]).toEqual(['saved', 'analyses']);
});

test('a refused change stays stored, and the next change is tried', async () => {
  const { controller, writes, store, type } = setUp();
  await type('e4 {A}');
  await writes.respond(refused('library_full'));
  expect([controller.state.value.message, vi.getTimerCount()]).toEqual(['Refused: library_full.', 0]);
  expect(tokensText(store.work.draft.tokens)).toBe('e4 {A}');
  await type('e4 e5');
  expect(writes.requests.at(-1)).toBe('put e4 e5 on 1');
});

test('a newer revision is taken only while nothing has been typed', async () => {
  const { controller, writes, reads, type } = setUp();
  void controller.refresh();
  await reads.respond(ok(stored('e4 e5', 2)));
  void controller.refresh();
  await type('e4 e5 {A}');
  await reads.respond(ok(stored('d4', 3)));
  expect([movesText(controller.received.value.game), writes.requests]).toEqual(['e4 e5', ['put e4 e5 {A} on 2']]);
});
