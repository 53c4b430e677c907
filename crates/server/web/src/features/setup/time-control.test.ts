// Tests of how time controls are written.

import { expect, test } from 'vitest';
import { describeClocks } from './time-control';

const time = (initial: number, increment = 0) => ({ initial, increment });

test.each([
  [time(1230), time(180), 'You have 20 min 30 s, your opponent 3 min'],
  [time(45, 0.5), time(90, 2), 'You have 45 s + 0.5 s, your opponent 1 min 30 s + 2 s'],
  [time(180, 2), time(180, 2), '3 min + 2 s'],
  [time(61), null, '1 min 1 s'],
  [null, null, 'No clock'],
])('clocks are described in minutes and seconds, with whose is which: %#', (mine, opponents, text) => {
  expect(describeClocks(mine, opponents).replaceAll('\u00a0', ' ')).toBe(text);
});
