// The top of the profile: the name and the animal, as others see them.

import { useSignal } from '@preact/signals';
import { useEffect } from 'preact/hooks';
import type { Me } from '../../api/protocol';
import { t } from '../../i18n';
import { isMadeByClub } from '../../live/feed';
import { Animal } from '../../pictures/Animal';
import { ANIMALS } from '../../pictures/ids';
import { updateMe } from '../../player/current';
import { displayName } from '../../player/name';
import { announce } from '../../ui/announce';
import { Dialog } from '../../ui/Dialog';
import { useDoubleTapGuard } from '../../ui/double-tap';
import { NameField } from '../../ui/NameField';
import { useFocusOnMount } from '../../ui/page';
import { Refusal } from '../../ui/Refusal';
import { useAction } from '../../ui/use-action';
import { AnimalPicker } from './AnimalPicker';
import { NameClash } from './NameClash';
import styles from './profile.module.css';

/** The name is also saved when the focus leaves it, since a child will not look for the button. */
function NameForm({ id, name }: { id: string; name: string }) {
  const typed = useSignal(name);
  const { run, error } = useAction();
  useEffect(() => {
    typed.value = name;
  }, [name]);
  function save(event: Event): void {
    event.preventDefault();
    if (typed.value.trim() === name) return;
    void run(
      () => updateMe({ name: typed.value }),
      () => announce(t.profile.saved),
    );
  }
  return (
    <>
      <form class={styles.name} onSubmit={save} onFocusOut={save}>
        <NameField label={t.profile.name} value={typed.value} onChange={(text) => (typed.value = text)} />
        <button type="submit" class="button">
          {t.profile.save}
        </button>
      </form>
      <NameClash name={typed.value} ownId={id} />
      <Refusal message={error.value} />
    </>
  );
}

function AnimalDialog({ animal, onClose }: { animal: string; onClose(): void }) {
  const chosen = useSignal(animal);
  const { run, error } = useAction();
  return (
    <Dialog title={t.profile.changeAnimal} onClose={onClose}>
      <AnimalPicker animals={ANIMALS} value={chosen.value} onChange={(id) => (chosen.value = id)} />
      <Refusal message={error.value} />
      <button
        type="button"
        class="button primary"
        onClick={() => run(() => updateMe({ animal: chosen.value }), onClose)}
      >
        {t.who.thatIsMe}
      </button>
    </Dialog>
  );
}

export function Appearance({ me }: { me: Me }) {
  const heading = useFocusOnMount<HTMLHeadingElement>();
  const isChoosing = useSignal(false);
  useDoubleTapGuard();
  return (
    <>
      <div class={styles.appearance}>
        <Animal id={me.animal} mood="happy" size={96} />
        <div>
          <h1 ref={heading} tabIndex={-1}>
            {displayName(me)}
          </h1>
          {isMadeByClub.value ? (
            <p class="muted">{t.profile.namedByCoach}</p>
          ) : (
            <button type="button" class="button small" onClick={() => (isChoosing.value = true)}>
              {t.profile.changeAnimal}
            </button>
          )}
        </div>
      </div>
      {!isMadeByClub.value && <NameForm id={me.id} name={me.name ?? ''} />}
      {isChoosing.value && <AnimalDialog animal={me.animal} onClose={() => (isChoosing.value = false)} />}
    </>
  );
}
