// The status line under the board. It shows the most urgent of the current messages.

import { CircleAlert, Eye, Info, LightbulbOff, type LucideIcon, Pause, UserX, WifiOff } from 'lucide-preact';
import { useEffect } from 'preact/hooks';
import { otherColor, otherSeat, seatForColor } from '../../api/game';
import type { Seat } from '../../api/protocol';
import { t } from '../../i18n';
import { notation } from '../../i18n/notation';
import { joinSentences } from '../../i18n/sentences';
import { unaidedGame } from '../../live/fair-play';
import { clockText } from '../../play/move-text';
import { displayName, isYou, seatLabel } from '../../play/status-text';
import { go } from '../../routing/router';
import { announce } from '../../ui/announce';
import { classes } from '../../ui/classes';
import { useRerenderEvery } from '../../ui/timers';
import { useIsAway } from './absence';
import type { GameController } from './controller';
import { useIsPartnerAwaited } from './Partner';
import styles from './status.module.css';
import { describeCorrection, describeStatus, describeTakeback } from './text';

const COUNTDOWN_INTERVAL_MS = 500;

interface Line {
  headline?: string;
  text: string;
  tone?: 'alert' | 'turn' | 'ended';
  icon?: LucideIcon;
  buttons?: { label: string; onClick(): void }[];
}

/** A connection problem or a notice. These come before the game's status, even after the game is over. */
export function urgentLine(controller: GameController, side?: Seat): Line | undefined {
  const { isLost, isStalled, areClocksStopped } = controller.connection;
  const notice = controller.notices.shownTo(side);
  if (isLost.value) {
    return {
      text: controller.sender.isMoveStored.value ? t.connection.lostWithMove : t.connection.lost,
      tone: 'alert',
      icon: WifiOff,
    };
  }
  if (isStalled.value) return { text: t.connection.stalled, tone: 'alert', icon: CircleAlert };
  if (notice) return { text: notice.text, tone: notice.refusal && 'alert', icon: notice.refusal ? CircleAlert : Info };
  return areClocksStopped.value ? { text: t.connection.clocksStopped, tone: 'alert', icon: CircleAlert } : undefined;
}

function lookingBackLine(controller: GameController): Line | undefined {
  if (!controller.view.isLookingBack.value) return undefined;
  return {
    text: t.game.lookingBack,
    buttons: [{ label: t.game.backToGame, onClick: () => controller.showLatest() }],
  };
}

function holdLine(controller: GameController): Line | undefined {
  const { details, standing } = controller.state.game.value;
  if (!standing.hold) return undefined;
  const correction = standing.correction && describeCorrection(details, standing.correction, controller.state.seats);
  return { text: correction ?? t.paired.held[standing.hold], icon: Pause };
}

function pauseLine(controller: GameController): Line | undefined {
  const { details, standing } = controller.state.game.value;
  const requester = standing.pause_request;
  if (!requester || standing.paused || controller.state.seats.length !== 1) return undefined;
  const decline = () => controller.act(controller.state.seats[0], { type: 'decline_pause' });
  if (controller.state.mySeat(requester))
    return { text: t.pause.asked, buttons: [{ label: t.cancel, onClick: decline }] };
  const buttons = [
    { label: t.pause.agree, onClick: () => controller.actForAllSeats('pause') },
    { label: t.pause.refuse, onClick: decline },
  ];
  return { text: t.pause.asks(displayName(details, requester)), buttons };
}

function helpLine(controller: GameController): Line | undefined {
  const { details, standing } = controller.state.game.value;
  const requester = standing.help_request;
  const seat = controller.state.seats[0];
  if (!requester || controller.state.seats.length !== 1) return undefined;
  const refuse = () => controller.act(seat, { type: 'refuse_help' });
  if (requester === seat) return { text: t.help.asked, buttons: [{ label: t.cancel, onClick: refuse }] };
  const buttons = [
    { label: t.help.agree, onClick: () => controller.actForAllSeats('allow_help') },
    { label: t.help.refuse, onClick: refuse },
  ];
  return { text: t.help.asks(seatLabel(details, controller.state.seats, requester)), buttons };
}

