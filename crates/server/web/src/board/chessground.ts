// Wraps chessground, and adds what it lacks: reports of illegal moves, and presses by keyboard.

import '../styles/pieces.css';
import '../styles/chessground.css';
import { Chessground } from '@lichess-org/chessground';
import type { Api } from '@lichess-org/chessground/api';
import type { DrawShape } from '@lichess-org/chessground/draw';
import type { MouchEvent } from '@lichess-org/chessground/types';
import { eventPosition } from '@lichess-org/chessground/util';
import { signal } from '@preact/signals';
import type { Color, Mate, Square, SquareControl } from '../api/protocol';
import type { BoardMoves } from './squares';

export type MarkTone = 'refused' | 'move' | 'block' | 'capture' | 'attention';

/** A ring on a square or, with `to`, an arrow. */
export interface Mark {
  from: Square;
  to?: Square;
  tone: MarkTone;
  /** A number to write on the arrow. */
  count?: number;
  /** The arrow's width, where 10 is usual. */
  width?: number;
}

export interface BoardState extends BoardMoves {
  fen: string;
  facing: Color;
  turn: Color;
  check: boolean;
  lastMove: Square[] | undefined;
  /** Whose pieces can be picked up: to move on their turn, and to premove otherwise. */
  movableColor: Color | undefined;
  chess960: boolean;
  /** The player's move is on the board but not yet confirmed, so the pieces are left as they are. */
  isMovePending: boolean;
  /** For each square to mark, how many pieces of each colour attack it. */
  control?: readonly SquareControl[];
  mate?: Mate;
  /** Whose king lies on its side. After a mate, it is the mated one without this. */
  loser?: Color;
}

export interface BoardListener {
  onMove(from: Square, to: Square, isPremove: boolean): void;
  /** The player tried a move that is not among the targets. */
  onRefused?(from: Square, to: Square): void;
  /** A square was tapped, or chosen by keyboard, whatever is on it. */
  onPress?(square: Square): void;
  /** A finger or the mouse's main button was lifted over a square. */
  onRelease?(square: Square): void;
  /** Takes over what the user draws with the right button, which then stays only if it comes back as a mark. */
  onDraw?(mark: Mark): void;
  onPremove?(from: Square, to: Square): void;
  onPremoveDropped?(): void;
}

const BRUSHES: Record<MarkTone, string> = {
  refused: 'red',
  move: 'green',
  block: 'blue',
  capture: 'purple',
  attention: 'yellow',
};

const toShape = ({ from, to, tone, count, width }: Mark): DrawShape => ({
  orig: from,
  dest: to,
  brush: BRUSHES[tone],
  label: count ? { text: String(count) } : undefined,
  modifiers: width ? { lineWidth: width } : undefined,
});

function toMark({ orig, dest, brush }: DrawShape): Mark {
  const tone = (Object.keys(BRUSHES) as MarkTone[]).find((tone) => BRUSHES[tone] === brush) ?? 'move';
  return { from: orig as Square, to: dest as Square | undefined, tone };
}

const controlClasses = ({ white, black }: SquareControl) =>
  `control white-${Math.min(white, 3)} black-${Math.min(black, 3)}`;

export class ChessgroundBoard {
  readonly selected = signal<Square | undefined>(undefined);
  private readonly api: Api;
  private readonly domListeners = new AbortController();
  private boardState: BoardState | undefined;

  constructor(
    element: HTMLElement,
    private readonly listener: () => BoardListener,
  ) {
    this.api = Chessground(element, {
      ranksPosition: 'left',
      blockTouchScroll: true,
      animation: { duration: matchMedia('(prefers-reduced-motion: reduce)').matches ? 0 : 180 },
      movable: {
        free: false,
        events: { after: (from, to, { premove }) => listener().onMove(from as Square, to as Square, premove) },
      },
      premovable: { events: { set: (from, to) => listener().onPremove?.(from as Square, to as Square) } },
      drawable: { onChange: (shapes) => this.handOver(shapes) },
      events: { select: () => this.syncSelection(), change: () => this.syncSelection() },
    });
    // These listen in the capture phase, to see the board before chessground handles the same event.
    const options = { capture: true, passive: true, signal: this.domListeners.signal };
    for (const type of ['mousedown', 'touchstart']) {
      element.addEventListener(type, (event) => this.onPointerDown(event as MouchEvent), options);
    }
    for (const type of ['mouseup', 'touchend']) {
      document.addEventListener(type, (event) => this.onPointerUp(event as MouchEvent), options);
    }
  }

