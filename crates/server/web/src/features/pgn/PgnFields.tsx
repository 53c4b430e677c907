// The controls for giving a PGN: its text, its files, and the language of its piece letters.

import { FileUp } from 'lucide-preact';
import { useRef } from 'preact/hooks';
import { language, t } from '../../i18n';
import styles from './PgnFields.module.css';

export function PgnText({ rows, value, onChange }: { rows: number; value: string; onChange(text: string): void }) {
  return (
    <label class="field">
      <span>{t.pgn.paste}</span>
      <textarea
        class={styles.text}
        rows={rows}
        value={value}
        placeholder={t.pgn.example}
        autocapitalize="off"
        spellcheck={false}
        onInput={(event) => onChange(event.currentTarget.value)}
      />
    </label>
  );
}

export function FileChooser({ label, onChoose }: { label: string; onChoose(files: File[]): void }) {
  const input = useRef<HTMLInputElement>(null);
  function onChange({ currentTarget }: { currentTarget: HTMLInputElement }): void {
    onChoose([...(currentTarget.files ?? [])]);
    // Clear the input, so that choosing the same file again, after correcting it, fires another event.
    currentTarget.value = '';
  }
  return (
    <>
      <button type="button" class="button" onClick={() => input.current?.click()}>
        <FileUp />
        {label}
      </button>
      <input ref={input} type="file" multiple hidden onChange={onChange} />
    </>
  );
}

interface LettersProps {
  codes: string[];
  value: string | undefined;
  onChoose(code: string | undefined): void;
}

export function LettersChoice({ codes, value = '', onChoose }: LettersProps) {
  const names = new Intl.DisplayNames(language, { type: 'language' });
  const choices = codes.map((code) => ({ code, name: names.of(code) ?? code }));
  return (
    <label class="field">
      <span>{t.pgn.letters}</span>
      <select value={value} onChange={(event) => onChoose(event.currentTarget.value || undefined)}>
        <option value="">{t.pgn.detect}</option>
        {choices
          .sort((a, b) => a.name.localeCompare(b.name))
          .map(({ code, name }) => (
            <option key={code} value={code}>
              {name}
            </option>
          ))}
      </select>
    </label>
  );
}