/** Counts down to when the game can be claimed from an opponent who has left. */
function useAbsenceLine(controller: GameController): Line | undefined {
  const { details, standing } = controller.state.game.value;
  const opponent = otherSeat(controller.state.seats[0] ?? 'host');
  const isAway =
    useIsAway(controller, opponent) && controller.state.seats.length === 1 && standing.status === 'ongoing';
  const claimAt = isAway ? controller.connection.presence.value?.claimAt : undefined;
  const waitMs = claimAt === undefined ? undefined : claimAt - performance.now();
  const mayClaim = waitMs !== undefined && waitMs <= 0;
  useRerenderEvery(waitMs !== undefined && !mayClaim ? COUNTDOWN_INTERVAL_MS : undefined);
  const name = displayName(details, standing.turn);
  useEffect(() => announce(mayClaim ? t.absence.mayClaim(name) : ''), [mayClaim, name]);

  if (!isAway || controller.state.movingSeat.value) return undefined;
  if (mayClaim)
    return {
      text: t.absence.mayClaim(name),
      buttons: [{ label: t.absence.claim, onClick: () => controller.openDialog('claimAbandoned') }],
    };
  if (details.paired) return { text: t.absence.left(name), icon: UserX };
  // Rounded up, so that the countdown never shows 0:00 before the claim is possible.
  const text =
    waitMs === undefined
      ? t.absence.waits(name)
      : t.absence.claimIn(name, clockText(waitMs + 999, { hasTenths: false }));
  return { text, icon: UserX };
}

function stateLine(controller: GameController, side: Seat | undefined): Line {
  const game = controller.state.game.value;
  const { details, standing } = game;
  const { turn, takeback_request, draw_offer } = standing;
  const seats = side ? [side] : controller.state.seats;
  const tone = controller.state.isMoving(side) ? 'turn' : undefined;
  if (takeback_request && controller.state.mySeat(otherColor(takeback_request), side)) {
    return { text: describeTakeback(game, takeback_request, notation), icon: Info };
  }
  if (standing.ways_out && !standing.paused) {
    return {
      text: isYou(seats, seatForColor(details, turn))
        ? t.game.youAreInCheck
        : t.game.inCheck(displayName(details, turn)),
      tone,
    };
  }
  if (draw_offer && controller.state.mySeat(otherColor(draw_offer), side)) {
    return { text: `${t.draw.offers(displayName(details, draw_offer))} ${t.draw.howToAnswer}`, icon: Info };
  }
  if (standing.correction) {
    const correction = describeCorrection(details, standing.correction, seats);
    return { text: joinSentences(correction, describeStatus(details, standing, seats)), icon: Info };
  }
  const clubGame = unaidedGame.value;
  if (clubGame && tone && controller.help.isWithheld.value) {
    return { text: t.unaided.text, tone, buttons: [{ label: t.unaided.open, onClick: () => go(clubGame) }] };
  }
  const withoutHelp = controller.help.unavailableText.value;
  if (withoutHelp && tone) return { text: withoutHelp, tone, icon: LightbulbOff };
  const text = describeStatus(details, standing, seats);
  const target = tone && game.plies.length < 2 && details.targets?.[turn];
  if (target) return { text: joinSentences(text, t.smallGames.target(target)), tone };
  return seats.length ? { text, tone } : { text: t.game.watching(text), icon: Eye };
}

export function MessageLine({ line: { headline, text, tone, icon: Icon, buttons } }: { line: Line }) {
  return (
    <div class={classes(styles.message, tone && styles[tone])}>
      {/* A sentence and a button leave no room for an icon on a phone. */}
      {Icon && !buttons && <Icon />}
      <p>
        {headline && <strong class={styles.headline}>{headline} </strong>}
        {text}
      </p>
      {buttons?.map(({ label, onClick }) => (
        <button key={label} type="button" class="button small" onClick={onClick}>
          {label}
        </button>
      ))}
    </div>
  );
}

export function Message({ controller, side }: { controller: GameController; side?: Seat }) {
  const absence = useAbsenceLine(controller);
  const isPartnerAwaited = useIsPartnerAwaited(controller);
  const lookingBack = lookingBackLine(controller);
  const line =
    urgentLine(controller, side) ??
    lookingBack ??
    holdLine(controller) ??
    pauseLine(controller) ??
    helpLine(controller) ??
    absence ??
    stateLine(controller, side);
  const offersWaysOut =
    controller.state.game.value.standing.ways_out &&
    controller.state.isMoving(side) &&
    !controller.connection.isLost.value;
  const waysOut = offersWaysOut ? [{ label: t.waysOut.show, onClick: () => controller.showWaysOut() }] : undefined;
  const share = isPartnerAwaited
    ? [{ label: t.paired.together, onClick: () => controller.openDialog('partner') }]
    : undefined;
  return <MessageLine line={{ ...line, buttons: line.buttons ?? lookingBack?.buttons ?? waysOut ?? share }} />;
}
