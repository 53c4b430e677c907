// What to announce, show and sound when the game changes. It is a pure function of the two states.

import { type Game, isEnding, isHelpShared, mayClaimDraw, otherSeat, seatForColor } from '../../api/game';
import type { Color, GameDetails, GameProgress, Ply, Seat } from '../../api/protocol';
import { t } from '../../i18n';
import { joinSentences } from '../../i18n/sentences';
import { describePly } from '../../play/move-text';
import { displayName, isYou, profileIn, seatLabel, statusText } from '../../play/status-text';
import type { Sound } from '../../ui/sound';
import { describeOpening } from './computer-text';
import { describeNextOdds, describeOdds } from './terms-text';
import {
  describeCorrection,
  describeEnding,
  describePause,
  describeStatus,
  describeSuggestedLevel,
  describeTakeback,
  endingHeadline,
} from './text';

export interface UpdateDescription {
  /** The sentences for screen readers. */
  spoken: string[];
  /** A sentence to show too, because nothing else on the screen would reveal the change. */
  notice?: string;
  sound?: Sound;
  wasTakenBack: boolean;
}

interface Announcement {
  text: string;
  sound?: Sound;
  isShown?: boolean;
}

interface Change {
  before: Game;
  after: Game;
  was: GameProgress;
  now: GameProgress;
  details: GameDetails;
  seats: readonly Seat[];
  hasNewMove: boolean;
  wasTakenBack: boolean;
  isInPlay: boolean;
}

const isMine = ({ details, seats }: Change, color: Color) => isYou(seats, seatForColor(details, color));

/** A declined request is shown to the player who made it, unless that would hide the message about a check. */
const declined = (change: Change, requester: Color, text: string): Announcement => ({
  text,
  isShown: isMine(change, requester) && !change.now.ways_out,
});

export function moveSound(ply: Ply): Sound {
  if (ply.after.check) return 'check';
  return ply.captured ? 'capture' : 'move';
}

function* guestJoined({ was, now, details, seats, isInPlay }: Change): Iterable<Announcement> {
  if (was.status !== 'waiting' || now.status === 'waiting' || isEnding(now.status)) return;
  const isKnown = details.players.guest.name ?? profileIn(details, 'guest');
  yield { text: t.invite.joined(isKnown ? seatLabel(details, [], 'guest') : t.invite.someone), sound: 'start' };
  yield* describeOdds(details, now, seats).map((text) => ({ text }));
  if (isInPlay) yield { text: statusText(details, now, seats) };
}

function newCorrection({ was, now: { correction }, details, seats }: Change): string | undefined {
  return correction && correction.seq > was.seq ? describeCorrection(details, correction, seats) : undefined;
}

function* coach(change: Change): Iterable<Announcement> {
  const { was, now, details, seats, wasTakenBack, isInPlay } = change;
  const correction = newCorrection(change);
  if (correction && !wasTakenBack) yield { text: correction, sound: 'offer', isShown: true };
  if (now.hold === was.hold || !isInPlay) return;
  const status = describeStatus(details, now, seats);
  const text = now.hold ? joinSentences(status, t.paired.waits[now.hold]) : joinSentences(t.paired.released, status);
  yield { text, sound: 'start' };
}

function* moves(change: Change): Iterable<Announcement> {
  const { before, after, now, details, seats, hasNewMove, wasTakenBack } = change;
  if (wasTakenBack) {
    const text = joinSentences(
      newCorrection(change) ?? t.takeback.done(before.plies.length - after.plies.length),
      describeStatus(details, now, seats),
    );
    yield { text, sound: 'move', isShown: true };
  }
  const ply = after.plies.at(-1);
  if (ply && hasNewMove) {
    // Checkmate is announced with the result.
    const text = now.status === 'checkmate' ? t.describe.played(ply.color, t.move(ply)) : describePly(ply);
    yield { text, sound: moveSound(ply) };
  }
}

function* opening({ was, now, details, seats, isInPlay }: Change): Iterable<Announcement> {
  const hasChanged = was.opening?.ended_at_move !== now.opening?.ended_at_move;
  const text = hasChanged && isInPlay && describeOpening(details, now, seats, t.move);
  if (text) yield { text };
}

function* drawOffers(change: Change): Iterable<Announcement> {
  const { was, now, details, isInPlay } = change;
  if (was.draw_offer === now.draw_offer) return;
  if (was.draw_offer && isInPlay) yield declined(change, was.draw_offer, t.draw.declined);
  if (!now.draw_offer) return;
  if (isMine(change, now.draw_offer)) yield { text: t.moves.drawOffered };
  else yield { text: t.draw.offers(displayName(details, now.draw_offer)), sound: 'offer' };
}

