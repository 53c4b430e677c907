// The explorer under a heading that unfolds, for a screen on which it is not the main tool.

import type { ComponentProps } from 'preact';
import { t } from '../../i18n';
import { storedSignal } from '../../storage/safe-storage';
import { classes } from '../../ui/classes';
import { Explorer } from './Explorer';
import styles from './Explorer.module.css';

const isOpen = storedSignal('explorer.unfolded', false);

export function ExplorerFold(props: ComponentProps<typeof Explorer>) {
  return (
    <details
      class={classes('card', styles.fold)}
      open={isOpen.value}
      onToggle={({ currentTarget }) => {
        isOpen.value = currentTarget.open;
      }}
    >
      <summary>{t.explorer.title}</summary>
      {isOpen.value && <Explorer {...props} />}
    </details>
  );
}
