import './loading.css';
import { t } from '../i18n';
import { Header } from './Header';

export function Loading({ problem, title = t.titles.game }: { problem?: string; title?: string }) {
  return (
    <>
      <Header />
      <main class="loading">
        <h1 class="unseen">{title}</h1>
        <p class="soft" role="status">
          {problem ?? t.loading}
        </p>
      </main>
    </>
  );
}
