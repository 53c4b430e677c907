// What covers the host's board until there is a guest: the invitation, or whom a challenge waits for.

import { useSignal } from '@preact/signals';
import { useContext, useEffect } from 'preact/hooks';
import type { Answer } from '../../api/answer';
import { createInvite } from '../../api/challenges';
import type { NewInvite, Profile } from '../../api/protocol';
import { poll, retryIfTemporary } from '../../api/retry';
import { t } from '../../i18n';
import { Animal } from '../../pictures/Animal';
import { displayName } from '../../player/name';
import { routes } from '../../routing/routes';
import { findGameNotes, saveGameNotes } from '../../storage/game-notes';
import { classes } from '../../ui/classes';
import { useFocusOnMount } from '../../ui/page';
import { ShareLink } from '../../ui/ShareLink';
import styles from './covers.module.css';
import { SeatingContext } from './seating-context';

/** The server keeps only an invite's hash, so any device but the first asks for one more. */
async function findOrCreateInvite(id: string, token: string | undefined): Promise<Answer<NewInvite>> {
  const { invite } = findGameNotes(id);
  if (invite) return { ok: true, value: { invite } };
  const answer = await createInvite(id, token);
  if (answer.ok) saveGameNotes(id, answer.value);
  return answer;
}

export function Invitation({ id }: { id: string }) {
  const heading = useFocusOnMount<HTMLHeadingElement>();
  const token = useContext(SeatingContext).tokens.host;
  const latest = useSignal<Answer<NewInvite> | undefined>(undefined);
  function onResult(answer: Answer<NewInvite>): void {
    latest.value = answer;
  }
  useEffect(
    () => poll({ request: () => findOrCreateInvite(id, token), onResult, nextDelayMs: retryIfTemporary }),
    [id],
  );
  const invite = latest.value;
  return (
    <div class={styles.cover}>
      <section class={classes(styles.coverCard, styles.invitation)}>
        <h2 ref={heading} tabIndex={-1}>
          {t.invite.title}
        </h2>
        <p class="muted">{invite?.ok === false ? invite.why.message : t.invite.scan}</p>
        {invite?.ok && <ShareLink class={styles.share} link={routes.game.link({ id, ...invite.value })} />}
      </section>
    </div>
  );
}

export function AwaitedGuest({ guest }: { guest: Profile }) {
  const heading = useFocusOnMount<HTMLHeadingElement>();
  return (
    <div class={styles.cover}>
      <section class={classes(styles.coverCard, styles.paused)}>
        <Animal id={guest.animal} mood="thinking" size={72} />
        <h2 ref={heading} tabIndex={-1}>
          {t.challenge.waitingFor(displayName(guest))}
        </h2>
        <p class="muted">{t.challenge.mayLeave}</p>
      </section>
    </div>
  );
}
