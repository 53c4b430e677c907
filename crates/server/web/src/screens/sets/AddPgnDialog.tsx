// The dialog that adds tasks to a set from a PGN, and lists the games that gave none.

import { useEffect, useRef, useState } from 'preact/hooks';
import { isTemporary } from '../../api/answer';
import { prepareTasks } from '../../api/homework';
import { listPgnGames, parsePgnGame } from '../../api/http';
import type { ListedGame, Refused } from '../../api/protocol';
import { t } from '../../i18n';
import { playerToken } from '../../player/current';
import { Dialog } from '../../ui/Dialog';
import type { AddProps } from './AddDialogs';
import { MAX_TASKS } from './draft';
import { tasksIn } from './pgn-tasks';
import styles from './sets.module.css';

/** A longer file is a collection of games, and each game costs a request. */
const MAX_GAMES = 200;
const MAX_NOTES = 8;

interface Outcome {
  note?: string;
  /** Going on would be of no use. */
  isFinal?: boolean;
}

const failure = (why: Refused): Outcome => ({ note: why.message, isFinal: isTemporary(why) });

async function addGame(
  { pgn, fault, tags }: ListedGame,
  { club, onAdd }: AddProps,
  isOpen: () => boolean,
): Promise<Outcome> {
  if (!pgn) return { note: fault?.message };
  const game = await parsePgnGame(pgn);
  if (!game.ok) return failure(game.why);
  const sources = tasksIn(
    game.value,
    tags.some(([name]) => name === 'FEN'),
  );
  let outcome: Outcome = { note: sources.length ? undefined : t.sets.pgn.noTask };
  for (const source of sources) {
    const prepared = await prepareTasks(club, source, playerToken.peek());
    if (!prepared.ok) outcome = failure(prepared.why);
    else if (isOpen() && !onAdd(prepared.value)) outcome = { note: t.sets.full(MAX_TASKS), isFinal: true };
    if (outcome.isFinal || !isOpen()) break;
  }
  return outcome;
}

export function AddPgnDialog(props: AddProps) {
  const [text, setText] = useState('');
  const [progress, setProgress] = useState<string | undefined>(undefined);
  const [notes, setNotes] = useState<string[]>([]);
  const isOpen = useRef(true);
  useEffect(() => () => (isOpen.current = false), []);

  async function addGames(games: ListedGame[]): Promise<string[]> {
    const found = games.length > MAX_GAMES ? [t.sets.pgn.onlyFirst(MAX_GAMES)] : [];
    for (const [index, game] of games.slice(0, MAX_GAMES).entries()) {
      setProgress(t.sets.pgn.reading(index + 1, games.length));
      const { note, isFinal } = await addGame(game, props, () => isOpen.current);
      // What ended the reading comes first, so that it is among the notes that are shown.
      if (note) found[isFinal ? 'unshift' : 'push'](t.sets.pgn.about(index + 1, note));
      if (isFinal || !isOpen.current) break;
    }
    return games.length ? found : [t.sets.pgn.empty];
  }

  async function add(pgn: Blob | undefined): Promise<void> {
    if (!pgn || progress) return;
    setProgress(t.loading);
    const listing = await listPgnGames(pgn, undefined);
    const found = listing.ok ? await addGames(listing.value.games) : [listing.why.message];
    setProgress(undefined);
    setNotes(found);
    if (!found.length && isOpen.current) props.onClose();
  }

  return (
    <Dialog title={t.sets.sources.pgn} onClose={props.onClose} ignoresBackdrop>
      <div class={styles.form}>
        <p class="muted">{t.sets.pgn.help}</p>
        <label class="field">
          <span>{t.sets.pgn.file}</span>
          <input type="file" onChange={(event) => add(event.currentTarget.files?.[0])} />
        </label>
        <label class="field">
          <span>{t.sets.pgn.paste}</span>
          <textarea rows={4} spellcheck={false} value={text} onInput={(event) => setText(event.currentTarget.value)} />
        </label>
        <div role="status">
          {progress ??
            notes.slice(0, MAX_NOTES).map((note) => (
              <p key={note} class="caution">
                {note}
              </p>
            ))}
          {!progress && notes.length > MAX_NOTES && <p class="muted">{t.sets.pgn.more(notes.length - MAX_NOTES)}</p>}
        </div>
        <button
          type="button"
          class="button primary"
          aria-disabled={Boolean(progress)}
          onClick={() => add(new Blob([text]))}
        >
          {t.sets.add}
        </button>
      </div>
    </Dialog>
  );
}
