// Finds the seat for a new tab of a browser that holds both.

import { useSignal, useSignalEffect } from '@preact/signals';
import { useEffect } from 'preact/hooks';
import { Connection } from '../../api/connection';
import { SEATS } from '../../api/game';
import type { GameState, Seat } from '../../api/protocol';
import { t } from '../../i18n';
import { seatLabel } from '../../play/status-text';
import { classes } from '../../ui/classes';
import { Header } from '../../ui/Header';
import { Loading } from '../../ui/Loading';
import noticeStyles from '../../ui/Notice.module.css';
import { useFocusOnMount, useTitle } from '../../ui/page';

function SeatQuestion({ game, choose }: { game: GameState; choose(seat: Seat): void }) {
  const heading = useFocusOnMount<HTMLHeadingElement>();
  useTitle(t.pageTitle(t.seat.which));
  return (
    <>
      <Header />
      <main class={classes('card', noticeStyles.notice)}>
        <h1 ref={heading} tabIndex={-1}>
          {t.seat.which}
        </h1>
        <p class="muted">{t.seat.holdsBoth}</p>
        {SEATS.map((seat) => {
          const { color } = game.players[seat];
          return (
            <button key={seat} type="button" class="button primary" onClick={() => choose(seat)}>
              <bdi>{seatLabel(game, [], seat)}</bdi>
              {color && ` · ${t.colors[color]}`}
            </button>
          );
        })}
      </main>
    </>
  );
}

/** Takes the seat that nobody is connected to. If that is both or neither, asks the user. */
export function ChooseSeat({ game, onChoose }: { game: GameState; onChoose(seat: Seat): void }) {
  const connection = useSignal<Connection | undefined>(undefined);
  const mustAsk = useSignal(false);
  useEffect(() => {
    const watching = new Connection(game.id, [], () => {});
    connection.value = watching;
    return () => watching.close();
  }, [game.id, connection]);
  useSignalEffect(() => {
    const here = connection.value?.presence.value?.here;
    if (!here || mustAsk.peek()) return;
    if (here.host === here.guest) mustAsk.value = true;
    else onChoose(here.host ? 'guest' : 'host');
  });
  if (mustAsk.value) return <SeatQuestion game={game} choose={onChoose} />;
  return <Loading message={connection.value?.isLost.value ? t.connection.lost : undefined} />;
}
