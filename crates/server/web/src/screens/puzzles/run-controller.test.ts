// The score, the misses and the clock of a run.

import { expect, test, vi } from 'vitest';
import { RunController } from './run-controller';

function setUp(kind) {
  const storage = {};
  const ports = { load: () => storage.run, save: (run) => (storage.run = run), saveScore: vi.fn() };
  const controller = new RunController(kind, ports);
  controller.start();
  function meet(id, ...results) {
    controller.next();
    controller.onShown(id);
    for (const type of results) controller.onResult({ status: { type } });
  }
  return { controller, ports, meet, reload: () => new RunController(kind, ports) };
}

test('a streak grows harder and ends at the first miss, whatever is played after it', () => {
  const { controller, ports, meet, reload } = setUp('streak');
  meet('a', 'go_on', 'slower_mate', 'solved');
  meet('b');
  expect(controller.choice).toEqual({ rating: 540, skip: ['a'] });
  meet('b', 'wrong', 'solved');
  expect([controller.score.value, controller.isOver.value, controller.isClosed.value]).toEqual([1, true, false]);
  expect(ports.saveScore).toHaveBeenLastCalledWith(1);
  expect([reload().isClosed.value, reload().missedIds.value]).toEqual([true, ['b']]);
});

test('the clock runs only while a puzzle waits for its first result, and a reload does not wind it back', () => {
  const { controller, meet, reload } = setUp('timed');
  controller.spend(5000);
  meet('a');
  controller.spend(60_000);
  meet('a', 'wrong');
  controller.spend(5000);
  expect([reload().timeLeftMs.value, reload().missesLeft.value]).toEqual([120_000, 2]);
  meet('b');
  controller.spend(120_000);
  controller.onResult({ status: { type: 'solved' } });
  expect([controller.isClosed.value, controller.score.value]).toEqual([true, 0]);
});
