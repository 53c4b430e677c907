// What a coach can do at one board.

import type { ReadonlySignal } from '@preact/signals';
import { GraduationCap, Hand, Undo2, View } from 'lucide-preact';
import { useRef, useState } from 'preact/hooks';
import { COLORS } from '../../api/game';
import { commandMeeting, directGame } from '../../api/meetings';
import type { Color, Directive } from '../../api/protocol';
import { teachPosition } from '../../features/club/position-to-teach';
import { useCommand } from '../../features/club/use-command';
import { t } from '../../i18n';
import { routes } from '../../routing/routes';
import { Dialog } from '../../ui/Dialog';
import { RadioChips } from '../../ui/RadioChips';
import { Refusal } from '../../ui/Refusal';
import { AdjournButton } from './AdjournButton';
import { AdvicePanel } from './AdvicePanel';
import styles from './BoardDialog.module.css';
import { hasOpenGame } from './boards';
import { type Entry, titleOf } from './entries';
import { Flags } from './Flags';
import { LargeBoard } from './LargeBoard';
import { ResultButton } from './ResultButton';

const ADDED_MINUTES = [1, 2, 5];

interface Props {
  club: string;
  entry: Entry;
  hands: readonly string[];
  now: ReadonlySignal<number>;
  onClose(): void;
}

function AddTime({ entry, onAdd }: { entry: Entry; onAdd(color: Color | null, seconds: number): void }) {
  const [who, setWho] = useState<Color | 'both'>('both');
  const labels = { white: entry.white.name, both: t.wall.both, black: entry.black.name };
  return (
    <RadioChips
      class={styles.time}
      legend={t.wall.addTimeFor}
      labels={labels}
      value={who}
      onChange={(choice) => setWho(choice)}
    >
      <div class={styles.minutes}>
        {ADDED_MINUTES.map((minutes) => (
          <button
            key={minutes}
            type="button"
            class="button small"
            onClick={() => onAdd(who === 'both' ? null : who, minutes * 60)}
          >
            {t.wall.minutes(minutes)}
          </button>
        ))}
      </div>
    </RadioChips>
  );
}

export function BoardDialog({ club, entry, hands, now, onClose }: Props) {
  const { board } = entry;
  const { live, game } = board;
  const command = useCommand();
  const controls = useRef<HTMLDivElement>(null);
  const [done, setDone] = useState('');

  async function direct(directive: Directive, confirmation: string): Promise<void> {
    setDone('');
    if (game && (await command.run((token) => directGame(club, game, directive, token)))) setDone(confirmation);
  }

  async function lowerHand(player: string): Promise<void> {
    controls.current?.focus();
    await command.run((token) => commandMeeting(club, { type: 'lower_hand', player }, token));
  }

  return (
    <Dialog title={titleOf(entry)} isWide={live !== null} onClose={onClose}>
      <div class={styles.columns}>
        <LargeBoard entry={entry} now={now} />
        <div ref={controls} class={styles.controls} tabIndex={-1}>
          <Flags entry={entry} />
          {COLORS.map((color) => {
            const player = board[color];
            return player && hands.includes(player) ? (
              <button key={color} type="button" class="button" onClick={() => lowerHand(player)}>
                <Hand />
                {t.coach.lowerHand(entry[color].name)}
              </button>
            ) : null;
          })}
          {hasOpenGame(board) && board.live.clock && (
            <AddTime
              entry={entry}
              onAdd={(color, seconds) => direct({ type: 'add_time', color, seconds }, t.wall.timeAdded)}
            />
          )}
          <div class={styles.pairs}>
            {hasOpenGame(board) && (
              <button
                type="button"
                class="button small"
                aria-disabled={board.live.plies === 0}
                onClick={() => live?.plies && direct({ type: 'take_back', plies: live.plies }, t.wall.takenBack)}
              >
                <Undo2 />
                {t.wall.takeBack}
              </button>
            )}
            <AdjournButton club={club} board={board} command={command} />
            {live && game && (
              <>
                <a class="button small" href={routes.game.link({ id: game })}>
                  <View />
                  {t.wall.watch}
                </a>
                {!live.small_game && (
                  <button
                    type="button"
                    class="button small"
                    onClick={() => teachPosition(club, { fen: live.board.fen })}
                  >
                    <GraduationCap />
                    {t.wall.teach}
                  </button>
                )}
              </>
            )}
          </div>
          <ResultButton club={club} entry={entry} />
          {hasOpenGame(board) && !board.live.small_game && (
            <AdvicePanel club={club} game={board.game} entry={entry} onAccepted={onClose} />
          )}
          <Refusal message={command.error} />
          <div role="status">{done && <p class="muted">{done}</p>}</div>
        </div>
      </div>
    </Dialog>
  );
}
