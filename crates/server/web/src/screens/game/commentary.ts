// What to say, show and sound when a game changes.

import { type Game, isEnding, otherSeat, seatOf } from '../../api/game';
import type { Color, Seat } from '../../api/protocol';
import { t } from '../../i18n';
import { joinSentences } from '../../i18n/sentences';
import { displayName, headline, isYou, seatLabel, turnLine } from '../../play/status-text';
import { describePly } from '../../play/words';
import type { Sound } from '../../ui/sound';
import { describeEnding, describeSuggestedLevel, describeTakeback } from './text';

export interface Commentary {
  spoken: string[];
  /** What nothing else on the screen would show. */
  shown?: string;
  sound?: Sound;
  wasTakenBack: boolean;
}

export function describeUpdate(before: Game, after: Game, seats: readonly Seat[]): Commentary {
  const { details, standing: now } = after;
  const was = before.standing;
  const wasTakenBack = before.plies.some((ply, index) => ply.uci !== after.plies[index]?.uci);
  const result: Commentary = { spoken: [], wasTakenBack };
  const say = (text: string, sound?: Sound) => {
    result.spoken.push(text);
    result.sound = sound ?? result.sound;
  };
  const show = (text: string, sound?: Sound) => {
    say(text, sound);
    result.shown = text;
  };
  const isMine = (color: Color) => isYou(seats, seatOf(details, color));
  const isInPlay = now.status === 'ongoing';

  if (was.status === 'waiting' && now.status !== 'waiting' && !isEnding(now.status)) {
    say(t.invite.joined(details.players.guest.name ?? t.invite.someone), 'start');
    if (isInPlay) say(turnLine(details, now, seats));
  }
  if (wasTakenBack)
    show(
      joinSentences(t.takeback.done(before.plies.length - after.plies.length), turnLine(details, now, seats)),
      'move',
    );

  const last = after.plies.at(-1);
  const hasNewMove = after.plies.length > before.plies.length;
  if (last && hasNewMove) {
    // A mate is announced with the result.
    const line = now.status === 'checkmate' ? t.describe.played(last.color, t.move(last)) : describePly(last);
    say(line, last.after.check ? 'check' : last.captured ? 'capture' : 'move');
  }

  if (was.draw_offer && was.draw_offer !== now.draw_offer && isInPlay) {
    (isMine(was.draw_offer) && !now.ways_out ? show : say)(t.draw.declined);
  }
  if (now.draw_offer && now.draw_offer !== was.draw_offer) {
    if (isMine(now.draw_offer)) say(t.moves.drawOffered);
    else say(t.draw.offers(displayName(details, now.draw_offer)), 'offer');
  }
  if (now.takeback_request && now.takeback_request !== was.takeback_request) {
    if (isMine(now.takeback_request)) say(t.takeback.asked);
    else say(describeTakeback(after, now.takeback_request, t.move), 'offer');
  }
  if (was.takeback_request && !now.takeback_request && !wasTakenBack && isInPlay) {
    (isMine(was.takeback_request) && !now.ways_out ? show : say)(t.takeback.declined);
  }
  if (now.bot_failure && !was.bot_failure) {
    say(
      joinSentences(t.computer.failures[now.bot_failure](displayName(details, now.turn)), t.computer.kept),
      'refused',
    );
  } else if (now.paused !== was.paused && isInPlay) {
    say(now.paused ? joinSentences(t.status.paused, t.pause.text) : t.pause.resumed, 'start');
  } else if (now.pause_request && !was.pause_request && seats.length === 1) {
    const requester = displayName(details, now.pause_request);
    if (isMine(now.pause_request)) say(now.paused ? t.pause.waiting : t.pause.asked);
    else say(now.paused ? t.pause.ready(requester) : t.pause.asks(requester), 'offer');
  } else if (was.pause_request && !now.pause_request && isInPlay && !now.paused) {
    (isMine(was.pause_request) && !now.ways_out ? show : say)(t.pause.dropped);
  }
  if (now.help_allowed && !was.help_allowed) {
    show(t.assistance.agreed, 'start');
  } else if (now.help_request && !was.help_request && seats.length === 1) {
    if (isYou(seats, now.help_request)) say(t.assistance.asked);
    else say(t.assistance.asks(seatLabel(details, seats, now.help_request)), 'offer');
  } else if ((was.help_allowed || was.help_request) && !now.help_allowed && !now.help_request && isInPlay) {
    (now.ways_out ? say : show)(t.assistance.dropped);
  }
  const movingSeat = seatOf(details, now.turn);
  if (hasNewMove && movingSeat && seats.includes(movingSeat) && now.claims.length + now.claiming_moves.length > 0) {
    say(t.draw.mayClaim);
  }
  if (isEnding(now.status) && !isEnding(was.status)) {
    say(headline(details, now, seats), 'end');
    say(describeEnding(details, now));
    if (now.slim_win) say(t.possibleMate.offered);
    const suggested = seats.length > 0 && details.bot?.suggested_level;
    if (suggested) say(joinSentences(describeSuggestedLevel(details), t.computer.tryLevel(suggested)));
  }
  if (now.rematch && !was.rematch && isYou(seats, otherSeat(now.rematch))) {
    say(t.result.wantsRematch(seatLabel(details, seats, now.rematch)), 'offer');
  }
  if (was.rematch && !now.rematch && !now.next && seats.length > 0) show(t.result.noRematch);
  return result;
}
