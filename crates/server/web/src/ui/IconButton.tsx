import type { LucideIcon } from 'lucide-preact';

interface Props {
  icon: LucideIcon;
  label: string;
  onClick(): void;
  class?: string;
  pressed?: boolean;
  /** Greyed out but still focusable, so that a keyboard user keeps their place. */
  idle?: boolean;
}

export function IconButton({ icon: Icon, label, onClick, class: extra = '', pressed, idle }: Props) {
  return (
    <button
      type="button"
      class={`icon-button ${extra}`}
      aria-label={label}
      title={label}
      aria-pressed={pressed}
      aria-disabled={idle}
      onClick={onClick}
    >
      <Icon />
    </button>
  );
}
