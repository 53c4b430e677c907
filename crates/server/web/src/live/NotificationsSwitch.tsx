// Switches notifications on or off in this browser, or says why it cannot have them.

import { useId } from 'preact/hooks';
import { t } from '../i18n';
import { classes } from '../ui/classes';
import styles from './NotificationsSwitch.module.css';
import { push } from './push';

export function NotificationsSwitch() {
  const hintId = useId();
  const { isOn, obstacle } = push;
  const switchingTo = push.switchingTo.value;
  const failure = push.failure.value;
  const isUnavailable = obstacle !== undefined && !isOn;
  return (
    <div class={styles.notifications}>
      <label class="checkbox-label">
        <input
          type="checkbox"
          checked={switchingTo ?? isOn}
          aria-disabled={isUnavailable}
          aria-describedby={hintId}
          onClick={(event) => {
            if (isUnavailable || switchingTo !== undefined) event.preventDefault();
            else void push.toggle();
          }}
        />
        {t.notifications.label}
      </label>
      <p id={hintId} class={classes('muted', styles.hint)} aria-live="polite">
        {isUnavailable ? t.notifications.obstacles[obstacle] : t.notifications.hint}
      </p>
      {failure && (
        <p class="error" role="alert">
          {failure.by === 'server' ? failure.message : t.notifications.noService}
        </p>
      )}
    </div>
  );
}
