// Radio buttons that look like a row of chips.

import type { ComponentChildren } from 'preact';
import { useId } from 'preact/hooks';
import styles from './RadioChips.module.css';

interface Props<T extends string> {
  class?: string;
  legend: string;
  labels: Record<T, string>;
  value: T;
  onChange(value: T): void;
  children?: ComponentChildren;
}

export function RadioChips<T extends string>({
  class: className,
  legend,
  labels,
  value,
  onChange,
  children,
}: Props<T>) {
  const name = useId();
  return (
    <fieldset class={className}>
      <legend>{legend}</legend>
      <div class={styles.chips}>
        {(Object.keys(labels) as T[]).map((choice) => (
          <label key={choice}>
            <input type="radio" name={name} checked={choice === value} onChange={() => onChange(choice)} />
            <span>{labels[choice]}</span>
          </label>
        ))}
      </div>
      {children}
    </fieldset>
  );
}
