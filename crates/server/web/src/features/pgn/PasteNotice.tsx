// Says that a paste opened nothing, except on the list of games, which shows the failure itself.

import { X } from 'lucide-preact';
import { useLayoutEffect } from 'preact/hooks';
import { t } from '../../i18n';
import { route } from '../../routing/router';
import { routes } from '../../routing/routes';
import { classes } from '../../ui/classes';
import { IconButton } from '../../ui/IconButton';
import { collection } from './collection';
import styles from './PasteNotice.module.css';

export function PasteNotice() {
  const current = route.value;
  const failure = collection.failure.value;
  const dismiss = () => {
    collection.hasPasteFailed.value = false;
  };
  useLayoutEffect(() => dismiss, [current]);
  if (!collection.hasPasteFailed.value || current.name === 'pgnList') return null;
  return (
    <aside class={classes('card', styles.pasteNotice)} aria-label={t.titles.pgn}>
      <p role="alert">{typeof failure === 'string' ? failure : t.pgnImport.noGamePasted}</p>
      {typeof failure === 'object' && (
        <a class="button" href={routes.pgnList.link()}>
          {t.details}
        </a>
      )}
      <IconButton icon={X} label={t.close} onClick={dismiss} />
    </aside>
  );
}
