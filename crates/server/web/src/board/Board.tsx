// The board: chessground draws it and handles pointers. A grid above it serves keyboards and screen readers.

import { useSignal } from '@preact/signals';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { t } from '../i18n';
import { DefinitionList } from '../ui/DefinitionList';
import { Dialog } from '../ui/Dialog';
import styles from './Board.module.css';
import { type BoardListener, type BoardState, ChessgroundBoard, type Mark } from './chessground';
import { KeyboardGrid } from './KeyboardGrid';
import { followLook } from './look';
import { MateScene } from './MateScene';

export interface BoardProps extends Partial<BoardListener> {
  boardState: BoardState;
  marks: readonly Mark[];
  /** When this changes, any premove is dropped. */
  premoveResetKey?: number;
  inert?: boolean;
  /** Called with the text to show and announce when a key reads part of the board, such as a rank. */
  onRead(text: string): void;
  /** Receives each key that the board does not use itself. Returns whether it handled the key. */
  onKey?(key: string): boolean;
  /** The keys of `onKey` and their meanings. Pressing `?` lists them, unless `onKey` handles that too. */
  keys?: [string, string][];
}

export const isOnBoard = ({ target }: Event): boolean =>
  target instanceof Element && target.closest(`.${styles.board}`) !== null;

export function Board(props: BoardProps) {
  const { boardState, marks, premoveResetKey } = props;
  const { mate, fen, facing, turn, loser = mate && turn } = boardState;
  const element = useRef<HTMLDivElement>(null);
  const chessground = useSignal<ChessgroundBoard | undefined>(undefined);
  const showsKeys = useSignal(false);
  // Chessground is created once, and always calls the latest props.
  const listener = { onMove() {}, ...props };
  const latest = useRef<BoardListener>(listener);
  latest.current = listener;

  useLayoutEffect(followLook, []);
  useLayoutEffect(() => {
    const created = element.current ? new ChessgroundBoard(element.current, () => latest.current) : undefined;
    chessground.value = created;
    return () => created?.destroy();
  }, [chessground]);
  const current = chessground.value;
  // Not for a new board: a redraw that is pending when it turns to face Black would lose the marks.
  useLayoutEffect(() => current?.cancel(), [premoveResetKey]);
  useLayoutEffect(() => current?.show(boardState), [current, boardState]);
  useLayoutEffect(() => current?.mark(marks), [current, marks]);

  function onKey(key: string): boolean {
    if (props.onKey?.(key)) return true;
    if (key === '?') showsKeys.value = true;
    return key === '?';
  }
  function closeKeys(): void {
    showsKeys.value = false;
  }

  return (
    <div class={styles.board} inert={props.inert} data-loser={loser}>
      <div ref={element} class={styles.chessground} aria-hidden="true" />
      {mate && <MateScene mate={mate} fen={fen} facing={facing} />}
      {current && <KeyboardGrid chessground={current} boardState={boardState} onRead={props.onRead} onKey={onKey} />}
      {showsKeys.value && (
        <Dialog title={t.keyHelp.keysTitle} onClose={closeKeys}>
          <DefinitionList variant="keys" rows={[...(props.keys ?? []), ...t.keyHelp.boardKeys]} />
        </Dialog>
      )}
    </div>
  );
}
