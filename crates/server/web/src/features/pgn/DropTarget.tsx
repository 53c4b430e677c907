// Lets a PGN be dropped or pasted anywhere on the screen.

import { useSignal } from '@preact/signals';
import { FileUp, X } from 'lucide-preact';
import { useLayoutEffect } from 'preact/hooks';
import { t } from '../../i18n';
import { route } from '../../routing/router';
import { routes } from '../../routing/routes';
import { classes } from '../../ui/classes';
import { IconButton } from '../../ui/IconButton';
import { collection } from './collection';
import styles from './DropTarget.module.css';

const isInField = (event: Event) => event.target instanceof Element && event.target.closest('input, textarea, dialog');

/** Says that a paste opened nothing, except on the list of games, which shows the failure itself. */
function PasteNotice() {
  const current = route.value;
  const failure = collection.failure.value;
  const dismiss = () => {
    collection.hasPasteFailed.value = false;
  };
  useLayoutEffect(() => dismiss, [current]);
  if (!collection.hasPasteFailed.value || current.name === 'pgnList') return null;
  return (
    <aside class={classes('card', styles.pasteNotice)} aria-label={t.titles.pgn}>
      <p role="alert">{typeof failure === 'string' ? failure : t.pgnImport.noGamePasted}</p>
      {typeof failure === 'object' && (
        <a class="button" href={routes.pgnList.link()}>
          {t.details}
        </a>
      )}
      <IconButton icon={X} label={t.close} onClick={dismiss} />
    </aside>
  );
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
      void collection.open([...(event.dataTransfer?.files ?? [])]);
    });
    addEventListener(
      'paste',
      (event) => {
        const text = event.clipboardData?.getData('text/plain');
        if (event.clipboardData?.files.length && !text) void collection.open([...event.clipboardData.files]);
        else if (text?.trim() && !isInField(event)) void collection.openPasted(text);
      },
      options,
    );
    return () => listeners.abort();
  }, [dragDepth]);

  if (dragDepth.value <= 0) return <PasteNotice />;
  return (
    <div class={styles.dropTarget} aria-hidden="true">
      <p class="card">
        <FileUp />
        {t.pgnImport.drop}
      </p>
    </div>
  );
}
