// The player's animal and name, which lead to their profile, and "Not me". It is empty until there is a player.

import { t } from '../i18n';
import { Animal } from '../pictures/Animal';
import { me, player } from '../player/current';
import { displayName } from '../player/name';
import { routes } from '../routing/routes';
import styles from './WhoIsPlaying.module.css';

export function WhoIsPlaying() {
  if (!me.value) return null;
  const name = displayName(me.value);
  return (
    <div class={styles.who}>
      <a href={routes.profile.link()} aria-label={t.playing.profile(name)}>
        <Animal id={me.value.animal} size={30} />
        <span>{name}</span>
      </a>
      <button type="button" onClick={() => player.leave()}>
        {t.playing.notMe}
      </button>
    </div>
  );
}
