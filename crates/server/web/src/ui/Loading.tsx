import './loading.css';
import { t } from '../i18n';
import { Header } from './Header';

export function Loading({ problem, title = t.game.title }: { problem?: string; title?: string }) {
  return (
    <>
      <Header />
      <main class="loading">
        <h1 class="unseen">{title}</h1>
        <p class="soft" role="status">
          {problem ?? t.game.loading}
        </p>
      </main>
    </>
  );
}
