// The buttons under the board, during a game and after it.

import { ArrowUpDown, Ban, ChartSpline, Ellipsis, Flag, Handshake, Lightbulb, Plus, Undo2, X } from 'lucide-preact';
import { isEnding } from '../../api/game';
import { t } from '../../i18n';
import frame from '../../play/frame.module.css';
import { routes } from '../../routing/routes';
import { helpOptions } from '../../storage/preferences';
import { ToolbarButton } from '../../ui/ToolbarButton';
import toolbarButtonStyles from '../../ui/ToolbarButton.module.css';
import { useHeldFor } from '../../ui/timers';
import type { GameController } from './controller';

/** Rematch is disabled at first: it replaces Take back, which a player who was just mated may be pressing. */
const REMATCH_DELAY_MS = 1000;

function DuringPlay({ controller }: { controller: GameController }) {
  const { may, status } = controller.state.game.value.standing;
  const actingSeat = controller.state.actingSeat.value;
  const requester = controller.state.takebackSeat.value;
  if (!actingSeat || !requester) return null;
  const { abort, offer_draw_in } = may[actingSeat];
  if (status !== 'ongoing')
    return <ToolbarButton icon={Ban} label={t.invite.cancel} onClick={() => controller.openDialog('resign')} />;
  return (
    <>
      <ToolbarButton
        icon={Undo2}
        label={t.takeback.button}
        dimmed={!may[requester].take_back}
        onClick={() => controller.requestTakeback()}
      />
      <ToolbarButton
        icon={abort ? Ban : Flag}
        label={abort ? t.resign.abort : t.resign.button}
        onClick={() => controller.openDialog('resign')}
      />
      <ToolbarButton
        icon={Handshake}
        label={t.draw.button}
        title={t.draw.offer}
        pressed={controller.sender.isOfferingDraw.value}
        dimmed={abort || offer_draw_in > 0}
        onClick={() => controller.toggleDrawOffer()}
      />
    </>
  );
}

function AfterGame({ controller }: { controller: GameController }) {
  const { details, standing } = controller.state.game.value;
  const { rematch, next, status } = standing;
  const isRematchEnabled = useHeldFor(true, REMATCH_DELAY_MS);
  // A game that was cancelled before it had two players and their colours can have no rematch.
  const neverBegan = status === 'aborted' && (!standing.ended_by || !details.players.host.color);
  if (next || neverBegan || !controller.state.seats.length) {
    return (
      <a class="button primary" href={next ? routes.game.link({ id: next }) : routes.home.link()}>
        {next ? t.result.nextGame : t.result.newGame}
      </a>
    );
  }
  const hasAsked = controller.state.seats.length === 1 && controller.state.seats[0] === rematch;
  const rematchLabel = rematch ? t.result.acceptRematch : t.result.rematch;
  return (
    <>
      <button
        type="button"
        class={hasAsked ? 'button' : 'button primary'}
        disabled={!isRematchEnabled}
        onClick={() => controller.actForAllSeats('rematch')}
      >
        {hasAsked ? t.result.rematchAsked : rematchLabel}
      </button>
      {rematch ? (
        <ToolbarButton
          icon={X}
          label={hasAsked ? t.result.withdraw : t.result.decline}
          onClick={() => controller.act(controller.state.seats[0], { type: 'decline_rematch' })}
        />
      ) : (
        <a class={toolbarButtonStyles.tool} href={routes.home.link()}>
          <Plus />
          {t.result.newGame}
        </a>
      )}
    </>
  );
}

/** Review after the game, Hint during it if hints are on, and otherwise Flip. */
function ContextButton({ controller }: { controller: GameController }) {
  const { details, standing, plies } = controller.state.game.value;
  const isOver = isEnding(standing.status);
  if (isOver && plies.length > 0) {
    return (
      <a class={toolbarButtonStyles.tool} href={routes.review.link({ id: details.id })}>
        <ChartSpline />
        {t.titles.review}
      </a>
    );
  }
  if (!isOver && controller.help.isAllowed.value && helpOptions.hints.value) {
    const dimmed = !controller.state.movingSeat.value;
    return <ToolbarButton icon={Lightbulb} label={t.help.hint} dimmed={dimmed} onClick={() => controller.showHint()} />;
  }
  return <ToolbarButton icon={ArrowUpDown} label={t.board.flip} onClick={() => controller.view.flip()} />;
}

export function Toolbar({ controller }: { controller: GameController }) {
  const isOver = isEnding(controller.state.game.value.standing.status);
  return (
    <section class={frame.toolbar} aria-label={t.board.actions}>
      {isOver ? <AfterGame controller={controller} /> : <DuringPlay controller={controller} />}
      <ContextButton controller={controller} />
      <ToolbarButton icon={Ellipsis} label={t.game.more} onClick={() => controller.openDialog('menu')} />
    </section>
  );
}
