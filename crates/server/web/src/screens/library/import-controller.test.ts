// Importing files, with a fake server.

import { expect, test, vi } from 'vitest';
import { FakeEndpoint, flush, ok, refused } from '../../testing/fakes';
import { ImportController, type ImportNote, MAX_FILE_BYTES } from './import-controller';

const REPORT = { added: 3, duplicates: 1, faulty: 0, faults: [] };
const NEW = { name: 'Club', key: 'k' };
const files = (...names: string[]) => names.map((name) => new File(['0123456789'], name));

function setUp(note: { kept?: ImportNote } = {}) {
  const [creating, sending] = [new FakeEndpoint(), new FakeEndpoint()];
  const upload = { onSent: (_: number) => {} };
  const [removeIfEmpty, onFinished] = [vi.fn(async () => {}), vi.fn()];
  const importer = new ImportController({
    server: {
      createCollection: creating.call,
      removeIfEmpty,
      importFile(id, file, _, onSent) {
        upload.onSent = onSent;
        return { answer: sending.call(`${file.name} to ${id}`), cancel: () => sending.respond(refused('unreachable')) };
      },
    },
    note: {
      load: () => note.kept,
      save(kept) {
        note.kept = structuredClone(kept);
      },
    },
    onFinished,
  });
  const stops = () => importer.outcomes.value?.map(({ stop }) => stop);
  return { importer, creating, sending, upload, removeIfEmpty, onFinished, stops };
}

test('files go one after another into a new collection, and one that is refused does not stop the rest', async () => {
  const { importer, creating, sending, upload, removeIfEmpty } = setUp();
  void importer.start({ files: files('a', 'b'), target: NEW });
  await creating.respond(ok({ id: 'c1' }));
  await sending.respond(refused('bad_pgn'));
  upload.onSent(4);
  expect(importer.progress.value).toEqual({ name: 'b', file: 2, files: 2, sent: 4, size: 10 });
  await sending.respond(ok(REPORT));
  expect(sending.requests).toEqual(['a to c1', 'b to c1']);
  expect(importer.outcomes.value).toEqual([
    { name: 'a', refusal: 'Refused: bad_pgn.' },
    { name: 'b', report: REPORT },
  ]);
  expect([importer.progress.value, importer.filled.value?.collection, removeIfEmpty.mock.calls]).toEqual([
    undefined,
    'c1',
    [],
  ]);
});

test('after a cut, only the files that were not added are offered again', async () => {
  const { importer, sending, stops } = setUp();
  void importer.start({ files: files('a', 'b', 'c'), target: 'c1' });
  await sending.respond(ok(REPORT));
  await sending.respond(refused('unreachable'));
  expect(stops()).toEqual([undefined, 'cutOff', 'notStarted']);
  expect(importer.unfinished.value?.files.map(({ name }) => name)).toEqual(['b', 'c']);
});

test.each([
  [9, 'cancelled', [['c1']]],
  [10, 'unanswered', []],
])('cancelling after %i of 10 bytes is reported as %s', async (sent, stop, removals) => {
  const { importer, creating, upload, stops, removeIfEmpty } = setUp();
  void importer.start({ files: files('a'), target: NEW });
  await creating.respond(ok({ id: 'c1' }));
  upload.onSent(sent);
  importer.cancel();
  await flush().then(flush);
  expect([stops(), removeIfEmpty.mock.calls]).toEqual([[stop], removals]);
});

test('a reload during an import says what became of each file', async () => {
  const note = {};
  const { importer, sending } = setUp(note);
  void importer.start({ files: files('a', 'b', 'c'), target: 'c1' });
  await sending.respond(ok(REPORT));
  expect(setUp(note).stops()).toEqual([undefined, 'cutOff', 'notStarted']);
  setUp(note).importer.dismiss();
  expect(setUp(note).stops()).toBeUndefined();
});

test('a reload removes the collection that was made for nothing, and tries that only once', async () => {
  const note = {};
  const { importer, creating } = setUp(note);
  void importer.start({ files: files('a'), target: NEW });
  await creating.respond(ok({ id: 'c1' }));
  expect([setUp(note), setUp(note)].map(({ removeIfEmpty }) => removeIfEmpty.mock.calls)).toEqual([[['c1']], []]);
});

test('a file over the limit is not sent, and not offered again', async () => {
  const { importer, sending, stops } = setUp();
  await importer.start({ files: [{ size: MAX_FILE_BYTES + 1 }], target: 'c1' });
  expect([stops(), sending.requests, importer.unfinished.value]).toEqual([['tooLarge'], [], undefined]);
});

test('the next player sees nothing of an import that was running', async () => {
  const note = {};
  const { importer, onFinished, stops } = setUp(note);
  void importer.start({ files: files('a'), target: 'c1' });
  importer.forget();
  await flush().then(flush);
  expect([stops(), importer.progress.value, note.kept, onFinished.mock.calls]).toEqual([
    undefined,
    undefined,
    undefined,
    [],
  ]);
});
