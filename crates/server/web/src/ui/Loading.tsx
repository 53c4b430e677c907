// A screen that asks the visitor to wait, or says what is holding things up.

import { t } from '../i18n';
import { Header } from './Header';
import styles from './Loading.module.css';

export function Loading({ problem, title = t.titles.game }: { problem?: string; title?: string }) {
  return (
    <>
      <Header />
      <main class={styles.loading}>
        <h1 class="visually-hidden">{title}</h1>
        <p class="soft" role="status">
          {problem ?? t.loading}
        </p>
      </main>
    </>
  );
}
