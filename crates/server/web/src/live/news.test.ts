// Which changes in a player's games are news, and when they stop being so.

import { expect, test } from 'vitest';
import { summary } from '../testing/summaries';
import { addMarks, findNews, markOf, rematchRequests, updateMarks } from './news';

const lists = (open = [], finished = []) => ({ open, finished });
const newsOf = (now, marks) => findNews(now, updateMarks(marks, now)).map(markOf);
const sent = summary('a', { status: 'waiting', plies: 0 });
const invited = updateMarks([], lists([sent]));
const ended = (fields = {}) => summary('old', { status: 'checkmate', ended_at: 10, ...fields });

test.each([
  ['a guest has joined', { plies: 0 }, ['accepted a']],
  ['the guest is to pick a hand', { status: 'picking', you: null, plies: 0 }, ['accepted a']],
  ['the guest has moved first', { you: 'black', plies: 1 }, ['accepted a']],
  ['the host has moved on another device', { plies: 1 }, []],
  ['the host has taken the second seat too', { plies: 0, both_seats: true }, []],
  ['nobody has come', sent, []],
])('after an invitation, %s', (_, fields, news) => {
  expect(newsOf(lists([summary('a', fields)]), invited)).toEqual(news);
});

test('an answer is news only where its invitation was seen, and only until it has been seen', () => {
  const declined = lists([], [summary('a', { status: 'aborted', plies: 0, declined: true })]);
  expect(newsOf(declined, invited)).toEqual(['declined a']);
  expect(newsOf(declined, addMarks(invited, ['declined a']))).toEqual([]);
  expect(newsOf(declined, [])).toEqual([]);
  expect(newsOf(lists([summary('a', { plies: 0 })]), [])).toEqual([]);
  expect(newsOf(lists([], [summary('a', { status: 'aborted', plies: 0 })]), invited)).toEqual([]);
});

test('a player who accepts a challenge is not told so', () => {
  const challenged = updateMarks([], lists([{ ...sent, challenges_you: true }]));
  expect(newsOf(lists([summary('a', { plies: 0 })]), challenged)).toEqual([]);
});

test('a rematch that is asked for again is news again', () => {
  const asked = lists([], [ended({ offers_rematch: true })]);
  expect(newsOf(asked, [])).toEqual(['rematch old']);
  expect(newsOf(asked, ['rematch old'])).toEqual([]);
  expect(newsOf(asked, updateMarks(['rematch old'], lists([], [ended()])))).toEqual(['rematch old']);
});

test.each([
  ['a newer game of the two', { created_at: 11 }, 0],
  ['an older game of the two', { created_at: 9 }, 1],
  ['an open challenge', { created_at: 11, status: 'waiting' }, 1],
  ['a newer game with somebody else', { created_at: 11, opponent: { id: 'cem' } }, 1],
])('beside %s, this many requests for a rematch stay', (_, fields, count) => {
  expect(rematchRequests(lists([summary('a', fields)], [ended({ offers_rematch: true })]))).toHaveLength(count);
});

test('whoever asked for a rematch hears that it has begun', () => {
  const begun = lists([summary('new', { created_at: 11, plies: 0 })], [ended()]);
  expect([newsOf(begun, ['asked old']), newsOf(begun, [])]).toEqual([['accepted new'], []]);
});

test('the oldest marks make room for new ones', () => {
  const many = Array.from({ length: 200 }, (_, index) => `challenge ${index}`);
  expect(addMarks(many, ['challenge 7', 'challenge new'])).toEqual([...many.slice(1), 'challenge new']);
});
