// The browser's own menus of choices: as a field, and behind an icon.

import type { ComponentChildren } from 'preact';
import styles from './selects.module.css';

interface Props<T extends string> {
  label: string;
  /** Each value and its text, in order. */
  choices: (readonly [T, string])[];
  value: T;
  onChange(value: T): void;
}

function Select<T extends string>({ label, choices, value, onChange }: Props<T>) {
  return (
    <select aria-label={label} value={value} onChange={(event) => onChange(event.currentTarget.value as T)}>
      {choices.map(([choice, text]) => (
        <option key={choice} value={choice}>
          {text}
        </option>
      ))}
    </select>
  );
}

export function SelectField<T extends string>(props: Props<T>) {
  return (
    // biome-ignore lint/a11y/noLabelWithoutControl: `Select` is the control.
    <label class="field">
      <span>{props.label}</span>
      <Select {...props} />
    </label>
  );
}

/** The menu lies unseen over `children`, which show its state. */
export function CompactSelect<T extends string>({ children, ...props }: Props<T> & { children: ComponentChildren }) {
  return (
    <span class={styles.compact}>
      <Select {...props} />
      <span aria-hidden="true">{children}</span>
    </span>
  );
}