  show(boardState: BoardState): void {
    const before = this.boardState;
    this.boardState = boardState;
    if (boardState.facing !== this.api.state.orientation) this.api.toggleOrientation();
    if (boardState.isMovePending && before) return;
    if (boardState.movableColor !== before?.movableColor) this.api.cancelMove();
    // Setting the position wipes the player's own arrows, so it is done only when needed.
    const isShown = boardState.fen.split(' ')[0] === this.api.getFen();
    this.api.set({
      ...(isShown ? {} : { fen: boardState.fen }),
      turnColor: boardState.turn,
      check: boardState.check,
      lastMove: boardState.lastMove,
      highlight: { custom: new Map(boardState.control?.map((control) => [control.square, controlClasses(control)])) },
      autoCastle: boardState.canCastle,
      movable: { color: boardState.movableColor, dests: boardState.targets },
    });
    // Play a premove only after the opponent's reply, not when the turn comes back in another way.
    if (boardState.movableColor === boardState.turn && this.api.state.premovable.current) {
      if (!boardState.lastMove || before?.fen === boardState.fen) this.api.cancelPremove();
      else if (!this.api.playPremove()) this.listener().onPremoveDropped?.();
    }
    this.syncSelection();
  }

  mark(marks: readonly Mark[]): void {
    this.api.setAutoShapes(marks.map(toShape));
  }

  /** Does what a tap on the square would. */
  press(square: Square): void {
    this.handlePress(square);
    const wasSelected = this.api.state.selected;
    if (!wasSelected) this.api.cancelPremove();
    this.api.selectSquare(wasSelected === square ? null : square);
    this.syncSelection();
  }

  cancel(): void {
    this.api.cancelMove();
    this.syncSelection();
  }

  destroy(): void {
    this.domListeners.abort();
    this.api.destroy();
  }

  private syncSelection(): void {
    this.selected.value = this.api.state.selected as Square | undefined;
  }

  private handOver([drawn]: DrawShape[]): void {
    const { onDraw } = this.listener();
    if (!onDraw || !drawn) return;
    this.api.setShapes([]);
    onDraw(toMark(drawn));
  }

  private onPointerDown(event: MouchEvent): void {
    // The page may have moved the board without resizing it, which chessground does not notice.
    this.api.state.dom.bounds.clear();
    // Chessground prevents the default action, so the focus would otherwise stay in the move box or on a square.
    if (document.activeElement?.matches('input, [data-square]')) (document.activeElement as HTMLElement).blur();
    const square = this.squareAt(eventPosition(event));
    const isPlainPress = !event.shiftKey && !event.button && (event.touches?.length ?? 1) === 1;
    if (square && isPlainPress) this.handlePress(square);
  }

  private onPointerUp(event: MouchEvent): void {
    const drag = this.api.state.draggable.current;
    const to = drag?.started ? this.squareAt(eventPosition(event) ?? drag.pos) : undefined;
    if (drag && to && to !== drag.orig) this.reportUnlessTarget(drag.orig as Square, to);
    const { onRelease } = this.listener();
    const touch = event.changedTouches?.[0];
    const released = onRelease && this.squareAt(touch ? [touch.clientX, touch.clientY] : eventPosition(event));
    if (released && !event.button && this.api.state.dom.elements.wrap.contains(event.target as Node))
      onRelease(released);
    setTimeout(() => this.syncSelection());
  }

  private handlePress(pressed: Square): void {
    this.listener().onPress?.(pressed);
    const { pieces, selected, turnColor } = this.api.state;
    const piece = pieces.get(pressed);
    if (!selected) {
      if (piece && piece.color !== turnColor) this.reportUnlessTarget(pressed, pressed);
      return;
    }
    // Pressing another friendly piece selects it, except that king-then-rook is castling in Chess960.
    const isCastling = this.boardState?.chess960 && piece?.role === 'rook' && pieces.get(selected)?.role === 'king';
    if (piece?.color !== turnColor || isCastling) this.reportUnlessTarget(selected as Square, pressed);
  }

  private reportUnlessTarget(from: Square, to: Square): void {
    const { movable, turnColor } = this.api.state;
    if (movable.color === turnColor && !movable.dests?.get(from)?.includes(to)) this.listener().onRefused?.(from, to);
  }

  private squareAt(position: [number, number] | undefined): Square | undefined {
    return position && (this.api.getKeyAtDomPos(position) as Square | undefined);
  }
}
