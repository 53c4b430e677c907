// The choice of a level or an engine, under a description of the chosen one.

import { Cpu, Medal, TrendingUp } from 'lucide-preact';
import { useId } from 'preact/hooks';
import type { BotLevel, BotList } from '../../api/protocol';
import { FOLLOWING, type Opponent, opponent } from '../../features/setup/opponent';
import { language, t } from '../../i18n';
import { Animal } from '../../pictures/Animal';
import { levelAnimal } from '../../pictures/ids';
import { hasBadge } from '../../storage/badges';
import { classes } from '../../ui/classes';
import radioChipsStyles from '../../ui/RadioChips.module.css';
import styles from './Opponents.module.css';

/** The chosen level, or the one that is nearest to the following level. Undefined for an engine. */
export function levelOf({ levels, following }: BotList, chosen: Opponent): BotLevel | undefined {
  // Halfway between two, the server takes the lower.
  const number = chosen === FOLLOWING ? Math.ceil(following.level - 0.5) : chosen;
  return levels.find(({ level }) => level === number);
}

interface Props {
  list: BotList;
  chosen: Opponent;
  /** Whether the game's set-up keeps it from moving the following level. */
  isUneven: boolean;
}

function describe({ list, chosen, isUneven }: Props): { name: string; strength: string; description: string } {
  const text = t.computer;
  const level = levelOf(list, chosen);
  if (level && chosen === FOLLOWING) {
    const place = list.following.level.toLocaleString(language);
    const description = isUneven ? text.following.uneven(place) : text.following.description;
    return { name: text.following.name, strength: text.following.standsAt(place, level.name), description };
  }
  if (level) return { ...level, strength: text.strength(level.level, level.rating) };
  return { name: String(chosen), strength: text.hostsEngine, description: text.hostsEngineHint };
}

function Portrait({ level }: { level: BotLevel | undefined }) {
  if (level) return <Animal class={styles.portrait} id={levelAnimal(level.level)} mood="happy" />;
  return (
    <span class={classes(styles.portrait, styles.engine)}>
      <Cpu />
    </span>
  );
}

function levelLabel(level: number, name: string): string {
  const label = t.computer.levelLabel(level, name);
  return hasBadge(level) ? t.computer.beaten(label) : label;
}

export function Opponents({ list, chosen, isUneven }: Props) {
  const groupName = useId();
  const descriptionId = useId();
  const profile = describe({ list, chosen, isUneven });
  const chip = (value: Opponent, name: string) => (
    <label key={`${typeof value} ${value}`}>
      <input
        type="radio"
        name={groupName}
        checked={value === chosen}
        aria-label={typeof value === 'number' ? levelLabel(value, name) : name}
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
            {hasBadge(value) && <Medal class={styles.beaten} />}
          </>
        )}
        {value === FOLLOWING && <TrendingUp />}
        {name}
      </span>
    </label>
  );
  return (
    <fieldset class={styles.opponents}>
      <legend class="visually-hidden">{t.computer.opponent}</legend>
      <div class={styles.profile}>
        <Portrait level={levelOf(list, chosen)} />
        <div>
          <h2>{profile.name}</h2>
          <div id={descriptionId}>
            <p class="muted">{profile.strength}</p>
            <p>{profile.description}</p>
          </div>
        </div>
      </div>
      <div class={classes(radioChipsStyles.chips, styles.levels)}>
        {list.levels.map(({ level, name }) => chip(level, name))}
      </div>
      <div class={classes(radioChipsStyles.chips, styles.following)}>
        {chip(FOLLOWING, t.computer.following.choice)}
      </div>
      {list.engines.length > 0 && (
        <div class={classes(radioChipsStyles.chips, styles.engines)}>
          {list.engines.map((name) => chip(name, name))}
        </div>
      )}
    </fieldset>
  );
}
