// Lets a PGN be dropped or pasted anywhere on the screen.

import { signal, useSignal } from '@preact/signals';
import { FileUp } from 'lucide-preact';
import type { ComponentType } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { t } from '../../i18n';
import { loadInTurn } from '../../ui/lazy';
import styles from './DropTarget.module.css';

const isInField = (event: Event) => event.target instanceof Element && event.target.closest('input, textarea, dialog');

const notice = signal<ComponentType | undefined>(undefined);

export function receive(pgn: Blob[] | string): void {
  loadInTurn(() => import('./receive'), ['pgn']).then((receiver) => {
    notice.value = receiver.PasteNotice;
    receiver.receive(pgn);
  }, console.error);
}

export function DropTarget() {
  // `dragenter` and `dragleave` fire for each element that the pointer crosses, so they are counted.
  const dragDepth = useSignal(0);
  useLayoutEffect(() => {
    const listeners = new AbortController();
    const options = { signal: listeners.signal };
    const onFiles = (type: 'dragenter' | 'dragleave' | 'dragover' | 'drop', handle: (event: DragEvent) => void) =>
      addEventListener(
        type,
        (event) => {
          if (!event.dataTransfer?.types.includes('Files')) return;
          event.preventDefault();
          handle(event);
        },
        options,
      );
    onFiles('dragenter', () => dragDepth.value++);
    onFiles('dragleave', () => dragDepth.value--);
    onFiles('dragover', () => {});
    onFiles('drop', (event) => {
      dragDepth.value = 0;
      receive([...(event.dataTransfer?.files ?? [])]);
    });
    addEventListener(
      'paste',
      (event) => {
        const text = event.clipboardData?.getData('text/plain');
        if (event.clipboardData?.files.length && !text) receive([...event.clipboardData.files]);
        else if (text?.trim() && !isInField(event)) receive(text);
      },
      options,
    );
    return () => listeners.abort();
  }, [dragDepth]);

  if (dragDepth.value <= 0) return notice.value ? <notice.value /> : null;
  return (
    <div class={styles.dropTarget} aria-hidden="true">
      <p class="card">
        <FileUp />
        {t.dropPgn}
      </p>
    </div>
  );
}
