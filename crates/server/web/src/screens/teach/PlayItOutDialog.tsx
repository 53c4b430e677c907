// Starts the class from the position on the board: against the computer, or in pairs.

import { useSignal } from '@preact/signals';
import { useMemo } from 'preact/hooks';
import { fetchBots } from '../../api/computer';
import { drawId } from '../../api/draw-id';
import type { BoardMode, CoachUpdate, Member, PlayerId, TimeControl } from '../../api/protocol';
import { useAnswer } from '../../api/use-answer';
import { useCommand } from '../../features/club/use-command';
import { describeTime } from '../../features/setup/time-control';
import { t } from '../../i18n';
import { Animal } from '../../pictures/Animal';
import { levelAnimal } from '../../pictures/ids';
import { displayName } from '../../player/name';
import { go } from '../../routing/router';
import { routes } from '../../routing/routes';
import { Dialog } from '../../ui/Dialog';
import { RadioChips } from '../../ui/RadioChips';
import { Refusal } from '../../ui/Refusal';
import type { TeachController } from './controller';
import { pupilsHere } from './pupils';
import styles from './teach.module.css';

const DEFAULT_LEVEL = 3;
const CLOCKS: (TimeControl | null)[] = [
  null,
  { initial: 180, increment: 2 },
  { initial: 300, increment: 3 },
  { initial: 600, increment: 5 },
  { initial: 900, increment: 10 },
];

interface SelectProps {
  label: string;
  options: string[];
  index: number;
  onChange(index: number): void;
}

function Select({ label, options, index, onChange }: SelectProps) {
  return (
    <label class="field">
      <span>{label}</span>
      <select value={index} onChange={(event) => onChange(event.currentTarget.selectedIndex)}>
        {options.map((option, value) => (
          <option key={option} value={value}>
            {option}
          </option>
        ))}
      </select>
    </label>
  );
}

interface WhoProps {
  members: readonly Member[];
  chosen: ReadonlySet<PlayerId>;
  onChange(id: PlayerId, isChosen: boolean): void;
}

/** The list is drawn only when it is opened, since a club may have hundreds of members. */
function Who({ members, chosen, onChange }: WhoProps) {
  const isOpen = useSignal(chosen.size === 0);
  return (
    <details
      class={styles.who}
      open={isOpen.value}
      onToggle={(event) => {
        isOpen.value = event.currentTarget.open;
      }}
    >
      <summary>{t.teach.whoPlays(chosen.size)}</summary>
      <div>
        {isOpen.value &&
          members.map((member) => (
            <label key={member.id} class="checkbox-label">
              <input
                type="checkbox"
                checked={chosen.has(member.id)}
                onChange={(event) => onChange(member.id, event.currentTarget.checked)}
              />
              <Animal id={member.animal} size={26} />
              {displayName(member)}
            </label>
          ))}
      </div>
    </details>
  );
}

interface Props {
  controller: TeachController;
  update: CoachUpdate;
  onClose(): void;
}

export function PlayItOutDialog({ controller, update, onClose }: Props) {
  // A second try after a lost answer has the same id, and so starts nothing twice.
  const id = useMemo(drawId, []);
  const command = useCommand();
  const bots = useAnswer(fetchBots, '');
  const form = useSignal({ inPairs: false, mode: 'two_devices' as BoardMode, level: DEFAULT_LEVEL, clock: 0 });
  /** The coach's own ticks. Everybody else plays if they are here. */
  const ticks = useSignal<Partial<Record<PlayerId, boolean>>>({});
  const { inPairs, mode, level, clock } = form.value;
  const set = (change: Partial<typeof form.value>) => {
    form.value = { ...form.value, ...change };
  };
  const { members } = update.club;
  const here = new Set(pupilsHere(update));
  const players = members.filter((member) => ticks.value[member.id] ?? here.has(member)).map(({ id }) => id);
  const levels = bots?.ok ? bots.value.levels.length : DEFAULT_LEVEL + 1;
  const { fen, turn } = controller.step.value.board;

  async function submit(event: Event): Promise<void> {
    event.preventDefault();
    const options = { bot_level: level, in_pairs: inPairs, mode: inPairs ? mode : 'two_devices' } as const;
    const round = { id, name: t.teach.playItOut, fen, players, clock: CLOCKS[clock] ?? null, ...options };
    const isStarted = await command.run(() => controller.leaveBoard({ type: 'play_it_out', ...round }));
    if (isStarted) go(routes.clubWall.link({ club: update.club.id }));
  }

  return (
    <Dialog title={t.teach.playItOut} onClose={onClose}>
      <form class={styles.form} onSubmit={submit}>
        <RadioChips
          class={styles.twoChips}
          legend={t.teach.against}
          labels={t.teach.opponents}
          value={inPairs ? 'pairs' : 'computer'}
          onChange={(choice) => set({ inPairs: choice === 'pairs' })}
        >
          {!inPairs && <p class="muted">{t.teach.everybodyPlays(turn)}</p>}
        </RadioChips>
        {inPairs && (
          <RadioChips legend={t.teach.on} labels={t.teach.modes} value={mode} onChange={(mode) => set({ mode })} />
        )}
        <div class={styles.selects}>
          {(!inPairs || players.length % 2 === 1) && (
            <Select
              label={inPairs ? t.teach.levelForOdd : t.teach.level}
              options={Array.from({ length: levels }, (_, number) => `${number} · ${t.animals[levelAnimal(number)]}`)}
              index={level}
              onChange={(level) => set({ level })}
            />
          )}
          <Select
            label={t.setup.clock}
            options={CLOCKS.map((time) => (time ? describeTime(time) : t.setup.noClock))}
            index={clock}
            onChange={(clock) => set({ clock })}
          />
        </div>
        <Who
          members={members}
          chosen={new Set(players)}
          onChange={(player, isChosen) => {
            ticks.value = { ...ticks.value, [player]: isChosen };
          }}
        />
        <p class="muted">{t.teach.adjourns}</p>
        <Refusal message={command.error} />
        <button
          type="submit"
          class="button primary"
          disabled={players.length === 0}
          aria-disabled={players.length === 0}
        >
          {t.teach.start}
        </button>
      </form>
    </Dialog>
  );
}
