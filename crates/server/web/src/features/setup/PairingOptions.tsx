// The options that depend on the opponent: the way into "Make it fair", and the choice of a rated game.

import { type Signal, useSignal } from '@preact/signals';
import { ChevronRight, Scale } from 'lucide-preact';
import type { ComponentChildren } from 'preact';
import { useId, useLayoutEffect } from 'preact/hooks';
import { t } from '../../i18n';
import { me } from '../../player/current';
import { classes } from '../../ui/classes';
import { FairDialog } from './FairDialog';
import styles from './PairingOptions.module.css';
import { mayBeRated, type Pairing, suggestStronger } from './pairing';
import { describePairing, type Rival } from './pairing-text';
import { useSetup } from './setup-context';

interface Props {
  pairing: Signal<Pairing>;
  rival: Rival;
  offersRating?: boolean;
  /** The buttons that start the game from inside the dialog. They close it, so that a refusal can be seen. */
  startButtons(close: () => void): ComponentChildren;
}

function Rated({ pairing }: Pick<Props, 'pairing'>) {
  const { setup } = useSetup();
  const hintId = useId();
  const isPossible = mayBeRated(pairing.value, setup.value);
  return (
    <div>
      <label class="checkbox-label">
        <input
          type="checkbox"
          checked={isPossible && pairing.value.isRated}
          disabled={!isPossible}
          aria-describedby={hintId}
          onChange={(event) => {
            pairing.value = { ...pairing.value, isRated: event.currentTarget.checked };
          }}
        />
        {t.setup.rated}
      </label>
      <p id={hintId} class={classes('muted', styles.hint)}>
        {isPossible ? t.fair.ratedHint : t.fair.notRatable}
      </p>
    </div>
  );
}

export function PairingOptions({ pairing, rival, offersRating = true, startButtons }: Props) {
  const { setup } = useSetup();
  const stronger = suggestStronger(pairing.value, rival.remembered);
  useLayoutEffect(() => {
    if (stronger !== pairing.value.stronger) pairing.value = { ...pairing.value, stronger };
  });
  const isOpen = useSignal(false);
  const close = () => {
    isOpen.value = false;
  };
  const odds = describePairing(pairing.value, setup.value, rival);
  return (
    <div class={styles.pairing}>
      <button
        type="button"
        class={classes(styles.open, odds !== '' && styles.chosen)}
        aria-haspopup="dialog"
        onClick={() => {
          isOpen.value = true;
        }}
      >
        <Scale />
        <span>
          <strong>{t.fair.title}</strong> <span class="muted">{odds || t.fair.hint}</span>
        </span>
        <ChevronRight />
      </button>
      {offersRating && me.value?.shows_ratings && <Rated pairing={pairing} />}
      {isOpen.value && (
        <FairDialog pairing={pairing} rival={rival} onClose={close}>
          {startButtons(close)}
        </FairDialog>
      )}
    </div>
  );
}
