// The odds of a game in plain sentences, for those who choose them and for those who are asked to play them.

import { SEATS } from '../../api/game';
import type { Assists, BySeat, Handicap, Seat, SeatAssists, TimeControl } from '../../api/protocol';
import { language, t } from '../../i18n';
import { countPieces } from './pieces';
import { describeTime } from './time-control';

/** What each seat is called at the start of a sentence. Null is the reader. */
export type Subjects = BySeat<string | null>;

export const HELP_KINDS: readonly (keyof SeatAssists)[] = ['hints', 'warnings', 'takebacks'];

const listed = (items: string[]) => new Intl.ListFormat(language === 'en' ? 'en-GB' : language).format(items);

/** A sentence for each seat that has something to list. */
function describeSeats(subjects: Subjects, itemsOf: (seat: Seat) => string[], sentence: typeof t.fair.has): string[] {
  return SEATS.flatMap((seat) => (itemsOf(seat).length ? sentence(subjects[seat], listed(itemsOf(seat))) : []));
}

export function describeHandicap(handicap: Handicap, subjects: Subjects): string[] {
  const pieces = (seat: Seat) => countPieces(handicap[seat]).map(([role, count]) => t.fair.pieces(role, count));
  return describeSeats(subjects, pieces, t.fair.playsWithout);
}

export function describeAssists(assists: Assists, subjects: Subjects): string[] {
  const kinds = (seat: Seat) => HELP_KINDS.flatMap((kind) => (assists[seat][kind] ? t.fair.helpInSentence[kind] : []));
  return describeSeats(subjects, kinds, t.fair.has);
}

/** It is empty if both have the same time. */
export function describeTimeOdds(clocks: BySeat<TimeControl>, subjects: Subjects): string[] {
  if (describeTime(clocks.host) === describeTime(clocks.guest)) return [];
  return describeSeats(subjects, (seat) => [describeTime(clocks[seat])], t.fair.has);
}
