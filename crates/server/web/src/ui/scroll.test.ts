// Where a page opens: by a link, on the way back to a list, and by the browser's Back.

import { afterEach, expect, test, vi } from 'vitest';
import { placePage } from './scroll';

const SCREEN_PX = 640;

/** Goes to a page whose only link, to `#/learn/fork`, ends at `linkBottom`. */
function arrive(hash: string, { state = null as object | null, linkBottom = 2000 } = {}) {
  const scrolls: string[] = [];
  const history = { state, replaceState: (next: object) => (history.state = next) };
  const link = { getBoundingClientRect: () => ({ bottom: linkBottom }), scrollIntoView: () => scrolls.push('link') };
  const globals = {
    history,
    location: { hash },
    innerHeight: SCREEN_PX,
    scrollTo: () => scrolls.push('top'),
    CSS: { escape: String },
    document: { querySelector: (selector: string) => (selector.includes('"#/learn/fork"') ? link : null) },
  };
  for (const [name, value] of Object.entries(globals)) vi.stubGlobal(name, value);
  return { scrolls, history };
}

function leaveLessonFor(hash: string): void {
  arrive('#/learn/fork');
  const leave = placePage();
  arrive(hash);
  leave();
}

afterEach(() => void vi.unstubAllGlobals());

test('a page opens at its top, and is left to the browser when the history returns to it', () => {
  const first = arrive('#/small');
  placePage();
  expect(first.scrolls).toEqual(['top']);
  const again = arrive('#/small', { state: first.history.state });
  placePage();
  expect(again.scrolls).toEqual([]);
});

test.each([
  ['far down', '#/learn', 2000, 'link'],
  ['in view', '#/learn', SCREEN_PX, 'top'],
  ['left for another page first', '#/', 2000, 'top'],
])('the list after a lesson that is %s', (_, next, linkBottom, expected) => {
  leaveLessonFor(next);
  const { scrolls } = arrive('#/learn', { linkBottom });
  placePage();
  expect(scrolls.at(-1)).toBe(expected);
});

test('Back from a lesson shows it too, since the list comes too late for the browser to restore its offset', () => {
  leaveLessonFor('#/learn');
  const { scrolls } = arrive('#/learn', { state: { isSeen: true } });
  placePage();
  expect(scrolls).toEqual(['link']);
});
