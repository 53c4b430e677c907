import { useSignal } from '@preact/signals';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { t } from '../i18n';
import { DefinitionList } from '../ui/DefinitionList';
import { Dialog } from '../ui/Dialog';
import styles from './Board.module.css';
import { type BoardListener, type BoardState, ChessgroundBoard, type Mark } from './chessground';
import { KeyboardGrid } from './KeyboardGrid';

export interface BoardProps extends Partial<BoardListener> {
  boardState: BoardState;
  marks: readonly Mark[];
  /** When this changes, any premove is dropped. */
  epoch?: number;
  inert?: boolean;
  /** Shows and says an answer to one of the reading keys. */
  onRead(text: string): void;
  /** A key that the board does not use itself. Returns whether it meant something. */
  onKey?(key: string): boolean;
  /** Those keys and what they do, for the list that `?` shows unless `onKey` takes that too. */
  keys?: [string, string][];
}

export const isOnBoard = ({ target }: Event): boolean =>
  target instanceof Element && target.closest(`.${styles.board}`) !== null;

/** One board for everyone: chessground for eyes and pointers, under a grid for keyboards and screen readers. */
export function Board(props: BoardProps) {
  const { boardState, marks, epoch } = props;
  const element = useRef<HTMLDivElement>(null);
  const ground = useSignal<ChessgroundBoard | undefined>(undefined);
  const showsKeys = useSignal(false);
  // Chessground is created once, and always calls the latest props.
  const listener = { onMove() {}, ...props };
  const latest = useRef<BoardListener>(listener);
  latest.current = listener;

  useLayoutEffect(() => {
    const created = element.current ? new ChessgroundBoard(element.current, () => latest.current) : undefined;
    ground.value = created;
    return () => created?.destroy();
  }, [ground]);
  const current = ground.value;
  useLayoutEffect(() => current?.cancel(), [current, epoch]);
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
    <div class={styles.board} inert={props.inert}>
      <div ref={element} class={styles.chessground} aria-hidden="true" />
      {current && <KeyboardGrid ground={current} boardState={boardState} onRead={props.onRead} onKey={onKey} />}
      {showsKeys.value && (
        <Dialog title={t.keyHelp.keysTitle} onClose={closeKeys}>
          <DefinitionList variant="keys" rows={[...(props.keys ?? []), ...t.keyHelp.boardKeys]} />
        </Dialog>
      )}
    </div>
  );
}
