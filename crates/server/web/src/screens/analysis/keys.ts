// The board's keys. Those for editing are signs, since every language has its own letters for the pieces.

import { useEffect } from 'preact/hooks';
import { t } from '../../i18n';
import { stepForKey } from '../../play/keys';
import { DRAW_KEY } from '../../play/PenOptions';
import { useGlobalKeys } from '../../ui/keys';
import type { AnalysisController } from './controller';
import { announceLines } from './EngineLines';
import { focusMoveEntry, isInEmptyMoveEntry } from './move-field';
import type { Session } from './session';

const COMMENT_KEY = ';';

export const keyHelp = (): [string, string][] => [
  ...t.keyHelp.stepKeys,
  [t.keys.hint.toUpperCase(), t.analysis.lines],
  ['/', t.moves.type],
  [COMMENT_KEY, t.notes.write],
  [DRAW_KEY, t.pen.title],
  [t.notes.keys.remove, t.analysis.removeTitle],
  [`${t.notes.keys.control}+↑`, t.notes.promoteTitle],
  [`${t.notes.keys.control}+Z`, t.analysis.undo],
  [`${t.notes.keys.control}+Y`, t.analysis.redo],
];

/** A field with text keeps the browser's own undo. */
function onShortcut(event: KeyboardEvent, controller: AnalysisController): void {
  const isTaken = (event.target as Element).closest('input, textarea, select, dialog') && !isInEmptyMoveEntry(event);
  if (isTaken || event.altKey || !(event.ctrlKey || event.metaKey)) return;
  const key = event.key.toLowerCase();
  if (key === 'y' || (key === 'z' && event.shiftKey)) controller.redo();
  else if (key === 'z') controller.undo();
  else if (key === 'arrowup') controller.promote({ toMainLine: false });
  else return;
  event.preventDefault();
}

interface Options {
  openNotes(shouldFocus: boolean): void;
  withEngine: boolean;
}

/** Returns the handler, for the keys that are pressed on the board itself. */
export function useBoardKeys(session: Session, { openNotes, withEngine }: Options): (key: string) => boolean {
  const { controller, pen } = session;
  function onKey(key: string): boolean {
    const next = stepForKey(controller.step.value, key);
    if (next) controller.goTo(next);
    else if (key === t.keys.flip) controller.flip();
    else if (key === t.keys.hint) announceLines(controller, withEngine);
    else if (key === '/') focusMoveEntry();
    else if (key === '?') session.show('keys');
    else if (key.toLowerCase() === 'delete') controller.deleteMove();
    else if (key === COMMENT_KEY || key === DRAW_KEY) {
      if (key === DRAW_KEY || pen.isOn.value) pen.toggle();
      openNotes(key === COMMENT_KEY);
    } else return false;
    return true;
  }
  useGlobalKeys(onKey);
  useEffect(() => {
    const listener = (event: KeyboardEvent) => onShortcut(event, controller);
    addEventListener('keydown', listener);
    return () => removeEventListener('keydown', listener);
  }, [controller]);
  return onKey;
}
