// The box for typed moves. For a scoresheet it has the focus from the start, and buttons to take back and to finish.

import { effect } from '@preact/signals';
import { CornerDownLeft, Delete } from 'lucide-preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { receive } from '../../features/pgn/DropTarget';
import { t } from '../../i18n';
import { moveNumberText } from '../../play/move-text';
import { classes } from '../../ui/classes';
import { IconButton } from '../../ui/IconButton';
import { useHeldFor } from '../../ui/timers';
import styles from './MoveEntry.module.css';
import { focusMoveEntry } from './move-field';
import type { Session } from './session';

/** Moves that wait are listed only if they do so for this long. */
const WAITING_DELAY_MS = 600;

/** A PGN with tags, comments or variations is more than moves, and opens as it does anywhere else. */
const isWholePgn = (text: string) => /\[\w+\s+"|\{|\(\s*\d+\./.test(text);

export function MoveEntry({ session }: { session: Session }) {
  const { typing, controller } = session;
  const field = useRef<HTMLInputElement>(null);
  const isScoresheet = session.isScoresheet.value;
  const queue = typing.queue.value;
  const isWaiting = useHeldFor(queue.length > 0, WAITING_DELAY_MS);
  const { ply, board } = controller.step.value;
  const number = ply ? ply.number + Number(ply.color === 'black') : Number(board.fen.split(' ')[5]) || 1;

  // The field is written at once, since a key that came before the next render would be added to the old text.
  useLayoutEffect(
    () =>
      effect(() => {
        const text = typing.text.value;
        if (field.current && field.current.value !== text) field.current.value = text;
      }),
    [typing],
  );
  useLayoutEffect(() => void (isScoresheet && focusMoveEntry()), [isScoresheet]);

  function onInput(event: Event): void {
    const text = field.current?.value ?? '';
    typing.input(text);
    // Several moves that came at once were pasted, so the last is complete too.
    const { inputType, data } = event as InputEvent;
    if (isScoresheet && /\S\s+\S/.test(data ?? (inputType === 'insertFromPaste' ? text : ''))) typing.enter();
  }
  function onPaste(event: ClipboardEvent): void {
    const text = event.clipboardData?.getData('text/plain') ?? '';
    if (!isWholePgn(text)) return;
    event.preventDefault();
    void receive(text);
  }
  function onKeyDown({ key, repeat }: KeyboardEvent): void {
    if (key === 'Escape' && typing.text.value) typing.input('');
    else if (key === 'Escape') field.current?.blur();
    // A key that is held down to empty the box must not go on to delete moves.
    else if (key === 'Backspace' && isScoresheet && !repeat && !typing.text.value) typing.takeBack();
  }
  function onSubmit(event: Event): void {
    event.preventDefault();
    typing.enter();
  }
  // A phone's keyboard would close if a button took the focus.
  const keepFocus = (event: Event) => event.target !== field.current && event.preventDefault();

  return (
    <form
      class={classes(styles.entry, !isScoresheet && !isWaiting && styles.optional)}
      onSubmit={onSubmit}
      onMouseDown={keepFocus}
    >
      {isScoresheet && (
        <span class={styles.number} aria-hidden="true">
          {moveNumberText({ number, color: board.turn })}
        </span>
      )}
      <span class={styles.box}>
        <input
          ref={field}
          aria-label={t.moves.type}
          placeholder={isScoresheet ? t.moves.type : t.moves.example}
          autocapitalize="off"
          autocomplete="off"
          autocorrect="off"
          spellcheck={false}
          enterKeyHint="send"
          onInput={onInput}
          onPaste={onPaste}
          onKeyDown={onKeyDown}
        />
        <button type="submit" class="icon-button" tabIndex={-1} aria-label={t.moves.send}>
          <CornerDownLeft />
        </button>
      </span>
      {isScoresheet && (
        <>
          <IconButton icon={Delete} label={t.scoresheet.takeBack} dimmed={!ply} onClick={() => typing.takeBack()} />
          <button type="button" class="button small primary" onClick={() => session.show('tags')}>
            {t.scoresheet.finish}
          </button>
        </>
      )}
      {isWaiting && (
        <p class={classes('muted', styles.waiting)} role="status">
          {t.scoresheet.waiting(queue.join(' '))}
        </p>
      )}
    </form>
  );
}
