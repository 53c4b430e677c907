// An invisible grid of buttons over the board, for keyboards and screen readers.

import { useSignal } from '@preact/signals';
import { useId, useRef } from 'preact/hooks';
import { otherColor } from '../api/game';
import type { Square } from '../api/protocol';
import { t } from '../i18n';
import { announce } from '../ui/announce';
import type { BoardState, ChessgroundBoard } from './chessground';
import { describeFile, describePosition, describeRank, nextPiece, roleForLetter } from './describe';
import styles from './KeyboardGrid.module.css';
import { FILES, parsePieces, rowsFacing } from './squares';

interface Props {
  chessground: ChessgroundBoard;
  boardState: BoardState;
  onRead(text: string): void;
  onKey(key: string): boolean;
}

/** How many squares each key moves the focus by. */
const STEPS: Record<string, { down: number; right: number }> = {
  ArrowUp: { down: -1, right: 0 },
  ArrowDown: { down: 1, right: 0 },
  ArrowLeft: { down: 0, right: -1 },
  ArrowRight: { down: 0, right: 1 },
  PageUp: { down: -7, right: 0 },
  PageDown: { down: 7, right: 0 },
  Home: { down: 0, right: -7 },
  End: { down: 0, right: 7 },
};

const clampToBoard = (index: number) => Math.min(7, Math.max(0, index));

export function focusBoard(): void {
  document.querySelector<HTMLElement>(`.${styles.grid} [tabindex="0"]`)?.focus({ preventScroll: true });
}

export function KeyboardGrid({ chessground, boardState, onRead, onKey }: Props) {
  const grid = useRef<HTMLTableElement>(null);
  const hintId = useId();
  const lastFocused = useSignal<Square | undefined>(undefined);
  const rows = rowsFacing(boardState.facing);
  const pieces = parsePieces(boardState.fen);
  const cursor = lastFocused.value ?? (boardState.facing === 'white' ? 'e2' : 'e7');
  const selected = chessground.selected.value;
  const targetsFrom = (square: Square | undefined) => (square && boardState.targets.get(square)) || [];

  function occupant(square: Square): string | undefined {
    const piece = pieces.get(square);
    return piece && t.piece(piece.color, piece.role);
  }

  function label(square: Square): string {
    const control = boardState.control?.find((one) => one.square === square);
    const named = t.board.square(square, occupant(square));
    const plain = control ? t.board.controlled(named, control.white, control.black) : named;
    const shut = boardState.mate?.escapes.find((one) => one.square === square);
    if (shut?.guard) return t.board.guarded(plain, t.describe.placed(occupant(shut.guard) ?? '', shut.guard));
    if (square === selected) return t.board.selected(plain);
    return targetsFrom(selected).includes(square) ? t.board.target(plain) : plain;
  }

  function goTo(square: Square | undefined): void {
    if (square === cursor) announce(label(square));
    grid.current?.querySelector<HTMLElement>(`[data-square="${square}"]`)?.focus();
  }

  function press(square: Square): void {
    chessground.press(square);
    if (chessground.selected.value === square) announce(t.board.pickedUp(occupant(square) ?? '', targetsFrom(square)));
    else if (selected === square) announce(t.board.putBack);
  }

  function handleKey({ key, code, shiftKey }: KeyboardEvent): boolean {
    const step = STEPS[key];
    const role = roleForLetter(key);
    // Digits are read by `code`, since Shift changes their `key`. Some layouts type "?" or "/" with those keys.
    const digit = '?/'.includes(key) ? undefined : /^Digit([0-8])$/.exec(code)?.[1];
    if (step) {
      const index = rows.flat().indexOf(cursor);
      const row = clampToBoard(Math.floor(index / 8) + step.down);
      const column = clampToBoard((index % 8) + step.right);
      goTo(rows[row]?.[column]);
    } else if (role) {
      const ownColor = boardState.movableColor ?? boardState.facing;
      const color = shiftKey ? otherColor(ownColor) : ownColor;
      const found = nextPiece(pieces, color, role, cursor);
      if (found) goTo(found);
      else onRead(t.describe.notFound(t.piece(color, role)));
    } else if (digit === '0') {
      onRead(describePosition(pieces));
    } else if (digit) {
      onRead(shiftKey ? describeFile(pieces, FILES[Number(digit) - 1] ?? '') : describeRank(pieces, digit));
    } else if (key.toLowerCase() === t.keys.file) {
      onRead(describeFile(pieces, cursor.charAt(0)));
    } else if (key.toLowerCase() === t.keys.moves) {
      onRead(t.describe.targets(cursor, targetsFrom(cursor)));
    } else if (key === 'Escape') {
      chessground.cancel();
      announce(t.board.putBack);
    } else {
      return onKey(key.toLowerCase());
    }
    return true;
  }

  function onKeyDown(event: KeyboardEvent): void {
    if (!(event.ctrlKey || event.altKey || event.metaKey) && handleKey(event)) event.preventDefault();
  }

  return (
    <>
      <table
        ref={grid}
        class={styles.grid}
        // biome-ignore lint/a11y/noNoninteractiveElementToInteractiveRole: a table is the native element for a grid.
        role="grid"
        aria-label={t.board.label}
        aria-describedby={hintId}
        onKeyDown={onKeyDown}
      >
        <tbody>
          {rows.map((row) => (
            <tr key={row[0]?.charAt(1)}>
              {row.map((square) => (
                <td key={square}>
                  <button
                    type="button"
                    data-square={square}
                    aria-label={label(square)}
                    tabIndex={square === cursor ? 0 : -1}
                    onFocus={() => {
                      lastFocused.value = square;
                    }}
                    onClick={() => press(square)}
                  />
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      <p id={hintId} hidden>
        {t.board.hint}
      </p>
    </>
  );
}
