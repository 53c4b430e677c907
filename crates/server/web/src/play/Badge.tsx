// The badge for beating a level of the computer: its animal, as a medal. One that is still to be won is grey.

import { Animal } from '../pictures/Animal';
import { levelAnimal } from '../pictures/ids';
import { classes } from '../ui/classes';
import styles from './Badge.module.css';

export function Badge({ level, isWon = true, size }: { level: number; isWon?: boolean; size: number }) {
  return (
    <span class={classes(styles.badge, isWon && styles.won)} style={{ fontSize: `${size}px` }}>
      <Animal id={levelAnimal(level)} mood={isWon ? 'happy' : 'calm'} size={size} />
    </span>
  );
}
