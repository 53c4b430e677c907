// The folding panel of options for a new game.

import { ChevronDown, SlidersHorizontal } from 'lucide-preact';
import { nextGame, type StartMode, setup } from '../../features/setup/setup';
import { describeClocks } from '../../features/setup/time-control';
import { t } from '../../i18n';
import { classes } from '../../ui/classes';
import { lazy } from '../../ui/lazy';
import { useHeldFor } from '../../ui/timers';
import styles from './GameOptions.module.css';

const OptionsForm = lazy(async () => (await import('../../features/setup/OptionsForm')).OptionsForm, ['fair']);

export function GameOptions({ onStart }: { onStart(mode: StartMode): void }) {
  // The form is folded away at first, so it is fetched only once the screen has been drawn.
  const isDrawn = useHeldFor(true, 0);
  const { clock, guestClock, days, color, start } = setup.value;
  const { options } = nextGame.value;
  const summary = [
    days ? t.setup.daysPerMove(days) : describeClocks(clock, guestClock),
    t.setup.colorChoices[color],
    t.setup.startChoices[start],
    Object.keys(options).length > 0 && (options.rated ? t.setup.rated : t.setup.withOdds),
  ];
  return (
    <details class={classes('card', styles.panel)}>
      <summary>
        <SlidersHorizontal />
        <span>
          <strong>{t.setup.title}</strong>
          <span class="muted">{summary.filter(Boolean).join(' · ')}</span>
        </span>
        <ChevronDown class={styles.chevron} />
      </summary>
      {isDrawn && <OptionsForm onStart={onStart} />}
    </details>
  );
}
