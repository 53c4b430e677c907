// A screen that shows a waiting message, or the reason for a delay.

import { t } from '../i18n';
import { Header } from './Header';
import styles from './Loading.module.css';

export function Loading({ message, title = t.titles.game }: { message?: string; title?: string }) {
  return (
    <>
      <Header />
      <main class={styles.loading}>
        <h1 class="visually-hidden">{title}</h1>
        <p class="muted" role="status">
          {message ?? t.loading}
        </p>
      </main>
    </>
  );
}
