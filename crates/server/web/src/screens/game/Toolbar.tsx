import { ArrowUpDown, Ban, ChartSpline, Ellipsis, Flag, Handshake, Lightbulb, Plus, Undo2, X } from 'lucide-preact';
import { isEnding } from '../../api/game';
import { t } from '../../i18n';
import { gameLink, homeLink, reviewLink } from '../../routing/router';
import { helps } from '../../storage/preferences';
import { Tool } from '../../ui/ToolbarButton';
import { useHeldFor } from '../../ui/timers';
import type { Table } from './controller';

function DuringPlay({ table }: { table: Table }) {
  const { may, status } = table.game.value.standing;
  const [actor, asker] = [table.actor.value, table.takebackSeat()];
  if (!actor || !asker) return null;
  const { abort, offer_draw_in } = may[actor];
  if (status !== 'ongoing') return <Tool icon={Ban} label={t.invite.cancel} onClick={() => table.open('resign')} />;
  return (
    <>
      <Tool
        icon={Undo2}
        label={t.takeback.button}
        idle={!may[asker].take_back}
        onClick={() => table.requestTakeback()}
      />
      <Tool
        icon={abort ? Ban : Flag}
        label={abort ? t.resign.abort : t.resign.button}
        onClick={() => table.open('resign')}
      />
      <Tool
        icon={Handshake}
        label={t.draw.button}
        title={t.draw.offer}
        pressed={table.isOfferingDraw.value}
        idle={abort || offer_draw_in > 0}
        onClick={() => table.toggleDrawOffer()}
      />
    </>
  );
}

function NextStep({ table }: { table: Table }) {
  const { details, standing } = table.game.value;
  const { rematch, next, status } = standing;
  // The button appears where Take back was, under the finger of somebody who has just been mated.
  const isSettled = useHeldFor(true, 1000);
  // A game that was called off before it had two players and their colours has nothing to repeat.
  const neverBegan = status === 'aborted' && (!standing.ended_by || !details.players.host.color);
  if (next || neverBegan || !table.seats.length) {
    return (
      <a class="button primary" href={next ? gameLink(next) : homeLink}>
        {next ? t.result.nextGame : t.result.newGame}
      </a>
    );
  }
  const hasAsked = table.seats.length === 1 && table.seats[0] === rematch;
  return (
    <>
      <button
        type="button"
        class={hasAsked ? 'button' : 'button primary'}
        disabled={!isSettled}
        onClick={() => table.askAll('rematch')}
      >
        {hasAsked ? t.result.rematchAsked : rematch ? t.result.acceptRematch : t.result.rematch}
      </button>
      {rematch ? (
        <Tool
          icon={X}
          label={hasAsked ? t.result.withdraw : t.result.decline}
          onClick={() => table.act(table.seats[0], { type: 'decline_rematch' })}
        />
      ) : (
        <a class="tool" href={homeLink}>
          <Plus />
          {t.result.newGame}
        </a>
      )}
    </>
  );
}

export function Toolbar({ table }: { table: Table }) {
  const { details, standing, plies } = table.game.value;
  const isOver = isEnding(standing.status);
  return (
    <section class="toolbar" aria-label={t.game.actions}>
      {isOver ? <NextStep table={table} /> : <DuringPlay table={table} />}
      {isOver && plies.length > 0 ? (
        <a class="tool" href={reviewLink(details.id)}>
          <ChartSpline />
          {t.review.button}
        </a>
      ) : !isOver && table.helper.isAllowed.value && helps.hints.value ? (
        <Tool icon={Lightbulb} label={t.helper.hint} idle={!table.mover.value} onClick={() => table.helper.hint()} />
      ) : (
        <Tool icon={ArrowUpDown} label={t.game.flip} onClick={() => table.flip()} />
      )}
      <Tool icon={Ellipsis} label={t.game.more} onClick={() => table.open('menu')} />
    </section>
  );
}
