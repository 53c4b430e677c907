// The folding panel of options for a new game.

import { ChevronDown, SlidersHorizontal } from 'lucide-preact';
import { ClockOptions } from '../../features/setup/ClockOptions';
import { ColorOptions, StartButtons, StartOptions } from '../../features/setup/Options';
import { type StartMode, setup, updateSetup } from '../../features/setup/setup';
import setupStyles from '../../features/setup/setup.module.css';
import { describeClocks } from '../../features/setup/time-control';
import { t } from '../../i18n';
import { myName } from '../../storage/preferences';
import { classes } from '../../ui/classes';
import { NameField } from '../../ui/NameField';
import styles from './GameOptions.module.css';

export function GameOptions({ onStart }: { onStart(mode: StartMode): void }) {
  const { clock, guestClock, color, start, guestName } = setup.value;
  const summary = [describeClocks(clock, guestClock), t.setup.colorChoices[color], t.setup.startChoices[start]];
  return (
    <details class={classes('card', setupStyles.options, styles.panel)}>
      <summary>
        <SlidersHorizontal />
        <span>
          <strong>{t.setup.title}</strong>
          <span class="muted">{summary.join(' · ')}</span>
        </span>
        <ChevronDown class={styles.chevron} />
      </summary>
      <div class={styles.body}>
        <ClockOptions />
        <ColorOptions />
        <StartOptions />
        <fieldset class={styles.names}>
          <legend>{t.setup.names}</legend>
          <NameField
            label={t.setup.myName}
            value={myName.value}
            onChange={(name) => {
              myName.value = name;
            }}
          />
          <NameField
            label={t.setup.otherName}
            value={guestName}
            onChange={(name) => updateSetup({ guestName: name })}
          />
        </fieldset>
        <StartButtons onStart={onStart} />
      </div>
    </details>
  );
}
