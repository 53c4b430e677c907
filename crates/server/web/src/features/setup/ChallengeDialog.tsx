// The dialog that challenges a known opponent, with the remembered options.

import { useSignal } from '@preact/signals';
import type { Profile } from '../../api/protocol';
import { t } from '../../i18n';
import { displayName } from '../../player/name';
import { classes } from '../../ui/classes';
import { Dialog } from '../../ui/Dialog';
import { ClockOptions } from './ClockOptions';
import dialogForm from './dialog-form.module.css';
import { ColorOptions, StartOptions } from './Options';
import { PairingOptions } from './PairingOptions';
import { EVEN, toPairingOptions } from './pairing';
import { StartError } from './StartError';
import { setup, useStartGame } from './setup';
import setupStyles from './setup.module.css';

/** It needs the `fair` bundle of messages. */
export function ChallengeDialog({ opponent, onClose }: { opponent: Profile; onClose(): void }) {
  const pairing = useSignal(EVEN);
  const { start, error } = useStartGame(() => ({
    ...toPairingOptions(pairing.value, setup.value),
    opponent: opponent.id,
  }));
  const name = displayName(opponent);
  const sendButton = (closeOdds?: () => void) => (
    <button
      type="button"
      class="button primary"
      onClick={() => {
        closeOdds?.();
        void start({ oneDevice: false });
      }}
    >
      {t.challenge.send}
    </button>
  );
  return (
    <Dialog title={t.challenge.compose(name)} onClose={onClose}>
      <div class={classes(setupStyles.options, dialogForm.form)}>
        <PairingOptions pairing={pairing} opponentName={name} startButtons={sendButton} />
        <ClockOptions />
        <ColorOptions />
        <StartOptions />
      </div>
      <div class={dialogForm.footer}>
        {error.value && <StartError message={error.value} />}
        {sendButton()}
      </div>
    </Dialog>
  );
}
