// Makes a personal link, and shows it once, on a card that can be printed.

import { useSignal } from '@preact/signals';
import { Printer, QrCode } from 'lucide-preact';
import { useEffect } from 'preact/hooks';
import { createLink } from '../../api/players';
import type { CreatedLink, Profile } from '../../api/protocol';
import { t } from '../../i18n';
import { Animal } from '../../pictures/Animal';
import { displayName } from '../../player/name';
import { routes } from '../../routing/routes';
import { classes } from '../../ui/classes';
import { useFocusOnMount } from '../../ui/page';
import { Refusal } from '../../ui/Refusal';
import { ShareLink } from '../../ui/ShareLink';
import { useSharedAddress } from '../../ui/shared-address';
import { useAction } from '../../ui/use-action';
import styles from './PersonalLink.module.css';

function Card({ me, code }: { me: Profile; code: string }) {
  const card = useFocusOnMount<HTMLElement>();
  // Some phones cannot find the name that the QR code holds, so the address to type is the one in use now.
  const address = useSharedAddress();
  useEffect(() => {
    const printsCard = classes(styles.printsCard);
    document.body.classList.add(printsCard);
    return () => document.body.classList.remove(printsCard);
  }, []);
  return (
    <>
      <section ref={card} class={styles.card} tabIndex={-1} aria-label={t.profile.link.card}>
        <div class={styles.holder}>
          <Animal id={me.animal} mood="happy" size={56} />
          <strong>{displayName(me)}</strong>
        </div>
        <ShareLink link={routes.signIn.link({ code })} isLasting class={styles.share} />
        {address && <p>{t.profile.link.orType(address.base)}</p>}
        <code>{code}</code>
        <p>{t.profile.link.secret}</p>
      </section>
      <p class="muted">{t.profile.link.shownOnce}</p>
      <button type="button" class="button" onClick={() => print()}>
        <Printer />
        {t.profile.link.print}
      </button>
    </>
  );
}

export function PersonalLink({ me, token, onMade }: { me: Profile; token: string; onMade?(id: string): void }) {
  const link = useSignal<CreatedLink | undefined>(undefined);
  const { run, error } = useAction();
  if (link.value) return <Card me={me} code={link.value.code} />;
  function show(made: CreatedLink): void {
    link.value = made;
    onMade?.(made.id);
  }
  return (
    <>
      <button type="button" class="button" onClick={() => run(() => createLink(token), show)}>
        <QrCode />
        {t.profile.link.make}
      </button>
      <Refusal message={error.value} />
    </>
  );
}
