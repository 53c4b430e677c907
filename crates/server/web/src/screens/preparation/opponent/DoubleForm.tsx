// Starts a game against an opponent's sparring double.

import { Swords } from 'lucide-preact';
import { otherColor } from '../../../api/game';
import { createGame } from '../../../api/http';
import type { OpponentGames, Preparation } from '../../../api/protocol';
import { ClockOptions } from '../../../features/setup/ClockOptions';
import { toNewGame } from '../../../features/setup/new-game';
import { setup } from '../../../features/setup/setup';
import setupStyles from '../../../features/setup/setup.module.css';
import { t } from '../../../i18n';
import { asPlayer } from '../../../player/as-player';
import { go, redirect } from '../../../routing/router';
import { routes } from '../../../routing/routes';
import { classes } from '../../../ui/classes';
import { Refusal } from '../../../ui/Refusal';
import { useAction } from '../../../ui/use-action';
import { addressWith, currentQuery } from '../address';
import { onSubmit } from '../hooks';
import styles from '../preparation.module.css';

export function DoubleForm({ games, found }: { games: OpponentGames; found: Preparation }) {
  const sending = useAction();
  const text = t.prepare.double;
  const [min, max] = found.double_ratings;
  const rating = currentQuery().get('rating') ?? String(found.double_rating);

  async function start(): Promise<void> {
    // The days that may have been chosen for a person do not apply here.
    const { clock, guest_clock } = toNewGame({ ...setup.value, days: undefined });
    const double = { games, rating: Number(rating) };
    const create = () => asPlayer((token) => createGame({ double, clock, guest_clock }, token));
    await sending.run(create, ({ id }) => go(routes.game.link({ id })));
  }
  return (
    <form class={classes('card', styles.section, styles.form, setupStyles.options)} onSubmit={onSubmit(start)}>
      <h2>{text.title}</h2>
      <p>{text.about}</p>
      <label class="field">
        <span>{text.rating}</span>
        <input
          type="number"
          inputMode="numeric"
          required
          min={min}
          max={max}
          value={rating}
          // An empty field stays empty, so that it can be typed in.
          onInput={({ currentTarget }) => redirect(addressWith({ rating: [currentTarget.value] }))}
        />
      </label>
      <p class="muted">{found.rating ? text.scale : text.noRating}</p>
      <ClockOptions offersDays={false} />
      <Refusal message={sending.error.value} />
      <button type="submit" class="button primary" aria-busy={sending.isBusy.value}>
        <Swords />
        {text.play(otherColor(games.color))}
      </button>
    </form>
  );
}
