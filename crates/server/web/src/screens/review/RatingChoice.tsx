// The choice of the rating with which a review's mistakes are compared.

import { t } from '../../i18n';
import { me } from '../../player/current';
import { storedSignal } from '../../storage/safe-storage';
import type { ReviewController } from './controller';

/** The range in which the model of people's moves can be trusted. */
const RATINGS = [600, 800, 1000, 1200, 1400, 1600, 1800, 2000, 2200];

/** Null leaves it to the server. */
export const chosenRating = storedSignal<number | null>('review.rating', null);

export function RatingChoice({ controller }: { controller: ReviewController }) {
  const chosen = chosenRating.value;
  // It may be the player's own rating, which stays out of sight until they ask for it.
  const showsNumbers = chosen === null && (controller.subject.hasRatings || me.value?.shows_ratings);
  const numbers = showsNumbers ? ` (${[...new Set(controller.game.value.ratings)].join(' / ')})` : '';
  function choose(value: string): void {
    chosenRating.value = Number(value) || null;
  }
  return (
    <label class="field">
      <span>{t.review.compareWith}</span>
      <select value={chosen ?? ''} onChange={(event) => choose(event.currentTarget.value)}>
        <option value="">{t.review.automatic + numbers}</option>
        {RATINGS.map((rating) => (
          <option key={rating} value={rating}>
            {t.review.ratedAbout(rating)}
          </option>
        ))}
      </select>
    </label>
  );
}
