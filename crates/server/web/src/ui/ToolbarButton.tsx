// A button of a toolbar: an icon above a word.

import type { LucideIcon } from 'lucide-preact';
import styles from './ToolbarButton.module.css';

interface Props {
  icon: LucideIcon;
  label: string;
  onClick(): void;
  title?: string;
  pressed?: boolean;
  /** Greyed out but still pressable, so that a press can explain why the action is unavailable. */
  dimmed?: boolean;
}

export function ToolbarButton({ icon: Icon, label, onClick, title, pressed, dimmed }: Props) {
  return (
    <button
      type="button"
      class={styles.tool}
      title={title}
      aria-pressed={pressed}
      aria-disabled={dimmed}
      onClick={onClick}
    >
      <Icon />
      {label}
    </button>
  );
}
