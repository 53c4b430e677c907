// The fields of a filter for games, which the explorer and the library's search share.

import type { Color, GameFilter } from '../../api/protocol';
import { t } from '../../i18n';

export interface FilterProps {
  filter: GameFilter;
  onChange(change: GameFilter): void;
}

interface TextProps extends FilterProps {
  name: 'player' | 'opponent' | 'event' | 'since' | 'until' | 'opening' | 'fen' | 'material';
  label: string;
  example?: string;
}

export function TextFilter({ name, label, example, filter, onChange }: TextProps) {
  return (
    <label class="field">
      <span>{label}</span>
      <input
        value={filter[name] ?? ''}
        placeholder={example}
        maxLength={200}
        autocomplete="off"
        autocapitalize="off"
        spellcheck={false}
        onInput={(event) => onChange({ [name]: event.currentTarget.value })}
      />
    </label>
  );
}

interface ChoiceProps {
  label: string;
  value: string | undefined;
  /** Each as its value and its text. The value of "any" is empty. */
  choices: [string, string][];
  onChoose(value: string | undefined): void;
}

export function Choice({ label, value = '', choices, onChoose }: ChoiceProps) {
  return (
    <label class="field">
      <span>{label}</span>
      <select value={value} onChange={(event) => onChoose(event.currentTarget.value || undefined)}>
        {choices.map(([choice, text]) => (
          <option key={choice} value={choice}>
            {text}
          </option>
        ))}
      </select>
    </label>
  );
}

export function PlayerFilters(props: FilterProps) {
  const { filter, onChange } = props;
  return (
    <>
      <TextFilter name="player" label={t.filters.player} {...props} />
      <Choice
        label={filter.player?.trim() ? t.filters.color : t.filters.myColor}
        value={filter.color}
        choices={[['', t.filters.anyColor], ...Object.entries(t.colors)]}
        onChoose={(color) => onChange({ color: color as Color | undefined })}
      />
    </>
  );
}

function RatingFilter({ name, filter, onChange }: FilterProps & { name: 'min_rating' | 'max_rating' }) {
  return (
    <label class="field">
      <span>{t.filters[name]}</span>
      <input
        value={filter[name] ?? ''}
        inputMode="numeric"
        maxLength={4}
        autocomplete="off"
        onInput={({ currentTarget }) => {
          currentTarget.value = currentTarget.value.replace(/\D/g, '');
          onChange({ [name]: Number(currentTarget.value) || undefined });
        }}
      />
    </label>
  );
}

export function DateAndRatingFilters(props: FilterProps) {
  return (
    <>
      <TextFilter name="since" label={t.filters.since} example={t.filters.dateExample} {...props} />
      <TextFilter name="until" label={t.filters.until} example={t.filters.dateExample} {...props} />
      <RatingFilter name="min_rating" {...props} />
      <RatingFilter name="max_rating" {...props} />
    </>
  );
}
