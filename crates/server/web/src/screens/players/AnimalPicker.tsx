// Radio buttons that look like animals.

import { useId } from 'preact/hooks';
import { t } from '../../i18n';
import { Animal } from '../../pictures/Animal';
import { displayName } from '../../player/name';
import styles from './pickers.module.css';

interface Props {
  animals: readonly string[];
  value: string | undefined;
  onChange(animal: string): void;
}

export function AnimalPicker({ animals, value, onChange }: Props) {
  const group = useId();
  return (
    <fieldset class={styles.animals}>
      <legend>{t.profile.animal}</legend>
      <div>
        {animals.map((animal) => {
          const name = displayName({ name: null, animal });
          return (
            <label key={animal} title={name}>
              <input
                type="radio"
                name={group}
                aria-label={name}
                checked={animal === value}
                onChange={() => onChange(animal)}
              />
              <Animal id={animal} mood={animal === value ? 'happy' : 'calm'} size={52} />
            </label>
          );
        })}
      </div>
    </fieldset>
  );
}
