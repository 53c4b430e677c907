// The odds that are being chosen, in sentences.

import { t } from '../../i18n';
import type { Setup } from './new-game';
import { describeAssists, describeHandicap, describeTimeOdds } from './odds-text';
import { type Pairing, toOdds } from './pairing';
import type { Remembered } from './use-remembered-odds';

/** Whom the odds are for. */
export interface Rival {
  /** Without a name, they are "your opponent". */
  name: string | undefined;
  remembered: Remembered;
  /** On the first screen, the game may yet go to whoever takes up an invitation, and not to the second player. */
  isOpen?: boolean;
}

const subjectsFor = ({ name, isOpen }: Rival) => ({ host: null, guest: (!isOpen && name) || t.fair.opponent });

/** Where odds that tune themselves would start. It is empty while that is not known. */
export function describeRemembered(rival: Rival): string {
  const { name, remembered, isOpen } = rival;
  if (remembered === undefined) return '';
  const odds = remembered
    ? describeHandicap(remembered, subjectsFor({ ...rival, isOpen: false })).join(' ') || t.fair.evenForNow
    : t.fair.nothingRemembered;
  return isOpen ? t.fair.onThisDevice(name, odds) : odds;
}

export function describePairing(pairing: Pairing, setup: Setup, rival: Rival): string {
  const subjects = subjectsFor(rival);
  const { handicap, tuned, clock, guest_clock, assists } = toOdds(pairing, setup);
  const hostClock = { initial: clock?.initial ?? 0, increment: clock?.increment ?? 0 };
  return [
    ...(handicap ? describeHandicap(handicap, subjects) : []),
    tuned && !handicap && describeRemembered(rival),
    tuned && t.fair.tuned,
    ...(guest_clock ? describeTimeOdds({ host: hostClock, guest: guest_clock }, subjects) : []),
    ...(assists ? describeAssists(assists, subjects) : []),
  ]
    .filter(Boolean)
    .join(' ');
}
