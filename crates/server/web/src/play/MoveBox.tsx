// The text field for typed moves and commands.

import { CornerDownLeft } from 'lucide-preact';
import { useRef } from 'preact/hooks';
import { t } from '../i18n';
import styles from './MoveBox.module.css';

const MAX_TEXT_CHARS = 64;

export function focusMoveBox(): void {
  document.querySelector<HTMLElement>(`.${styles.moveBox} input`)?.focus();
}

interface Props {
  /** The example is a move of chess, whose knight a small game may not have. */
  hidesExample?: boolean;
  /** Resolves to false if the text was refused. */
  onTyped(text: string): Promise<boolean>;
}

export function MoveBox({ hidesExample, onTyped }: Props) {
  const field = useRef<HTMLInputElement>(null);

  async function submit(event: Event): Promise<void> {
    event.preventDefault();
    const input = field.current;
    const text = input?.value;
    if (!input || !text?.trim()) return;
    input.value = '';
    // A refused move comes back selected, to be corrected or typed over.
    if (!(await onTyped(text)) && !input.value) {
      input.value = text;
      input.select();
    }
  }

  return (
    <form class={styles.moveBox} onSubmit={submit}>
      <input
        ref={field}
        aria-label={t.moves.type}
        placeholder={hidesExample ? t.moves.type : t.moves.example}
        maxLength={MAX_TEXT_CHARS}
        autocapitalize="off"
        autocomplete="off"
        autocorrect="off"
        spellcheck={false}
        enterKeyHint="send"
      />
      <button
        type="submit"
        class="icon-button"
        tabIndex={-1}
        aria-label={t.moves.send}
        // On a phone the box is shown only while it has the focus, so pressing this must not take it away.
        onMouseDown={(event) => event.preventDefault()}
      >
        <CornerDownLeft />
      </button>
    </form>
  );
}
