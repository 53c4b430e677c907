// The buttons under the board, during a game and after it.

import { ArrowUpDown, Ban, ChartSpline, Ellipsis, Flag, Handshake, Lightbulb, Plus, Undo2, X } from 'lucide-preact';
import { isEnding, neverBegan } from '../../api/game';
import type { Seat } from '../../api/protocol';
import { t } from '../../i18n';
import frame from '../../play/frame.module.css';
import { isYou } from '../../play/status-text';
import { routes } from '../../routing/routes';
import { useDoubleTapGuard } from '../../ui/double-tap';
import { ToolbarButton } from '../../ui/ToolbarButton';
import toolbarButtonStyles from '../../ui/ToolbarButton.module.css';
import { useHeldFor } from '../../ui/timers';
import type { GameController } from './controller';

/** Rematch is disabled at first: it replaces Take back, which a player who was just mated may be pressing. */
const REMATCH_DELAY_MS = 1000;

interface Props {
  controller: GameController;
  /** For two who sit face to face: the seat that these buttons act for. */
  side?: Seat;
}

export function DuringPlay({ controller, side }: Props) {
  const { details, standing } = controller.state.game.value;
  const { may, status, hold } = standing;
  const actingSeat = side ?? controller.state.actingSeat.value;
  const requester = side ?? controller.state.takebackSeat.value;
  if (!actingSeat || !requester) {
    return (
      <button type="button" class="button" aria-haspopup="dialog" onClick={() => controller.openDialog('mySeat')}>
        {t.mySeat.button}
      </button>
    );
  }
  const { abort, offer_draw_in } = may[actingSeat];
  if (status !== 'ongoing') {
    const label = details.challenge && status === 'waiting' ? t.challenge.withdraw : t.invite.cancel;
    return <ToolbarButton icon={Ban} label={label} onClick={() => controller.openDialog('resign')} />;
  }
  const mayOfferNow = actingSeat === controller.state.actingSeat.value;
  return (
    <>
      {details.paired?.takebacks !== false && (
        <ToolbarButton
          icon={Undo2}
          label={t.takeback.button}
          dimmed={!may[requester].take_back}
          onClick={() => controller.requestTakeback(side)}
        />
      )}
      <ToolbarButton
        icon={abort ? Ban : Flag}
        label={abort ? t.resign.abort : t.resign.button}
        dimmed={hold !== null}
        onClick={() =>
          hold ? controller.notices.notify(t.paired.held[hold], side) : controller.openDialog('resign', side)
        }
      />
      <ToolbarButton
        icon={Handshake}
        label={t.draw.button}
        title={t.draw.offer}
        pressed={mayOfferNow && controller.sender.isOfferingDraw.value}
        dimmed={!mayOfferNow || hold !== null || controller.state.isTooEarlyForDraw(actingSeat) || offer_draw_in > 0}
        onClick={() => controller.toggleDrawOffer(side)}
      />
    </>
  );
}

export function mayRematch({ state }: GameController): boolean {
  const { details, standing } = state.game.value;
  if (state.seats.length === 0 || state.isOpponentDeleted.value || details.paired) return false;
  return isEnding(standing.status) && !standing.next && !neverBegan(details, standing);
}

const hasAskedForRematch = ({ state }: GameController) =>
  isYou(state.seats, state.game.value.standing.rematch ?? undefined);

export function RematchButton({ controller }: Props) {
  const isEnabled = useHeldFor(true, REMATCH_DELAY_MS);
  const hasAsked = hasAskedForRematch(controller);
  const label = controller.state.game.value.standing.rematch ? t.result.acceptRematch : t.result.rematch;
  return (
    <button
      type="button"
      class={hasAsked ? 'button' : 'button primary'}
      disabled={!isEnabled}
      onClick={() => controller.actForAllSeats('rematch')}
    >
      {hasAsked ? t.result.rematchAsked : label}
    </button>
  );
}

function AfterGame({ controller }: Props) {
  const { details, standing } = controller.state.game.value;
  const { rematch, next } = standing;
  const newGame = (details.small_game ? routes.smallGames : routes.home).link();
  if (details.paired && controller.state.seats.length > 0) {
    return (
      <a class="button primary" href={routes.club.link(details.paired)}>
        {t.paired.backToClub}
      </a>
    );
  }
  if (!mayRematch(controller)) {
    return (
      <a class="button primary" href={next ? routes.game.link({ id: next }) : newGame}>
        {next ? t.result.nextGame : t.result.newGame}
      </a>
    );
  }
  return (
    <>
      <RematchButton controller={controller} />
      {rematch ? (
        <ToolbarButton
          icon={X}
          label={hasAskedForRematch(controller) ? t.result.withdraw : t.result.decline}
          onClick={() => controller.act(controller.state.seats[0], { type: 'decline_rematch' })}
        />
      ) : (
        <a class={toolbarButtonStyles.tool} href={newGame}>
          <Plus />
          {t.result.newGame}
        </a>
      )}
    </>
  );
}

export function HintButton({ controller, side }: Props) {
  const isMoving = controller.state.isMoving(side);
  const onClick = () => (isMoving ? controller.showHint() : controller.notices.notify(t.help.notYourTurn, side));
  return <ToolbarButton icon={Lightbulb} label={t.help.hint} dimmed={!isMoving} onClick={onClick} />;
}

/** Review after a game of chess, Hint during it if hints are on, and otherwise Flip. */
function ContextButton({ controller, side }: Props) {
  const { details, standing, plies } = controller.state.game.value;
  const isOver = isEnding(standing.status);
  if (isOver && plies.length > 0 && !details.small_game) {
    return (
      <a class={toolbarButtonStyles.tool} href={routes.review.link({ id: details.id })}>
        <ChartSpline />
        {t.titles.review}
      </a>
    );
  }
  if (!isOver && controller.help.isOn('hints', side)) return <HintButton controller={controller} side={side} />;
  return <ToolbarButton icon={ArrowUpDown} label={t.board.flip} onClick={() => controller.view.flip()} />;
}

export function Toolbar({ controller, side }: Props) {
  const { status, rematch } = controller.state.game.value.standing;
  const isOver = isEnding(status);
  // This also guards the whole screen as it comes and goes.
  useDoubleTapGuard(isOver, rematch === null);
  return (
    <section class={frame.toolbar} aria-label={t.board.actions}>
      {isOver ? <AfterGame controller={controller} /> : <DuringPlay controller={controller} side={side} />}
      <ContextButton controller={controller} side={side} />
      <ToolbarButton icon={Ellipsis} label={t.game.more} onClick={() => controller.openDialog('menu')} />
    </section>
  );
}
