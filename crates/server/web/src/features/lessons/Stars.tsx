// A gold star, and the row of them that a lesson has earned.

import { t } from '../../i18n';
import { classes } from '../../ui/classes';
import { MAX_STARS } from './progress';
import styles from './Stars.module.css';

export function Star({ isEmpty }: { isEmpty?: boolean }) {
  return (
    <svg class={classes(styles.star, isEmpty && styles.empty)} viewBox="-50 -53 100 100" aria-hidden="true">
      <path d="M0-46 15-20 44-14 24 8 27 37 0 25-27 37-24 8-44-14-15-20z" />
    </svg>
  );
}

export function Stars({ count, class: extra }: { count: number; class?: string }) {
  return (
    <span class={classes(styles.stars, extra)} role="img" aria-label={t.learn.stars(count, MAX_STARS)}>
      {Array.from({ length: MAX_STARS }, (_, index) => (
        <Star key={index} isEmpty={index >= count} />
      ))}
    </span>
  );
}
