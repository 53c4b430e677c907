// Which address an invite gets, and which a personal link.

import { expect, test } from 'vitest';
import { chooseAddress } from './shared-address';

const LAN = 'http://192.168.1.7:6464/';
const NAMED = 'http://touchmove.local:6464/';

test.each([
  ['http://localhost:6464/#/me', LAN, NAMED],
  ['http://10.0.0.2:6464/#/me', 'http://10.0.0.2:6464/', NAMED],
  ['https://example.org/chess/#/me', 'https://example.org/chess/', 'https://example.org/chess/'],
])('on %s, an invite goes to %s and a card to %s', (here, invite, card) => {
  const bases = [false, true].map((isLasting) =>
    chooseAddress(new URL(here), { lan_url: LAN, local_url: NAMED }, isLasting),
  );
  expect(bases).toEqual([invite, card].map((base) => ({ base, isLocalOnly: false })));
});

test('without a name a card gets the numeric address, and without that it says that it is local', () => {
  const here = new URL('http://127.0.0.1:6464/');
  expect(chooseAddress(here, { lan_url: LAN }, true)).toEqual({ base: LAN, isLocalOnly: false });
  expect(chooseAddress(here, { lan_url: null }, true)).toEqual({ base: here.href, isLocalOnly: true });
});
