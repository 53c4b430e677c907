// The choice of a level or an engine, under a description of the chosen one.

import { Cpu } from 'lucide-preact';
import { useId } from 'preact/hooks';
import type { BotList } from '../../api/protocol';
import { type Opponent, opponent } from '../../features/setup/opponent';
import { t } from '../../i18n';
import { Animal } from '../../pictures/Animal';
import { levelAnimal } from '../../pictures/ids';
import { classes } from '../../ui/classes';
import radioChipsStyles from '../../ui/RadioChips.module.css';
import styles from './Opponents.module.css';

function Portrait({ chosen }: { chosen: Opponent }) {
  if (typeof chosen === 'number') return <Animal class={styles.portrait} id={levelAnimal(chosen)} mood="happy" />;
  return (
    <span class={classes(styles.portrait, styles.engine)}>
      <Cpu />
    </span>
  );
}

export function Opponents({ list, chosen }: { list: BotList; chosen: Opponent }) {
  const groupName = useId();
  const descriptionId = useId();
  const level = list.levels.find(({ level }) => level === chosen);
  const chip = (value: Opponent, name: string) => (
    <label key={value}>
      <input
        type="radio"
        name={groupName}
        checked={value === chosen}
        aria-label={typeof value === 'number' ? t.computer.levelLabel(value, name) : name}
        aria-describedby={value === chosen ? descriptionId : undefined}
        onChange={() => {
          opponent.value = value;
        }}
      />
      <span aria-hidden="true">
        {typeof value === 'number' && (
          <>
            <Animal id={levelAnimal(value)} size={36} />
            <b>{value}</b>
          </>
        )}
        {name}
      </span>
    </label>
  );
  return (
    <fieldset class={styles.opponents}>
      <legend class="visually-hidden">{t.computer.opponent}</legend>
      <div class={styles.profile}>
        <Portrait chosen={chosen} />
        <div>
          <h2>{level?.name ?? chosen}</h2>
          <div id={descriptionId}>
            <p class="muted">{level ? t.computer.strength(level.level, level.rating) : t.computer.hostsEngine}</p>
            <p>{level?.description ?? t.computer.hostsEngineHint}</p>
          </div>
        </div>
      </div>
      <div class={classes(radioChipsStyles.chips, styles.levels)}>
        {list.levels.map(({ level, name }) => chip(level, name))}
      </div>
      {list.engines.length > 0 && (
        <div class={classes(radioChipsStyles.chips, styles.engines)}>
          {list.engines.map((name) => chip(name, name))}
        </div>
      )}
    </fieldset>
  );
}
