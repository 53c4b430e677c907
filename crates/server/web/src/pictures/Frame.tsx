// The square that every picture is drawn in, and the pen that outlines it.

import type { ComponentChildren } from 'preact';
import { classes } from '../ui/classes';
import styles from './Frame.module.css';

interface Props {
  size: number;
  class?: string;
  /** Cuts the picture to a circle. */
  round?: boolean;
  children: ComponentChildren;
}

/** The origin is in the middle, so that a drawing can mirror its halves. */
export function Frame({ size, class: className, round, children }: Props) {
  return (
    <svg
      class={classes(styles.frame, round && styles.round, className)}
      width={size}
      height={size}
      viewBox="-50 -50 100 100"
      aria-hidden="true"
    >
      {children}
    </svg>
  );
}
