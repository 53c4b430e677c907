// A small game's picture, for a child who cannot read its name.

import { Flag } from 'lucide-preact';
import type { SmallGame } from '../../api/protocol';
import { PieceIcon } from '../../board/PieceIcon';
import { parsePieces } from '../../board/squares';
import { classes } from '../../ui/classes';
import { GAMES } from './games';
import styles from './Scene.module.css';

/** How far from the centres of its two squares the arrow stays. */
const ARROW_GAP = 0.5;

function Occupant({ letter }: { letter: string }) {
  if (letter === 'F') return <Flag />;
  const [piece] = letter === '.' ? [] : parsePieces(letter).values();
  return piece ? <PieceIcon {...piece} /> : null;
}

function Arrow({ game }: { game: SmallGame }) {
  const [x, y, toX, toY] = GAMES[game].arrow;
  const length = Math.hypot(toX - x, toY - y) - 2 * ARROW_GAP;
  const degrees = (Math.atan2(toY - y, toX - x) * 180) / Math.PI;
  return (
    <svg class={styles.arrow} viewBox="-.5 -.5 4 4" aria-hidden="true">
      <path
        d={`M${ARROW_GAP} 0h${length}m-.25-.25l.25.25-.25.25`}
        transform={`translate(${x} ${y}) rotate(${degrees})`}
      />
    </svg>
  );
}

export function Scene({ game }: { game: SmallGame }) {
  return (
    <div class={styles.scene} aria-hidden="true">
      {[...GAMES[game].rows.join('')].map((letter, index) => (
        <div key={index} class={classes(letter === 'k' && styles.checked)}>
          <Occupant letter={letter} />
        </div>
      ))}
      <Arrow game={game} />
      {game === 'capture_five' && <b class={styles.count}>5</b>}
    </div>
  );
}
