// The game's board, and the cards and animations that cover it at times.

import { Handshake } from 'lucide-preact';
import { useEffect } from 'preact/hooks';
import { isStopped } from '../../api/game';
import type { BotFailure, Hold } from '../../api/protocol';
import { isOnBoard } from '../../board/Board';
import { t } from '../../i18n';
import { joinSentences } from '../../i18n/sentences';
import frame from '../../play/frame.module.css';
import { PlayBoard } from '../../play/PlayBoard';
import { displayName } from '../../play/status-text';
import { routes } from '../../routing/routes';
import { announce } from '../../ui/announce';
import { classes } from '../../ui/classes';
import { useFocusOnMount } from '../../ui/page';
import { runKey } from './commands';
import type { GameController } from './controller';
import coversStyles from './covers.module.css';
import farSide from './FarSide.module.css';
import { HiddenPawns } from './HiddenPawns';
import { BadgeParty } from './NewBadge';
import { TargetMarks } from './Targets';
import { describePause } from './text';
import { AwaitedGuest, Invitation } from './Waiting';

const HANDSHAKE_DURATION_MS = 2400;

function Paused({ controller }: { controller: GameController }) {
  const heading = useFocusOnMount<HTMLHeadingElement>();
  const { details, standing } = controller.state.game.value;
  const requester = standing.pause_request;
  const myRequestingSeat = requester && controller.state.seats.length === 1 && controller.state.mySeat(requester);
  const requestText =
    requester && (myRequestingSeat ? t.pause.waiting : t.pause.ready(displayName(details, requester)));
  const onClick = () =>
    myRequestingSeat
      ? controller.act(myRequestingSeat, { type: 'decline_pause' })
      : controller.actForAllSeats('resume');
  return (
    <div class={coversStyles.cover}>
      <section class={classes(coversStyles.coverCard, coversStyles.paused)}>
        <h2 ref={heading} tabIndex={-1}>
          {t.status.paused}
        </h2>
        <p class="muted">{requestText ?? describePause(details)}</p>
        {controller.state.seats.length > 0 && (
          <button type="button" class={myRequestingSeat ? 'button' : 'button primary'} onClick={onClick}>
            {myRequestingSeat ? t.cancel : t.pause.resume}
          </button>
        )}
      </section>
    </div>
  );
}

function Held({ controller, hold }: { controller: GameController; hold: Hold }) {
  const heading = useFocusOnMount<HTMLHeadingElement>();
  const { paired } = controller.state.game.value.details;
  const keepsMove = controller.sender.isMoveStored.value;
  return (
    <div class={coversStyles.cover}>
      <section class={classes(coversStyles.coverCard, coversStyles.paused)}>
        <h2 ref={heading} tabIndex={-1}>
          {t.paired.heldTitles[hold]}
        </h2>
        <p class="muted">{joinSentences(t.paired.waits[hold], keepsMove && t.paired.keepsMove)}</p>
        {paired && hold === 'adjourned' && controller.state.seats.length > 0 && (
          <a class="button primary" href={routes.club.link(paired)}>
            {t.paired.backToClub}
          </a>
        )}
      </section>
    </div>
  );
}

function BotFailed({ controller, failure }: { controller: GameController; failure: BotFailure }) {
  const heading = useFocusOnMount<HTMLHeadingElement>();
  const { details, standing } = controller.state.game.value;
  return (
    <div class={coversStyles.cover}>
      <section class={classes(coversStyles.coverCard, coversStyles.paused)}>
        <h2 ref={heading} tabIndex={-1}>
          {t.status.botFailed}
        </h2>
        <p class="muted">
          {joinSentences(t.computer.failures[failure](displayName(details, standing.turn)), t.computer.gameSaved)}
        </p>
        {controller.state.seats.length > 0 && (
          <button type="button" class="button primary" onClick={() => controller.actForAllSeats('resume')}>
            {t.computer.askAgain}
          </button>
        )}
      </section>
    </div>
  );
}

function HandshakeCover({ controller }: { controller: GameController }) {
  useEffect(() => {
    const timer = setTimeout(() => controller.endAnimation(), HANDSHAKE_DURATION_MS);
    return () => clearTimeout(timer);
  }, [controller]);
  return (
    <div class={classes(coversStyles.cover, coversStyles.handshake)}>
      <div role="img" aria-label={t.draw.handshake}>
        <Handshake />
      </div>
    </div>
  );
}

export function BoardArea({ controller }: { controller: GameController }) {
  const { details, standing } = controller.state.game.value;
  const isWaiting = standing.status === 'waiting' && controller.state.seats.includes('host');
  const guest = details.players.guest.player;
  const turnedSeat = controller.view.turnedSeat.value;
  const farColor = turnedSeat && details.players[turnedSeat].color;
  const showsHands = standing.status === 'picking' || controller.animation.value === 'reveal';
  // Touching the board on one's own turn returns from an earlier position to the current one.
  return (
    <div
      class={classes(frame.boardArea, farColor && farSide[`${farColor}IsFar`])}
      onPointerDown={(event) => isOnBoard(event) && controller.state.movingSeat.value && controller.showLatest()}
    >
      <PlayBoard
        moves={controller.moves}
        boardState={controller.boardState.value}
        marks={controller.marks.value}
        premoveResetKey={controller.takebackCount.value}
        inert={isWaiting || showsHands || isStopped(standing) || standing.bot_failure !== null}
        onPremove={(from, to) => announce(t.board.premove(from, to))}
        onPremoveDropped={() => controller.notices.notify(t.board.premoveDropped)}
        onRead={(text) => controller.notices.notify(text)}
        onKey={(key) => runKey(controller, key)}
      />
      {details.targets && <TargetMarks controller={controller} targets={details.targets} />}
      {isWaiting && (guest ? <AwaitedGuest guest={guest} /> : <Invitation id={details.id} />)}
      {standing.hold ? (
        <Held controller={controller} hold={standing.hold} />
      ) : standing.bot_failure ? (
        <BotFailed controller={controller} failure={standing.bot_failure} />
      ) : (
        standing.paused && <Paused controller={controller} />
      )}
      <BadgeParty controller={controller} />
      {showsHands && <HiddenPawns controller={controller} />}
      {controller.animation.value === 'handshake' && <HandshakeCover controller={controller} />}
    </div>
  );
}
