// Shows why a checkmate is one: each square next to the king has the piece that guards it, or a lock if it is blocked.

import { Lock } from 'lucide-preact';
import type { Color, Mate, Square } from '../api/protocol';
import { classes } from '../ui/classes';
import styles from './MateScene.module.css';
import { PieceIcon } from './PieceIcon';
import { parsePieces, squarePlace, squareStyle } from './squares';

/** `KeyboardGrid` says the same in the squares' labels. */
export function MateScene({ mate, fen, facing }: { mate: Mate; fen: string; facing: Color }) {
  const pieces = parsePieces(fen);
  function beam(from: Square, to: Square): string {
    const [start, end] = [squarePlace(from, facing), squarePlace(to, facing)];
    return `M${start.x + 0.5} ${start.y + 0.5}L${end.x + 0.5} ${end.y + 0.5}`;
  }
  return (
    <div class={styles.scene} aria-hidden="true">
      <svg class={styles.beams} viewBox="0 0 8 8" aria-hidden="true">
        <path class={styles.check} d={mate.checkers.map((checker) => beam(checker, mate.king)).join('')} />
        {mate.escapes.map(
          ({ square, guard }, order) =>
            guard && <path key={square} d={beam(guard, square)} style={{ '--order': order }} />,
        )}
      </svg>
      {mate.escapes.map(({ square, guard }, order) => {
        const piece = guard && pieces.get(guard);
        return (
          <span
            key={square}
            class={classes(styles.escape, piece ? styles.guarded : undefined, pieces.has(square) && styles.occupied)}
            style={{ ...squareStyle(square, facing), '--order': order }}
          >
            <span class={styles.token}>{piece ? <PieceIcon {...piece} /> : <Lock />}</span>
          </span>
        );
      })}
    </div>
  );
}
