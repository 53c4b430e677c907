// The column of pieces, over the promotion square, from which the user chooses.

import { X } from 'lucide-preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Color, Role, Square } from '../api/protocol';
import { t } from '../i18n';
import { roleForLetter } from './describe';
import { PieceIcon } from './PieceIcon';
import styles from './PromotionChooser.module.css';
import { rowsFacing } from './squares';

/** The pieces with their UCI letters, the most common first. */
const CHOICES: { role: Role; letter: string }[] = [
  { role: 'queen', letter: 'q' },
  { role: 'knight', letter: 'n' },
  { role: 'rook', letter: 'r' },
  { role: 'bishop', letter: 'b' },
];

interface Props {
  square: Square;
  color: Color;
  facing: Color;
  /** Receives the piece's UCI letter, or undefined if the move is cancelled. */
  onChoose(letter: string | undefined): void;
}

export function PromotionChooser({ square, color, facing, onChoose }: Props) {
  const column = useRef<HTMLDivElement>(null);
  const index = rowsFacing(facing).flat().indexOf(square);
  const startsAtTop = index < 8;
  useLayoutEffect(() => {
    const previous = document.activeElement as HTMLElement | null;
    column.current?.querySelector('button')?.focus({ preventScroll: true });
    return () => previous?.focus({ preventScroll: true });
  }, []);

  function moveFocus(from: HTMLButtonElement, step: number): void {
    const buttons = [...(column.current?.querySelectorAll('button') ?? [])];
    buttons.at((buttons.indexOf(from) + step) % buttons.length)?.focus();
  }

  function onKeyDown(event: KeyboardEvent): void {
    const letter = CHOICES.find(({ role }) => role === roleForLetter(event.key))?.letter;
    const down = startsAtTop ? 1 : -1;
    const step = { ArrowDown: down, ArrowUp: -down, Tab: event.shiftKey ? -1 : 1 }[event.key];
    if (letter || event.key === 'Escape') onChoose(letter);
    else if (step) moveFocus(event.target as HTMLButtonElement, step);
    else return;
    event.preventDefault();
  }

  return (
    <div
      class={styles.promotion}
      role="dialog"
      aria-label={t.board.promotion}
      onKeyDown={onKeyDown}
      onPointerDown={(event) => event.target === event.currentTarget && onChoose(undefined)}
    >
      <div
        ref={column}
        class={startsAtTop ? styles.fromTop : styles.fromBottom}
        style={{ left: `${(index % 8) * 12.5}%` }}
      >
        {CHOICES.map(({ role, letter }) => (
          <button key={role} type="button" aria-label={t.roles[role]} onClick={() => onChoose(letter)}>
            <PieceIcon color={color} role={role} />
          </button>
        ))}
        <button type="button" class={styles.cancel} aria-label={t.cancel} onClick={() => onChoose(undefined)}>
          <X />
        </button>
      </div>
    </div>
  );
}
