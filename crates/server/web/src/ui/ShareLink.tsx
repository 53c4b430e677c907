// A link to this server, as a QR code and as text to copy.

import { useSignal } from '@preact/signals';
import { Check, Copy, Share2 } from 'lucide-preact';
import { useRef } from 'preact/hooks';
import { t } from '../i18n';
import { announce } from './announce';
import { classes } from './classes';
import { copyField } from './copy-field';
import { IconButton } from './IconButton';
import { QrCode } from './QrCode';
import styles from './ShareLink.module.css';
import { useSharedAddress } from './shared-address';

interface Props {
  /** A fragment from `routes`. */
  link: string;
  /** Whether it will be kept, and so should outlast the server's numeric address. */
  isLasting?: boolean;
  class?: string;
}

/** Nothing is shown until the server's address is known. */
export function ShareLink({ link, isLasting, class: extra }: Props) {
  const address = useSharedAddress(isLasting);
  const field = useRef<HTMLInputElement>(null);
  const copied = useSignal(false);
  if (!address) return null;
  const url = address.base + link;

  async function copy() {
    copied.value = await copyField(field.current);
    if (copied.value) announce(t.invite.copied);
  }

  return (
    <div class={classes(styles.share, extra)}>
      <QrCode text={url} label={t.invite.qr} class={styles.qr} />
      <div class={styles.shareLink}>
        <input ref={field} readOnly value={url} aria-label={t.invite.link} onFocus={() => field.current?.select()} />
        <button type="button" class="button primary" onClick={copy}>
          {copied.value ? <Check /> : <Copy />}
          {copied.value ? t.invite.copied : t.invite.copy}
        </button>
        {'share' in navigator && (
          <IconButton icon={Share2} label={t.invite.share} onClick={() => navigator.share({ url }).catch(() => {})} />
        )}
      </div>
      {address.isLocalOnly && (
        <p class="caution">
          {t.invite.localOnly} <code>touchmove --lan</code>
        </p>
      )}
    </div>
  );
}
