// The shelf of badges, one for each level of the computer. Each leads to a game against that level.

import { opponent } from '../../features/setup/opponent';
import { t } from '../../i18n';
import { LEVEL_ANIMALS } from '../../pictures/ids';
import { Badge } from '../../play/Badge';
import { routes } from '../../routing/routes';
import { hasBadge } from '../../storage/badges';
import styles from './LearnPage.module.css';

export function Badges() {
  const { title, about, label } = t.learn.badges;
  return (
    <section class={styles.badges}>
      <h2>{title}</h2>
      <p class="muted">{about}</p>
      <ul>
        {LEVEL_ANIMALS.map((animal, level) => (
          <li key={animal}>
            <a
              href={routes.computer.link()}
              aria-label={label(t.animals[animal], hasBadge(level))}
              title={t.animals[animal]}
              onClick={() => (opponent.value = level)}
            >
              <Badge level={level} isWon={hasBadge(level)} size={42} />
            </a>
          </li>
        ))}
      </ul>
    </section>
  );
}
