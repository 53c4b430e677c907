// Switching notifications on and off, with a fake browser and server.

import { expect, test, vi } from 'vitest';
import { FakeEndpoint, ok, refused } from '../testing/fakes';
import { PushController } from './push-controller';

function setUp({ answer = 'granted', subscriber = null } = {}) {
  const state = { permission: subscriber ? 'granted' : 'default', isSubscribed: !!subscriber, isShared: false };
  const ports = {
    player: () => ({ id: 'ada', token: 'secret', isOnSharedDevice: state.isShared }),
    subscriber: { value: subscriber },
    browser: {
      obstacle: () => (state.permission === 'denied' ? 'blocked' : undefined),
      isPermitted: () => state.permission === 'granted',
      askPermission: vi.fn(async () => Object.assign(state, { permission: answer })),
      subscribe: vi.fn(async (key) => Object.assign(state, { isSubscribed: true }) && { endpoint: `for ${key}` }),
      unsubscribe: vi.fn(async () => void Object.assign(state, { isSubscribed: false })),
    },
    server: { fetchKey: async () => ok({ key: 'key' }), save: vi.fn(async () => ok({})), remove: vi.fn() },
  };
  return { push: new PushController(ports), state, ...ports };
}

test('nothing is asked or sent until the player switches on, and then the browser asks within the tap', async () => {
  const { push, browser, server, state } = setUp();
  await push.renew();
  expect(browser.askPermission).not.toHaveBeenCalled();
  expect(browser.subscribe).not.toHaveBeenCalled();
  const switching = push.toggle();
  expect(browser.askPermission).toHaveBeenCalledOnce();
  await switching;
  expect(server.save.mock.calls).toEqual([[{ endpoint: 'for key' }, 'secret']]);
  expect(push.isOn).toBe(true);

  await push.toggle();
  expect([push.isOn, state.isSubscribed, server.remove.mock.calls]).toEqual([false, false, [['secret']]]);
});

test.each([
  ['denied', 'blocked'],
  ['default', undefined],
])('the answer %s leaves it off', async (answer, obstacle) => {
  const { push, browser } = setUp({ answer });
  await push.toggle();
  expect([push.isOn, push.obstacle, push.switchingTo.value]).toEqual([false, obstacle, undefined]);
  expect(browser.subscribe).not.toHaveBeenCalled();
});

test('a failure says whose it is, and leaves no subscription behind', async () => {
  const { push, browser, server, state } = setUp();
  browser.subscribe.mockResolvedValueOnce(undefined);
  await push.toggle();
  expect(push.failure.value).toEqual({ by: 'browser' });
  server.save.mockResolvedValueOnce(refused('unreachable'));
  await push.toggle();
  expect(push.failure.value).toEqual({ by: 'server', message: 'Refused: unreachable.' });
  expect([push.isOn, state.isSubscribed]).toEqual([false, false]);
  await push.toggle();
  expect([push.isOn, push.failure.value]).toEqual([true, undefined]);
});

test('a renewal that fails keeps the subscription', async () => {
  const { push, server, state } = setUp({ subscriber: 'ada' });
  server.save.mockResolvedValueOnce(refused('unreachable'));
  await push.renew();
  expect([server.save.mock.calls.length, push.isOn, state.isSubscribed]).toEqual([1, true, true]);
});

test('on a device that has become shared it can be switched off, but not on', async () => {
  const { push, browser, state } = setUp({ subscriber: 'ada' });
  state.isShared = true;
  await push.toggle();
  await push.toggle();
  expect([push.isOn, push.obstacle]).toEqual([false, 'shared']);
  expect(browser.askPermission).not.toHaveBeenCalled();
});

test('another player’s subscription outlasts this one’s signing out, but is not taken over', async () => {
  const { push, browser } = setUp({ subscriber: 'ben' });
  await push.stop('ada');
  expect([push.isOn, browser.unsubscribe.mock.calls]).toEqual([false, []]);
  await push.toggle();
  expect(browser.unsubscribe).toHaveBeenCalledBefore(browser.subscribe);
});

test('signing out during a slow renewal still ends the subscription', async () => {
  const { push, server, state, subscriber } = setUp({ subscriber: 'ada' });
  const save = new FakeEndpoint();
  server.save.mockImplementation(save.call);
  const both = Promise.all([push.renew(), push.stop('ada')]);
  await save.respond(ok({}));
  await both;
  expect([subscriber.value, state.isSubscribed]).toEqual([null, false]);
});
