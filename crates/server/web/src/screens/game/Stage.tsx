// The board, and whatever covers it for a while.

import './covers.css';
import { Handshake } from 'lucide-preact';
import { useEffect } from 'preact/hooks';
import type { BotFailure } from '../../api/protocol';
import { Board } from '../../board/Board';
import { t } from '../../i18n';
import { sentences } from '../../i18n/sentences';
import { gameLink } from '../../routing/router';
import { findMyGame } from '../../storage/my-games';
import { announce } from '../../ui/announce';
import { useFocusOnMount } from '../../ui/page';
import { ShareLink } from '../../ui/ShareLink';
import { runKey } from './commands';
import type { Table } from './controller';
import { HiddenPawns } from './HiddenPawns';
import { who } from './words';

const HANDSHAKE_MS = 2400;

const isOnBoard = (event: Event) => (event.target as Element).closest('.board') !== null;

function Invitation({ link }: { link: string }) {
  const heading = useFocusOnMount<HTMLHeadingElement>();
  return (
    <div class="cover">
      <section class="cover-card invitation">
        <h2 ref={heading} tabIndex={-1}>
          {t.invite.title}
        </h2>
        <p class="soft">{t.invite.scan}</p>
        <ShareLink link={link} />
      </section>
    </div>
  );
}

function Paused({ table }: { table: Table }) {
  const heading = useFocusOnMount<HTMLHeadingElement>();
  const { details, standing } = table.game.value;
  const asker = standing.pause_request;
  const hasAsked = asker && table.seats.length === 1 && table.mySeat(asker);
  const ready = asker && (hasAsked ? t.pause.waiting : t.pause.ready(who(details, asker)));
  const press = () => (hasAsked ? table.act(hasAsked, { type: 'decline_pause' }) : table.askAll('resume'));
  return (
    <div class="cover">
      <section class="cover-card paused">
        <h2 ref={heading} tabIndex={-1}>
          {t.pause.title}
        </h2>
        <p class="soft">{ready ?? (details.bot ? t.computer.paused : t.pause.text)}</p>
        {table.seats.length > 0 && (
          <button type="button" class={hasAsked ? 'button' : 'button primary'} onClick={press}>
            {hasAsked ? t.cancel : t.pause.resume}
          </button>
        )}
      </section>
    </div>
  );
}

function BotFailed({ table, failure }: { table: Table; failure: BotFailure }) {
  const heading = useFocusOnMount<HTMLHeadingElement>();
  const { details, standing } = table.game.value;
  return (
    <div class="cover">
      <section class="cover-card paused">
        <h2 ref={heading} tabIndex={-1}>
          {t.computer.failed}
        </h2>
        <p class="soft">{sentences(t.computer.failures[failure](who(details, standing.turn)), t.computer.kept)}</p>
        {table.seats.length > 0 && (
          <button type="button" class="button primary" onClick={() => table.askAll('resume')}>
            {t.computer.askAgain}
          </button>
        )}
      </section>
    </div>
  );
}

function ShakeHands({ table }: { table: Table }) {
  useEffect(() => {
    const timer = setTimeout(() => {
      table.ceremony.value = undefined;
    }, HANDSHAKE_MS);
    return () => clearTimeout(timer);
  }, [table]);
  return (
    <div class="cover handshake">
      <div role="img" aria-label={t.draw.handshake}>
        <Handshake />
      </div>
    </div>
  );
}

export function Stage({ table }: { table: Table }) {
  const { details, standing } = table.game.value;
  const invite = standing.status === 'waiting' && table.seats.includes('host') && findMyGame(details.id)?.invite;
  const showsHands = standing.status === 'picking' || table.ceremony.value === 'reveal';
  // Touching the board on one's own turn ends a look back at earlier moves.
  return (
    <div class="stage" onPointerDown={(event) => isOnBoard(event) && table.mover.value && table.step(Infinity)}>
      <Board
        scene={table.scene.value}
        marks={table.marks.value}
        epoch={table.takebacks.value}
        inert={Boolean(invite) || showsHands || standing.paused || standing.bot_failure !== null}
        onMove={(move) => table.play(move)}
        onRefused={(from, to) => table.explain(from, to)}
        onPremove={(from, to) => announce(t.board.premove(from, to))}
        onPremoveDropped={() => table.tell(t.board.premoveDropped)}
        onRead={(text) => table.tell(text)}
        onKey={(key) => runKey(table, key)}
      />
      {invite && <Invitation link={gameLink(details.id, invite)} />}
      {standing.bot_failure ? (
        <BotFailed table={table} failure={standing.bot_failure} />
      ) : (
        standing.paused && <Paused table={table} />
      )}
      {showsHands && <HiddenPawns table={table} />}
      {table.ceremony.value === 'handshake' && <ShakeHands table={table} />}
    </div>
  );
}
