// Choosing or changing the secret picture in the profile.

import { useSignal } from '@preact/signals';
import type { Me } from '../../api/protocol';
import { t } from '../../i18n';
import { updateMe } from '../../player/current';
import { announce } from '../../ui/announce';
import { Dialog } from '../../ui/Dialog';
import { PictureChooser } from './PictureGrid';
import { Section } from './profile-parts';
import { Refusal } from './Refusal';
import { useAction } from './use-action';

export function PictureDialog({ onClose }: { onClose(): void }) {
  const { run, error } = useAction();
  function onSaved(): void {
    onClose();
    announce(t.profile.saved);
  }
  return (
    <Dialog title={t.profile.picture.title} onClose={onClose}>
      <Refusal message={error.value} />
      <PictureChooser onChoose={(picture) => run(() => updateMe({ picture }), onSaved)} />
    </Dialog>
  );
}

export function SecretPictureSection({ me }: { me: Me }) {
  const isOpen = useSignal(false);
  const { picture } = t.profile;
  return (
    <Section title={picture.title}>
      <p class="muted">{me.has_picture ? picture.isSet : picture.isNotSet}</p>
      {!(me.has_picture && me.is_limited) && (
        <button type="button" class="button" onClick={() => (isOpen.value = true)}>
          {me.has_picture ? picture.change : picture.choose}
        </button>
      )}
      {isOpen.value && <PictureDialog onClose={() => (isOpen.value = false)} />}
    </Section>
  );
}
