// Choosing or changing the secret picture in the profile.

import { useSignal } from '@preact/signals';
import { shareDevice } from '../../api/players';
import type { Device, Me } from '../../api/protocol';
import { t } from '../../i18n';
import { player, updateMe } from '../../player/current';
import { displayName } from '../../player/name';
import { announce } from '../../ui/announce';
import { Dialog } from '../../ui/Dialog';
import { useDoubleTapGuard } from '../../ui/double-tap';
import { Refusal } from '../../ui/Refusal';
import { useAction } from '../../ui/use-action';
import { PictureChooser, ReallyMe } from './PictureChooser';
import { Section } from './profile-parts';

interface DialogProps {
  me: Me;
  onSaved(): void;
  onClose(): void;
}

export function PictureDialog({ me, onSaved, onClose }: DialogProps) {
  const { run, error } = useAction();
  // A limited player without a picture came in by a tap alone.
  const isInDoubt = useSignal(me.is_limited);
  const name = displayName(me);
  function finish(): void {
    onSaved();
    announce(t.profile.saved);
  }
  return (
    <Dialog title={isInDoubt.value ? t.who.really.title(name) : t.profile.picture.title} onClose={onClose}>
      <Refusal message={error.value} />
      {isInDoubt.value ? (
        <ReallyMe name={name} onYes={() => (isInDoubt.value = false)} onNo={() => player.leave()} />
      ) : (
        <PictureChooser takesFocus={me.is_limited} onChoose={(picture) => run(() => updateMe({ picture }), finish)} />
      )}
    </Dialog>
  );
}

/** Only a shared device asks for the picture. */
function AskHereDialog({ token, onClose }: { token: string; onClose(): void }) {
  const { run, error } = useAction();
  const { askHere } = t.profile.picture;
  useDoubleTapGuard();
  function onShared(device: Device): void {
    player.receiveDevice(device);
    onClose();
    announce(t.profile.device.asks);
  }
  return (
    <Dialog title={askHere.title} onClose={onClose}>
      <p>{askHere.text}</p>
      <p class="caution">{t.who.lastChance}</p>
      <Refusal message={error.value} />
      <div class="button-row">
        <button type="button" class="button" onClick={onClose}>
          {askHere.no}
        </button>
        <button type="button" class="button primary" onClick={() => run(() => shareDevice(true, token), onShared)}>
          {askHere.yes}
        </button>
      </div>
    </Dialog>
  );
}

export function SecretPictureSection({ me, token }: { me: Me; token: string }) {
  const dialog = useSignal<'choose' | 'askHere' | undefined>(undefined);
  const close = () => (dialog.value = undefined);
  const isShared = player.device.value?.is_shared;
  const { picture } = t.profile;
  return (
    <Section title={picture.title}>
      <p class="muted">{me.has_picture ? picture.isSet : picture.isNotSet}</p>
      {me.has_picture && !isShared && <p class="muted">{picture.notAskedHere}</p>}
      {!(me.has_picture && me.is_limited) && (
        <button type="button" class="button" onClick={() => (dialog.value = 'choose')}>
          {me.has_picture ? picture.change : picture.choose}
        </button>
      )}
      {dialog.value === 'choose' && (
        <PictureDialog me={me} onSaved={() => (dialog.value = isShared ? undefined : 'askHere')} onClose={close} />
      )}
      {dialog.value === 'askHere' && <AskHereDialog token={token} onClose={close} />}
    </Section>
  );
}
