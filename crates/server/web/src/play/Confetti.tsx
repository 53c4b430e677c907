// One burst of confetti from the middle of the nearest positioned ancestor. With reduced motion, there is none.

import styles from './Confetti.module.css';

const COUNT = 36;
/** The golden angle, which spreads any number of bits evenly. */
const TURN_DEGREES = 137.5;

export function Confetti() {
  return (
    <span class={styles.confetti} aria-hidden="true">
      {Array.from({ length: COUNT }, (_, index) => (
        <i key={index} style={{ '--turn': index * TURN_DEGREES, '--reach': 0.4 + (0.6 * index) / COUNT }} />
      ))}
    </span>
  );
}
