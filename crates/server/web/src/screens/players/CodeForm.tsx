// The field for a personal link, or for the code on its card.

import { useSignal } from '@preact/signals';
import { t } from '../../i18n';
import styles from './who.module.css';

export function CodeForm({ initial = '', onSubmit }: { initial?: string; onSubmit(code: string): void }) {
  const code = useSignal(initial);
  function submit(event: Event): void {
    event.preventDefault();
    onSubmit(code.value.trim());
  }
  return (
    <form class={styles.form} onSubmit={submit}>
      <p>{t.who.code.how}</p>
      <label class="field">
        <span>{t.who.code.label}</span>
        <input
          value={code.value}
          required
          autocomplete="off"
          autocapitalize="none"
          autocorrect="off"
          spellcheck={false}
          onInput={(event) => (code.value = event.currentTarget.value)}
        />
      </label>
      <button type="submit" class="button primary">
        {t.playing.signIn}
      </button>
      <p class="muted">{t.who.code.none}</p>
    </form>
  );
}
