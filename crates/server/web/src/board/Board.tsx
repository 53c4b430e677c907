import { useSignal } from '@preact/signals';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { t } from '../i18n';
import { Dialog } from '../ui/Dialog';
import { Terms } from '../ui/Terms';
import { Ground, type Listener, type Mark, type Scene } from './ground';
import { KeyboardGrid } from './KeyboardGrid';

interface Props extends Listener {
  scene: Scene;
  marks: readonly Mark[];
  /** When this changes, any premove is dropped. */
  epoch: number;
  inert: boolean;
  /** Shows and says an answer to one of the reading keys. */
  onRead(text: string): void;
  /** A key that the board does not use itself. Returns whether it meant something. */
  onKey(key: string): boolean;
  /** Those keys and what they do, for the list that `?` shows unless `onKey` takes that too. */
  keys?: [string, string][];
}

/** One board for everyone: chessground for eyes and pointers, under a grid for keyboards and screen readers. */
export function Board(props: Props) {
  const { scene, marks, epoch } = props;
  const element = useRef<HTMLDivElement>(null);
  const ground = useSignal<Ground | undefined>(undefined);
  const showsKeys = useSignal(false);
  const latest = useRef(props);
  latest.current = props;

  useLayoutEffect(() => {
    const created = element.current ? new Ground(element.current, () => latest.current) : undefined;
    ground.value = created;
    return () => created?.destroy();
  }, [ground]);
  const current = ground.value;
  useLayoutEffect(() => current?.cancel(), [current, epoch]);
  useLayoutEffect(() => current?.show(scene), [current, scene]);
  useLayoutEffect(() => current?.mark(marks), [current, marks]);

  const showKeys = (isShown: boolean) => {
    showsKeys.value = isShown;
    return true;
  };
  const onKey = (key: string) => props.onKey(key) || (key === '?' && showKeys(true));

  return (
    <div class="board" inert={props.inert}>
      <div ref={element} class="ground" aria-hidden="true" />
      {current && <KeyboardGrid ground={current} scene={scene} onRead={props.onRead} onKey={onKey} />}
      {showsKeys.value && (
        <Dialog title={t.reader.keysTitle} onClose={() => showKeys(false)}>
          <Terms class="keys" rows={[...(props.keys ?? []), ...t.help.boardKeys]} />
        </Dialog>
      )}
    </div>
  );
}
