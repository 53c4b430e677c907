// A player's rating and their record against each opponent. It shows neither until the player has asked.

import { useSignal } from '@preact/signals';
import { fetchOpponents, fetchRating } from '../../api/lists';
import type { Opponent, Rating } from '../../api/protocol';
import { useAnswer } from '../../api/use-answer';
import { t } from '../../i18n';
import { lastEndedAt } from '../../live/feed';
import { Animal } from '../../pictures/Animal';
import { me, playerToken, updateMe } from '../../player/current';
import { displayName } from '../../player/name';
import { classes } from '../../ui/classes';
import { useDoubleTapGuard } from '../../ui/double-tap';
import { Header } from '../../ui/Header';
import { useFocusOnMount, useTitle } from '../../ui/page';
import { RatingGraph } from './RatingGraph';
import styles from './RatingsPage.module.css';

const RECORD_COLUMNS = ['wins', 'draws', 'losses'] as const;

function RatingCard({ rating, deviation, is_provisional, history }: Rating) {
  if (!history.length) return <p class={classes('card', styles.section)}>{t.ratings.none}</p>;
  // Two deviations either way hold the true strength 19 times in 20.
  const toTen = (value: number) => Math.round(value / 10) * 10;
  const range = t.ratings.range(toTen(rating - 2 * deviation), toTen(rating + 2 * deviation));
  return (
    <div class={classes('card', styles.section)}>
      <p class={styles.rating}>
        <strong>{Math.round(rating)}</strong> {is_provisional && <span class="caution">{t.ratings.provisional}</span>}
      </p>
      <p class="muted">
        {range} {is_provisional && t.ratings.willSettle}
      </p>
      <RatingGraph history={history} />
    </div>
  );
}

function Records({ opponents }: { opponents: Opponent[] }) {
  return (
    <section class={classes('card', styles.section)} aria-labelledby="records">
      <h2 id="records">{t.ratings.records}</h2>
      <p class="muted">{t.ratings.recordsHint}</p>
      <table class={styles.records} aria-labelledby="records">
        <thead>
          <tr>
            {(['opponent', ...RECORD_COLUMNS] as const).map((column) => (
              <th key={column} scope="col">
                {t.ratings.columns[column]}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {opponents.map((opponent) => (
            <tr key={opponent.id}>
              <th scope="row">
                <span>
                  <Animal id={opponent.animal} />
                  {displayName(opponent)}
                </span>
              </th>
              {RECORD_COLUMNS.map((column) => (
                <td key={column}>{opponent[column]}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}

function Figures({ token }: { token: string }) {
  const key = `${token} ${lastEndedAt.value}`;
  const rating = useAnswer(() => fetchRating(token), key);
  const list = useAnswer(() => fetchOpponents(token), key);
  if (!rating?.ok || !list?.ok) {
    const failed = [rating, list].find((answer) => answer?.ok === false);
    return (
      <p class="muted" role="status">
        {failed ? failed.why.message : t.loading}
      </p>
    );
  }
  return (
    <>
      <RatingCard {...rating.value} />
      {list.value.opponents.length > 0 && <Records opponents={list.value.opponents} />}
    </>
  );
}

export default function RatingsPage() {
  const heading = useFocusOnMount<HTMLHeadingElement>();
  const error = useSignal<string | undefined>(undefined);
  const isShown = me.value?.shows_ratings ?? false;
  const token = playerToken.value;
  useTitle(t.pageTitle(t.ratings.title));
  useDoubleTapGuard(isShown);

  async function toggle(): Promise<void> {
    const answer = await updateMe({ shows_ratings: !isShown });
    error.value = answer.ok ? undefined : answer.why.message;
    if (answer.ok) heading.current?.focus();
  }

  return (
    <>
      <Header />
      <main class={styles.ratings}>
        <h1 ref={heading} tabIndex={-1}>
          {t.ratings.title}
        </h1>
        {!isShown && <p>{t.ratings.explanation}</p>}
        {isShown && (token ? <Figures token={token} /> : <p class="muted">{t.connection.lost}</p>)}
        <button type="button" class={classes('button', !isShown && 'primary', styles.toggle)} onClick={toggle}>
          {isShown ? t.ratings.hide : t.ratings.show}
        </button>
        {error.value && (
          <p class="error" role="alert">
            {error.value}
          </p>
        )}
      </main>
    </>
  );
}
