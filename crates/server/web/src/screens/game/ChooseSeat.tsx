// Asks which seat a new tab plays, in a browser that holds both.

import { SEATS } from '../../api/game';
import type { GameState, Seat } from '../../api/protocol';
import { t } from '../../i18n';
import { seatLabel } from '../../play/status-text';
import { classes } from '../../ui/classes';
import { Header } from '../../ui/Header';
import noticeStyles from '../../ui/Notice.module.css';
import { useFocusOnMount, useTitle } from '../../ui/page';

export function ChooseSeat({ game, onChoose }: { game: GameState; onChoose(seat: Seat): void }) {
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
            <button key={seat} type="button" class="button primary" onClick={() => onChoose(seat)}>
              <bdi>{seatLabel(game, [], seat)}</bdi>
              {color && ` · ${t.colors[color]}`}
            </button>
          );
        })}
      </main>
    </>
  );
}
