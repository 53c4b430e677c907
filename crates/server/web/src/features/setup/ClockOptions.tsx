// The choice of a time control: none, a preset, custom times or days for each move.

import { useSignal } from '@preact/signals';
import type { TimeControl } from '../../api/protocol';
import { t } from '../../i18n';
import { RadioChips } from '../../ui/RadioChips';
import styles from './setup.module.css';
import { useSetup } from './setup-context';
import { describeTime } from './time-control';

const PRESETS: Record<string, TimeControl> = {
  bullet: { initial: 60, increment: 0 },
  shortBlitz: { initial: 180, increment: 0 },
  blitz: { initial: 180, increment: 2 },
  longBlitz: { initial: 300, increment: 3 },
  rapid: { initial: 600, increment: 0 },
  longRapid: { initial: 900, increment: 10 },
  slow: { initial: 1800, increment: 0 },
};
const DEFAULT_CUSTOM_TIME: TimeControl = { initial: 1200, increment: 0 };
const DEFAULT_DAYS = 3;
const DAYS = Array.from({ length: 14 }, (_, index) => index + 1);

interface TimeFieldsProps {
  legend: string | undefined;
  time: TimeControl;
  onChange(time: TimeControl): void;
}

type Fields = Record<'minutes' | 'seconds' | 'increment', string>;

const toFields = ({ initial, increment }: TimeControl): Fields => ({
  minutes: String(Math.floor(initial / 60)),
  seconds: String(initial % 60),
  increment: String(increment),
});

const toTimeControl = ({ minutes, seconds, increment }: Fields): TimeControl => ({
  initial: Math.round(Number(minutes) * 60 + Number(seconds)),
  increment: Number(increment),
});

export function TimeFields({ legend, time, onChange }: TimeFieldsProps) {
  // The text is kept as typed, so that a field can be empty during editing. A change from another tab overrides it.
  const typed = useSignal(toFields(time));
  const { initial, increment } = toTimeControl(typed.value);
  const fields = initial === time.initial && increment === time.increment ? typed.value : toFields(time);

  function onInput(part: keyof Fields, text: string): void {
    typed.value = { ...fields, [part]: text };
    onChange(toTimeControl(typed.value));
  }

  return (
    <fieldset class={styles.timeFields}>
      {legend && <legend>{legend}</legend>}
      {(['minutes', 'seconds', 'increment'] as const).map((part) => (
        <label key={part} class="field">
          <span>{t.setup[part]}</span>
          <input
            type="number"
            inputMode="numeric"
            min={0}
            value={fields[part]}
            onInput={(event) => onInput(part, event.currentTarget.value)}
          />
        </label>
      ))}
    </fieldset>
  );
}

function DaysField({ days }: { days: number }) {
  const { updateSetup } = useSetup();
  return (
    <label class="field">
      <span>{t.setup.timeForMove}</span>
      <select value={days} onChange={(event) => updateSetup({ days: Number(event.currentTarget.value) })}>
        {DAYS.map((choice) => (
          <option key={choice} value={choice}>
            {t.setup.daysPerMove(choice)}
          </option>
        ))}
      </select>
    </label>
  );
}

export function ClockOptions({ offersDays = true }: { offersDays?: boolean }) {
  const { setup, updateSetup } = useSetup();
  const { clock, guestClock } = setup.value;
  const days = offersDays ? setup.value.days : undefined;
  const presets = Object.entries(PRESETS);
  const labels: Record<string, string> = {
    none: t.setup.noClock,
    ...Object.fromEntries(presets.map(([key, time]) => [key, describeTime(time)])),
    custom: t.setup.custom,
    ...(offersDays && { days: t.setup.overDays }),
  };
  const preset = presets.find(([, time]) => time.initial === clock?.initial && time.increment === clock.increment)?.[0];
  // An earlier game's clock need not be one of the presets.
  const isCustomClock = setup.value.isCustomClock || (clock !== null && !preset);

  function choose(key: string): void {
    const isCustom = key === 'custom';
    updateSetup({
      isCustomClock: isCustom,
      guestClock: null,
      days: key === 'days' ? DEFAULT_DAYS : undefined,
      clock: isCustom ? (clock ?? DEFAULT_CUSTOM_TIME) : (PRESETS[key] ?? null),
    });
  }

  return (
    <RadioChips
      class={styles.clocks}
      legend={t.setup.clock}
      labels={labels}
      value={isCustomClock ? 'custom' : (preset ?? (days ? 'days' : 'none'))}
      onChange={choose}
    >
      {days && <DaysField days={days} />}
      {isCustomClock && clock && (
        <>
          <TimeFields
            legend={guestClock ? t.setup.timeOf.host : undefined}
            time={clock}
            onChange={(time) => updateSetup({ clock: time, isCustomClock: true })}
          />
          {guestClock && (
            <TimeFields
              legend={t.setup.timeOf.guest}
              time={guestClock}
              onChange={(time) => updateSetup({ guestClock: time })}
            />
          )}
          <label class="checkbox-label">
            <input
              type="checkbox"
              checked={!!guestClock}
              onChange={() => updateSetup({ guestClock: guestClock ? null : clock })}
            />
            {t.setup.differentTimes}
          </label>
        </>
      )}
    </RadioChips>
  );
}
