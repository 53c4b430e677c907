// At the bell: goes through the unfinished games, one at a time, with the engine's advice.

import type { ReadonlySignal } from '@preact/signals';
import { Play, SkipForward } from 'lucide-preact';
import { useEffect, useState } from 'preact/hooks';
import type { Answer } from '../../api/answer';
import { commandMeeting } from '../../api/meetings';
import { heldResults, saveHeldResults } from '../../features/club/held-results';
import { useCommand } from '../../features/club/use-command';
import { t } from '../../i18n';
import { Dialog } from '../../ui/Dialog';
import { useDoubleTapGuard } from '../../ui/double-tap';
import { Refusal } from '../../ui/Refusal';
import { AdjournButton } from './AdjournButton';
import { AdvicePanel } from './AdvicePanel';
import styles from './BoardDialog.module.css';
import { hasOpenGame, isInPlay, needsResult } from './boards';
import { type Entry, titleOf } from './entries';
import { LargeBoard } from './LargeBoard';
import { ResultButton } from './ResultButton';
import { queuedFor } from './results';

interface Props {
  club: string;
  entries: readonly Entry[];
  now: ReadonlySignal<number>;
  onClose(): void;
}

/** Each step takes the focus, after the dialog has opened and after the last step's own dialog has closed. */
function Heading({ children }: { children: string }) {
  const [element, setElement] = useState<HTMLElement | null>(null);
  useEffect(() => element?.focus(), [element]);
  useDoubleTapGuard();
  return (
    <div ref={setElement} class={styles.step} tabIndex={-1}>
      <h3>{children}</h3>
    </div>
  );
}

interface StepProps extends Pick<Props, 'club' | 'now'> {
  entry: Entry;
  onSkip(): void;
  onEnter(): void;
  onSend(answer: Promise<Answer<unknown>>): void;
}

function Step({ club, entry, now, onSkip, onEnter, onSend }: StepProps) {
  const { board } = entry;
  const command = useCommand();
  return (
    <div class={styles.columns}>
      <LargeBoard entry={entry} now={now} />
      <div class={styles.controls}>
        <Heading>{titleOf(entry)}</Heading>
        {hasOpenGame(board) && !board.live.small_game && (
          <AdvicePanel club={club} game={board.game} entry={entry} asksAtOnce onAccepted={onEnter} />
        )}
        {!board.game && <p>{t.wall.bell.wood}</p>}
        {needsResult(board) && <p>{t.wall.bell.noResult}</p>}
        <ResultButton club={club} entry={entry} onEnter={onEnter} onSend={onSend} />
        <div class={styles.pairs}>
          <AdjournButton club={club} board={board} command={command} />
          <button type="button" class="button small" onClick={onSkip}>
            <SkipForward />
            {t.wall.bell.skip}
          </button>
        </div>
        <Refusal message={command.error} />
      </div>
    </div>
  );
}

function LastStep({ club, left, onClose }: Pick<Props, 'club' | 'onClose'> & { left: number }) {
  const command = useCommand();
  async function resume(): Promise<void> {
    saveHeldResults();
    if (await command.run((token) => commandMeeting(club, { type: 'resume' }, token))) onClose();
  }
  return (
    <div class={styles.controls}>
      <Heading>{left > 0 ? t.wall.bell.left(left) : t.wall.bell.done}</Heading>
      <button type="button" class="button primary" onClick={resume}>
        <Play />
        {t.wall.bell.resume}
      </button>
      <Refusal message={command.error} />
    </div>
  );
}

export function BellDialog({ club, entries, now, onClose }: Props) {
  const [sent, setSent] = useState<string[]>([]);
  const [error, setError] = useState<string>();
  // The next game does not wait for a result that can still be undone, or that is on its way.
  function isSettled({ key, board }: Entry): boolean {
    const { waiting, unsaved } = queuedFor(club, board);
    if (waiting || heldResults.value.some(({ game }) => game === board.game)) return true;
    return sent.includes(key) && !unsaved;
  }
  const unfinished = entries
    .filter(({ board, isPractice }) => !isPractice && (isInPlay(board) || needsResult(board)))
    .filter((entry) => !isSettled(entry));
  const [total] = useState(unfinished.length);
  const [skipped, setSkipped] = useState<string[]>([]);
  const waiting = unfinished.filter(({ key }) => !skipped.includes(key));
  const [entry] = waiting;
  const step = t.wall.bell.step(Math.max(1, total - waiting.length + 1), total);

  async function follow({ key }: Entry, request: Promise<Answer<unknown>>): Promise<void> {
    setSent((keys) => [...keys, key]);
    setError(undefined);
    const answer = await request;
    if (answer.ok) return;
    setSent((keys) => keys.filter((other) => other !== key));
    setError(answer.why.message);
  }

  return (
    <Dialog
      title={entry ? `${t.wall.bell.title} · ${step}` : t.wall.bell.title}
      isWide={Boolean(entry?.board.live)}
      onClose={onClose}
    >
      <Refusal message={error} />
      {entry ? (
        <Step
          key={entry.key}
          club={club}
          entry={entry}
          now={now}
          onSkip={() => setSkipped([...skipped, entry.key])}
          onEnter={() => setSent((keys) => [...keys, entry.key])}
          onSend={(request) => follow(entry, request)}
        />
      ) : (
        <LastStep club={club} left={unfinished.length} onClose={onClose} />
      )}
    </Dialog>
  );
}
