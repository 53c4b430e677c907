// The next round before it starts: swapping players, and choosing what each board is played on.

import { useSignal } from '@preact/signals';
import { ChevronDown, Grid2x2, MonitorSmartphone, Tablet } from 'lucide-preact';
import type { ComponentChildren } from 'preact';
import { useEffect } from 'preact/hooks';
import type { BoardMode, PlayerId, RoundView, TournamentCommand, TournamentView } from '../../api/protocol';
import { type BoardRow, PairingsTable, Result } from '../../features/club/PairingsTable';
import { sidesOf } from '../../features/club/tournament-text';
import { t } from '../../i18n';
import { announce } from '../../ui/announce';
import { classes } from '../../ui/classes';
import styles from './Rounds.module.css';
import { CompactSelect, SelectField } from './selects';

const MODE_ICONS = { two_devices: MonitorSmartphone, one_device: Tablet, wood: Grid2x2 };

export type Send = (command: TournamentCommand) => Promise<boolean>;

interface Props {
  tournament: TournamentView;
  draft: RoundView;
  showsWhy: boolean;
  send: Send;
}

export function DraftTable({ tournament, draft, showsWhy, send }: Props) {
  const desk = t.tournamentDesk;
  const round = draft.number;
  const picked = useSignal<PlayerId | undefined>(undefined);
  const sideOf = sidesOf(tournament);
  const modes = Object.entries(t.tournament.modes) as [BoardMode, string][];
  const usedModes = [...new Set(draft.boards.filter(({ bot_level }) => bot_level === null).map(({ mode }) => mode))];
  const commonMode = usedModes.length === 1 ? usedModes[0] : undefined;
  // In an all-play-all, the table decides who meets.
  const hint = tournament.system === 'swiss' ? desk.swapHint : desk.swapColorsHint;

  useEffect(() => {
    function onKey({ key }: KeyboardEvent): void {
      if (key === 'Escape') picked.value = undefined;
    }
    addEventListener('keydown', onKey);
    return () => removeEventListener('keydown', onKey);
  }, []);

  async function pick(player: PlayerId): Promise<void> {
    const first = picked.value;
    picked.value = first ? undefined : player;
    if (!first || first === player) return;
    const isDone = await send({ type: 'swap', round, players: [first, player] });
    if (isDone) announce(desk.swapped(sideOf(first).name, sideOf(player).name));
  }

  const nameButton = (player: PlayerId, name: ComponentChildren) => (
    <button type="button" class={styles.swap} aria-pressed={player === picked.value} onClick={() => pick(player)}>
      {name}
    </button>
  );

  function modeMenu(row: BoardRow) {
    const { board } = row;
    // In an all-play-all, an absent player has forfeited already.
    if (board.result) return <Result {...row} />;
    if (board.bot_level !== null) return null;
    const Icon = MODE_ICONS[board.mode];
    return (
      <div class={classes(styles.mode, styles.unprinted)}>
        <CompactSelect
          label={desk.modeOf(board.number)}
          choices={modes}
          value={board.mode}
          onChange={(mode) => send({ type: 'set_mode', round, board: board.number, mode })}
        >
          <Icon />
          <span class={styles.modeName}>{t.tournament.modes[board.mode]}</span>
          <ChevronDown />
        </CompactSelect>
      </div>
    );
  }

  const middleHeading = (
    <>
      <span class={styles.unprinted}>{desk.playedOn}</span>
      <span class={styles.onlyPrinted}>{t.tournament.columns.result}</span>
    </>
  );

  return (
    <>
      <div class={styles.draftTools}>
        <p class="muted" role="status">
          {picked.value ? desk.swapWith(sideOf(picked.value).name) : hint}
        </p>
        <SelectField<BoardMode | ''>
          label={desk.allBoards}
          choices={commonMode ? modes : [['', desk.mixedModes], ...modes]}
          value={commonMode ?? ''}
          onChange={(mode) => mode && send({ type: 'set_mode', round, board: null, mode })}
        />
      </div>
      <PairingsTable
        tournament={tournament}
        round={draft}
        showsWhy={showsWhy}
        middle={{ heading: middleHeading, render: modeMenu }}
        wrapName={nameButton}
      />
    </>
  );
}