function* takebackRequests(change: Change): Iterable<Announcement> {
  const { after, was, now, wasTakenBack, isInPlay } = change;
  if (was.takeback_request === now.takeback_request) return;
  if (now.takeback_request) {
    if (isMine(change, now.takeback_request)) yield { text: t.takeback.asked };
    else yield { text: describeTakeback(after, now.takeback_request, t.move), sound: 'offer' };
  } else if (was.takeback_request && !wasTakenBack && isInPlay) {
    yield declined(change, was.takeback_request, t.takeback.declined);
  }
}

function* pauses(change: Change): Iterable<Announcement> {
  const { was, now, details, seats, isInPlay } = change;
  if (now.bot_failure && !was.bot_failure) {
    const failure = t.computer.failures[now.bot_failure](displayName(details, now.turn));
    yield { text: joinSentences(failure, t.computer.gameSaved), sound: 'refused' };
  } else if (now.paused !== was.paused && isInPlay) {
    yield {
      text: now.paused ? joinSentences(t.status.paused, describePause(details)) : t.pause.resumed,
      sound: 'start',
    };
  } else if (now.pause_request && !was.pause_request && seats.length === 1) {
    const name = displayName(details, now.pause_request);
    if (isMine(change, now.pause_request)) yield { text: now.paused ? t.pause.waiting : t.pause.asked };
    else yield { text: now.paused ? t.pause.ready(name) : t.pause.asks(name), sound: 'offer' };
  } else if (was.pause_request && !now.pause_request && isInPlay && !now.paused) {
    yield declined(change, was.pause_request, t.pause.declined);
  }
}

function* helpRequests({ was, now, details, seats, isInPlay }: Change): Iterable<Announcement> {
  if (isHelpShared(now) && !isHelpShared(was)) {
    yield { text: t.help.agreed, sound: 'start', isShown: true };
  } else if (now.help_request && !was.help_request && seats.length === 1) {
    if (isYou(seats, now.help_request)) yield { text: t.help.asked };
    else yield { text: t.help.asks(seatLabel(details, seats, now.help_request)), sound: 'offer' };
  } else if ((isHelpShared(was) || was.help_request) && !isHelpShared(now) && !now.help_request && isInPlay) {
    yield { text: t.help.ended, isShown: !now.ways_out };
  }
}

function* drawClaims({ now, details, seats, hasNewMove }: Change): Iterable<Announcement> {
  const seatToMove = seatForColor(details, now.turn);
  const isMyTurn = seatToMove !== undefined && seats.includes(seatToMove);
  if (hasNewMove && isMyTurn && mayClaimDraw(now)) yield { text: t.draw.mayClaim };
}

function* result({ was, now, details, seats }: Change): Iterable<Announcement> {
  if (!isEnding(now.status) || isEnding(was.status)) return;
  yield { text: endingHeadline(details, now, seats), sound: 'end' };
  yield { text: describeEnding(details, now, seats) };
  yield { text: describeNextOdds(details, now, seats) ?? '' };
  if (now.slim_win) yield { text: t.possibleMate.buttonAnnouncement };
  const level = seats.length > 0 && details.bot?.suggested_level;
  if (typeof level === 'number') {
    yield { text: joinSentences(describeSuggestedLevel(details), t.computer.tryLevel(level)) };
  }
}

function* rematch({ was, now, details, seats }: Change): Iterable<Announcement> {
  if (now.rematch && !was.rematch && isYou(seats, otherSeat(now.rematch))) {
    yield { text: t.result.wantsRematch(seatLabel(details, seats, now.rematch)), sound: 'offer' };
  }
  if (was.rematch && !now.rematch && !now.next && seats.length > 0) yield { text: t.result.noRematch, isShown: true };
}

/** In the order of announcement. Of several sounds or notices, the last is used. */
const TOPICS = [
  guestJoined,
  moves,
  opening,
  coach,
  drawOffers,
  takebackRequests,
  pauses,
  helpRequests,
  drawClaims,
  result,
  rematch,
];

export function describeUpdate(before: Game, after: Game, seats: readonly Seat[]): UpdateDescription {
  const change: Change = {
    before,
    after,
    was: before.standing,
    now: after.standing,
    details: after.details,
    seats,
    hasNewMove: after.plies.length > before.plies.length,
    wasTakenBack: before.plies.some((ply, index) => ply.uci !== after.plies[index]?.uci),
    isInPlay: after.standing.status === 'ongoing',
  };
  const announcements = TOPICS.flatMap((topic) => [...topic(change)]);
  return {
    spoken: announcements.map(({ text }) => text),
    notice: announcements.findLast(({ isShown }) => isShown)?.text,
    sound: announcements.findLast(({ sound }) => sound)?.sound,
    wasTakenBack: change.wasTakenBack,
  };
}
