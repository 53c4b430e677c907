// The steps from "Who is playing?" to a player.

import { expect, test } from 'vitest';
import { FakeEndpoint, ok, refused } from '../../testing/fakes';
import { playerCalled, privateDevice, sharedDevice } from '../../testing/players';
import { WhoController } from './who-controller';

const ada = playerCalled('ada', { has_picture: true });
const ben = playerCalled('ben');

function ask({ owner = undefined, hasWork = false, browser = { hasPlayers: true, hasSeveralUsers: false } } = {}) {
  const endpoints = Object.fromEntries(
    ['enter', 'addPlayer', 'enterByLink', 'findLinkOwner', 'changeMe', 'share'].map((name) => [
      name,
      new FakeEndpoint(),
    ]),
  );
  const entered = [];
  const who = new WhoController({
    server: Object.fromEntries(Object.entries(endpoints).map(([name, { call }]) => [name, call])),
    hasPlayers: () => browser.hasPlayers,
    hasSeveralUsers: () => browser.hasSeveralUsers,
    findOwner: () => owner,
    mayOwnWork: () => hasWork,
    onDevice: (device) => device.entered && entered.push(device.entered.me),
  });
  return { ...endpoints, who, entered, kind: () => who.step.value.kind, goOn: () => who.step.value.goOn() };
}

test('a picture is asked for on a shared device only, and a double tap is one guess', async () => {
  const { who, enter, entered, kind } = ask();
  await who.choose(ada);
  for (let taps = 0; taps < 2; taps++) void who.enter({ player: 'ada', picture: 'kite' });
  await enter.respond(refused('wrong_picture'));
  expect([enter.requests.length, kind(), who.error.value, entered]).toEqual([
    1,
    'picture',
    'Refused: wrong_picture.',
    [],
  ]);

  const alone = ask({ owner: ada });
  void alone.who.choose(ada);
  await alone.enter.respond(ok(privateDevice(ada)));
  expect(alone.entered).toEqual([ada]);
});

test('a new player on a shared device gets a picture, a link and the question of whose, and only then plays', async () => {
  const { who, addPlayer, changeMe, entered, kind, goOn } = ask({ hasWork: true });
  await who.addPlayer({});
  expect([kind(), addPlayer.requests]).toEqual(['firstPicture', []]);
  void who.addPlayer({ name: 'too long' }, 'kite');
  await addPlayer.respond(refused('bad_name'));
  expect(who.step.value).toEqual({ kind: 'newPlayer', player: { name: 'too long' } });
  void who.addPlayer({}, 'kite');
  await addPlayer.respond(ok(sharedDevice([ada, ben], ben)));
  await changeMe.respond(refused('unreachable'));
  for (const answer of [refused('unreachable'), ok({ ...ben, has_picture: true })]) {
    expect(kind()).toBe('needsPicture');
    void who.savePicture('kite');
    await changeMe.respond(answer);
  }
  expect(kind()).toBe('keepLink');
  goOn();
  expect([kind(), entered]).toEqual(['whose', []]);
  goOn();
  expect(entered).toEqual([{ ...ben, has_picture: true }]);
});

test('whoever taps a player who has no picture must say that it is them before choosing one', async () => {
  const { who, enter, entered, kind } = ask();
  void who.choose(ben);
  await enter.respond(ok(sharedDevice([ada, ben], ben)));
  expect([kind(), entered]).toEqual(['really', []]);
});

test.each([
  [true, 'needsPicture', []],
  [false, 'whose', [ben]],
])(
  'a browser of several users becomes shared if its first player leaves something: %s',
  async (isLeft, step, playing) => {
    const browser = { hasPlayers: false, hasSeveralUsers: true };
    const { who, addPlayer, share, entered, kind, goOn } = ask({ hasWork: true, browser });
    void who.addPlayer({});
    await addPlayer.respond(ok(privateDevice(ben)));
    browser.hasSeveralUsers = isLeft;
    goOn();
    if (isLeft) await share.respond(ok(sharedDevice([ben], ben)));
    expect([kind(), entered, share.requests.length]).toEqual([step, playing, Number(isLeft)]);
  },
);

test('the first player is offered a picture and a link before a second is added, and does not end up playing', async () => {
  const { who, enter, entered, kind, goOn } = ask({ owner: ben });
  who.startNewPlayer();
  expect(kind()).toBe('sharing');
  void who.prepareOwner(ben, who.step.value.goOn);
  await enter.respond(ok(privateDevice(ben)));
  for (const expected of ['really', 'choosePicture', 'keepLink']) {
    expect(kind()).toBe(expected);
    goOn();
  }
  expect([kind(), entered]).toEqual(['newPlayer', []]);
});

test('on a private device, the owner’s link signs in at once, another’s warns first, and a wrong one stays', async () => {
  const { who, findLinkOwner, enterByLink, kind, goOn } = ask({ owner: ada });
  void who.useLink('wrong');
  await findLinkOwner.respond(refused('wrong_link'));
  expect(who.step.value).toEqual({ kind: 'code', code: 'wrong' });
  void who.useLink('of ben');
  await findLinkOwner.respond(ok('ben'));
  expect([kind(), enterByLink.requests]).toEqual(['sharing', []]);
  goOn();
  await enterByLink.respond(refused('unreachable'));
  void who.useLink('of ada');
  await findLinkOwner.respond(ok('ada'));
  expect(enterByLink.requests).toEqual(['of ben', 'of ada']);
});
