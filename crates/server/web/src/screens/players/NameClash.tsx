// Warns that another player of this device has the same name.

import { t } from '../../i18n';
import { player } from '../../player/current';
import { displayName } from '../../player/name';
import { isSameName } from '../../storage/unowned-shares';
import styles from './who.module.css';

export function NameClash({ name, ownId }: { name: string; ownId?: string }) {
  const other = player.device.value?.players.find((one) => one.id !== ownId && isSameName(displayName(one), name));
  return (
    <div class={styles.clash} aria-live="polite">
      {other && <p class="caution">{t.who.sameName(displayName(other))}</p>}
    </div>
  );
}
