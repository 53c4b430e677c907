// A button that shows only an icon, and has its label as a tooltip.

import type { LucideIcon } from 'lucide-preact';
import { classes } from './classes';

interface Props {
  icon: LucideIcon;
  label: string;
  onClick(): void;
  class?: string;
  pressed?: boolean;
  /** Greyed out but still focusable, so that a keyboard user keeps their place. */
  dimmed?: boolean;
}

export function IconButton({ icon: Icon, label, onClick, class: extra, pressed, dimmed }: Props) {
  return (
    <button
      type="button"
      class={classes('icon-button', extra)}
      aria-label={label}
      title={label}
      aria-pressed={pressed}
      aria-disabled={dimmed}
      onClick={onClick}
    >
      <Icon />
    </button>
  );
}
