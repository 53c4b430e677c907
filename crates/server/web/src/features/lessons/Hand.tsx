// The ghost hand. Its fingertip is at the middle of the nearest positioned ancestor.

import styles from './Hand.module.css';

export function Hand() {
  return (
    <svg class={styles.hand} viewBox="-26 -4 76 80" aria-hidden="true">
      <path d="M0 0a7 7 0 0 1 7 7V26a6.5 6.5 0 0 1 13 2a6.5 6.5 0 0 1 13 3a6 6 0 0 1 12 3V50Q45 72 22 72H16Q4 72-3 62L-20 40a6.5 6.5 0 0 1 10-8L-7 37V7a7 7 0 0 1 7-7z" />
      <path d="M7 26V38M20 28V39M33 31V40" />
    </svg>
  );
}
