// The addresses, the suggested names, the order of a drill, and following a report.

import { afterEach, expect, test, vi } from 'vitest';
import { SOLVED } from '../../features/mistakes/saved-mistakes';
import { matchRoute } from '../../routing/routes';
import { parseQuery, reportLink, rowLink } from './address';
import { ReportController, WAITING_INTERVAL_MS, WITHHELD_INTERVAL_MS } from './controller';
import { exercisesOf } from './exercises';
import { commonestNames } from './names';

afterEach(() => vi.useRealTimers());

test('a row comes back from its address as it was', () => {
  const request = { source: { collection: 'c1', player: 'Müller & Co, #1?' }, row: 'white.King’s Gambit' };
  const { params } = matchRoute(rowLink('drill', request));
  expect([params.view, parseQuery(params.query)]).toEqual(['drill', request]);
  expect(reportLink({ collection: '', player: undefined })).toBe('#/weaknesses');
});

test('a name is filled in only if it is in most of the games, and in more than any other', () => {
  const games = (...pairs: string[]) => pairs.map(([white, black]) => ({ white, black: black ?? null }));
  expect(commonestNames(games('ba', 'ac', 'a', 'bd'))).toEqual({ names: ['a', 'b', 'c', 'd'], owner: 'a' });
  for (const pairs of [['ab', 'ba'], ['ab', 'ac', 'de', 'fg'], []]) {
    expect(commonestNames(games(...pairs)).owner).toBeUndefined();
  }
});

test('a drill has each position once, with the new and the due first and the learnt last', () => {
  const error = { played: { san: 'a3' }, better: { san: 'e4' }, reason: 'It wins.', missed: true };
  const game = (...fens: string[]) => ({ color: 'white', moments: fens.map((fen) => ({ fen, error })) });
  const games = [game('learnt', 'later', 'new'), { moments: [{ fen: 'slipped', error: null }] }, game('new', 'due')];
  const stored = { learnt: SOLVED, later: { dueAt: 200, misses: 0 }, due: { dueAt: 50, misses: 2 } };
  const mistakes = exercisesOf(games, (fen) => stored[fen], 100).map(({ mistake }) => mistake);
  expect(mistakes.map(({ fen }) => fen)).toEqual(['new', 'due', 'later', 'learnt']);
  expect(mistakes[1]).toMatchObject({ misses: 2, answer: { san: 'e4' }, reasons: { en: 'It wins.' } });
});

test('a report is followed until nothing waits, and stays through an outage', async () => {
  vi.useFakeTimers();
  const report = (waiting: number, withheld = 0) => ({ ok: true, value: { waiting, withheld } });
  const answers = [report(2), { ok: false, why: { code: 'unreachable' } }, report(0, 1), report(0)];
  const ports = { fetchReport: vi.fn(async () => answers.shift()), onComplete: vi.fn() };
  const controller = new ReportController(ports);
  controller.follow();
  await vi.advanceTimersByTimeAsync(WAITING_INTERVAL_MS);
  expect([controller.report.value.waiting, controller.refusal.value.code]).toEqual([2, 'unreachable']);
  await vi.advanceTimersByTimeAsync(5 * WITHHELD_INTERVAL_MS);
  expect([controller.report.value, controller.refusal.value]).toEqual([{ waiting: 0, withheld: 0 }, undefined]);
  expect([ports.fetchReport.mock.calls.length, ports.onComplete.mock.calls.length]).toEqual([4, 1]);
});

test('a report goes when its collection is no longer shared', async () => {
  vi.useFakeTimers();
  const answers = [
    { ok: true, value: { waiting: 1 } },
    { ok: false, why: { code: 'no_such_collection' } },
  ];
  const controller = new ReportController({ fetchReport: async () => answers.shift(), onComplete() {} });
  controller.follow();
  await vi.advanceTimersByTimeAsync(5 * WAITING_INTERVAL_MS);
  expect([controller.report.value, controller.refusal.value.code]).toEqual([undefined, 'no_such_collection']);
});
