// The row under an exercise: the line that refutes a wrong move while there is one, and otherwise a note.

import type { ComponentChildren } from 'preact';
import type { Ply } from '../../api/protocol';
import { t } from '../../i18n';
import { classes } from '../../ui/classes';
import { LineOfPlay } from '../LineOfPlay';
import styles from './Exercise.module.css';

interface Props {
  refutation?: { plies: readonly Ply[]; current: number; onChoose(count: number): void };
  children?: ComponentChildren;
}

export function ExerciseFooter({ refutation, children }: Props) {
  return refutation && refutation.plies.length > 1 ? (
    <div class={styles.refutation}>
      <LineOfPlay label={t.learn.why} {...refutation} />
    </div>
  ) : (
    <p class={classes('muted', styles.steps, styles.note)}>{children}</p>
  );
}
