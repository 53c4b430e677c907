// The fields of a tournament's settings, for a new one and for a change.

import { useSignal } from '@preact/signals';
import { useId } from 'preact/hooks';
import type { Member, SmallGame, TimeControl, TournamentSettings } from '../../api/protocol';
import { describeTiebreak } from '../../features/club/tournament-text';
import { TimeFields } from '../../features/setup/ClockOptions';
import { FenField } from '../../features/setup/Options';
import setupStyles from '../../features/setup/setup.module.css';
import { describeTime } from '../../features/setup/time-control';
import { t } from '../../i18n';
import { LEVEL_ANIMALS } from '../../pictures/ids';
import { classes } from '../../ui/classes';
import { RadioChips } from '../../ui/RadioChips';
import radioChipsStyles from '../../ui/RadioChips.module.css';
import styles from './SettingsFields.module.css';
import { SelectField } from './selects';
import { roundsToMeetAll, tiebreaksFor, toSend } from './settings';

const SYSTEMS = ['swiss', 'all_play_all', 'ladder'] as const;
const CLOCKS: Record<string, TimeControl> = {
  blitz: { initial: 300, increment: 3 },
  rapid: { initial: 600, increment: 5 },
  longRapid: { initial: 900, increment: 10 },
  slow: { initial: 1500, increment: 10 },
};
const DEFAULT_CUSTOM_CLOCK: TimeControl = { initial: 1200, increment: 0 };
const AGES = Array.from({ length: 14 }, (_, index) => index + 6);

interface Props {
  settings: TournamentSettings;
  onChange(part: Partial<TournamentSettings>): void;
}

interface FieldProps extends Props {
  /** How many players are ticked. */
  players: number;
  roundsStarted: number;
}

function Checkbox({ label, checked, onChange }: { label: string; checked: boolean; onChange(to: boolean): void }) {
  return (
    <label class="checkbox-label">
      <input type="checkbox" checked={checked} onChange={() => onChange(!checked)} />
      {label}
    </label>
  );
}

function Systems({ settings, onChange }: Props) {
  const name = useId();
  return (
    <fieldset>
      <legend>{t.tournamentForm.system}</legend>
      <div class={classes(radioChipsStyles.chips, styles.systems)}>
        {SYSTEMS.map((system) => (
          <label key={system}>
            <input
              type="radio"
              name={name}
              checked={system === settings.system}
              onChange={() => onChange({ system })}
            />
            <span>
              <b>{t.tournament.systems[system]}</b> <small>{t.tournamentForm.systemHints[system]}</small>
            </span>
          </label>
        ))}
      </div>
    </fieldset>
  );
}

function Length({ settings, onChange, players, roundsStarted }: FieldProps) {
  const toMeetAll = roundsToMeetAll(players);
  if (settings.system === 'all_play_all') {
    return (
      <div>
        <Checkbox
          label={t.tournamentForm.isDouble}
          checked={settings.is_double}
          onChange={(is_double) => onChange({ is_double })}
        />
        {players > 1 && <p class="muted">{t.tournamentForm.takesRounds(toMeetAll * (settings.is_double ? 2 : 1))}</p>}
      </div>
    );
  }
  if (settings.system !== 'swiss') return null;
  return (
    <div class={styles.rounds}>
      <label class="field">
        <span>{t.tournamentForm.rounds}</span>
        <input
          type="number"
          inputMode="numeric"
          required
          min={Math.max(roundsStarted, 1)}
          value={settings.rounds ?? ''}
          onInput={({ currentTarget: { value } }) => onChange({ rounds: value ? Number(value) : null })}
        />
      </label>
      <div role="status">
        {players > 1 && (settings.rounds ?? 0) > toMeetAll && (
          <p class="caution">{t.tournamentForm.tooManyRounds(players, toMeetAll)}</p>
        )}
      </div>
    </div>
  );
}

function Clock({ settings: { clock }, onChange }: Props) {
  const isCustom = useSignal(false);
  const presets = Object.entries(CLOCKS);
  const preset = presets.find(([, time]) => time.initial === clock?.initial && time.increment === clock.increment)?.[0];
  const chosen = clock ? (!isCustom.value && preset) || 'custom' : 'none';
  const labels: Record<string, string> = {
    ...Object.fromEntries(presets.map(([key, time]) => [key, describeTime(time)])),
    custom: t.setup.custom,
    none: t.setup.noClock,
  };
  function choose(key: string): void {
    isCustom.value = key === 'custom';
    onChange({ clock: isCustom.value ? (clock ?? DEFAULT_CUSTOM_CLOCK) : (CLOCKS[key] ?? null) });
  }
  function type(time: TimeControl): void {
    isCustom.value = true;
    onChange({ clock: time });
  }
  return (
    <RadioChips legend={t.setup.clock} labels={labels} value={chosen} onChange={choose}>
      {clock && chosen === 'custom' && <TimeFields legend={undefined} time={clock} onChange={type} />}
    </RadioChips>
  );
}

function Position({ settings: { fen }, onChange }: Props) {
  const { usual, fen: custom } = t.setup.startChoices;
  return (
    <RadioChips
      class={styles.pair}
      legend={t.setup.start}
      labels={{ usual, custom }}
      value={fen === null ? 'usual' : 'custom'}
      onChange={(start) => onChange({ fen: start === 'usual' ? null : '' })}
    >
      {fen !== null && <FenField fen={fen} onChange={(text) => onChange({ fen: text })} />}
    </RadioChips>
  );
}

function Tiebreaks({ settings, onChange }: Props) {
  const { tiebreaks } = toSend(settings);
  const unused = tiebreaksFor(settings.system).filter((code) => !tiebreaks.includes(code));
  const places = unused.length ? [...tiebreaks, ''] : tiebreaks;
  const named = (code: string) => [code, `${describeTiebreak(code).name} (${code})`] as const;
  return (
    <fieldset>
      <legend>{t.tournamentForm.tiebreaks}</legend>
      {places.map((chosen, place) => (
        <SelectField
          key={place}
          label={t.tournamentForm.tiebreak(place + 1)}
          choices={[
            ['', place ? t.tournamentForm.noMoreTiebreaks : t.tournamentForm.usualTiebreaks],
            ...tiebreaksFor(settings.system)
              .filter((code) => !tiebreaks.slice(0, place).includes(code))
              .map(named),
          ]}
          value={chosen}
          onChange={(code) => {
            const later = code ? [code, ...tiebreaks.slice(place + 1).filter((other) => other !== code)] : [];
            onChange({ tiebreaks: [...tiebreaks.slice(0, place), ...later] });
          }}
        />
      ))}
    </fieldset>
  );
}

function AgeGroups({ settings: { age_groups: chosen }, onChange, members }: Props & { members: Member[] }) {
  const ageless = members.filter(({ is_coach, birth_year }) => !is_coach && birth_year === null).length;
  const toggled = (age: number) =>
    chosen.includes(age) ? chosen.filter((other) => other !== age) : [...chosen, age].sort((a, b) => a - b);
  return (
    <fieldset>
      <legend>{t.tournamentForm.ageGroups}</legend>
      <div class={classes(radioChipsStyles.chips, styles.ages)}>
        {AGES.map((age) => (
          <label key={age}>
            <input
              type="checkbox"
              checked={chosen.includes(age)}
              onChange={() => onChange({ age_groups: toggled(age) })}
            />
            <span>{t.tournament.ageGroup(age)}</span>
          </label>
        ))}
      </div>
      <p class={styles.hint}>{t.tournamentForm.ageGroupsHint}</p>
      {chosen.length > 0 && ageless > 0 && <p class="caution">{t.tournamentForm.withoutBirthYear(ageless)}</p>}
    </fieldset>
  );
}

export function SettingsFields({ members, ...props }: FieldProps & { members: Member[] }) {
  const { settings, onChange, roundsStarted } = props;
  const form = t.tournamentForm;
  const { small_game } = settings;
  return (
    <div class={classes(setupStyles.options, styles.fields)}>
      <label class="field">
        <span>{form.name}</span>
        <input
          required
          autocomplete="off"
          value={settings.name}
          onInput={(event) => onChange({ name: event.currentTarget.value })}
        />
      </label>
      {roundsStarted === 0 && <Systems {...props} />}
      <Length {...props} />
      <SelectField
        label={t.smallGames.game}
        choices={[['', t.smallGames.chess], ...Object.entries(t.smallGames.names)]}
        value={small_game ?? ''}
        onChange={(game) => onChange({ small_game: (game as SmallGame) || undefined })}
      />
      {small_game && <p class="muted">{t.smallGames.rules[small_game]}</p>}
      <Clock {...props} />
      <RadioChips
        legend={form.mode}
        labels={t.tournament.modes}
        value={settings.mode}
        onChange={(mode) => onChange({ mode })}
      />
      <details class={styles.more}>
        <summary>{form.moreOptions}</summary>
        <div class={styles.fields}>
          {!small_game && <Position {...props} />}
          <fieldset class={styles.help}>
            <legend>{form.help}</legend>
            <Checkbox
              label={form.takebacks}
              checked={settings.takebacks}
              onChange={(takebacks) => onChange({ takebacks })}
            />
            {!small_game && (
              <Checkbox label={form.hints} checked={settings.hints} onChange={(hints) => onChange({ hints })} />
            )}
          </fieldset>
          {settings.system !== 'ladder' && (
            <SelectField
              label={form.byeBot}
              choices={[
                ['', form.sitsOut],
                ...LEVEL_ANIMALS.map(
                  (animal, level) => [String(level), form.playsLevel(level, t.animals[animal])] as const,
                ),
              ]}
              value={String(settings.bye_bot ?? '')}
              onChange={(level) => onChange({ bye_bot: level ? Number(level) : null })}
            />
          )}
          <Tiebreaks {...props} />
          <AgeGroups {...props} members={members} />
        </div>
      </details>
    </div>
  );
}
