// What a lesson draws over its board: the stars to collect, and the hand that shows a move or a square.

import type { Color } from '../../api/protocol';
import { PieceIcon } from '../../board/PieceIcon';
import { parsePieces, squarePlace, squareStyle } from '../../board/squares';
import { classes } from '../../ui/classes';
import styles from './BoardToys.module.css';
import type { Hint, LessonController } from './controller';
import { Hand } from './Hand';
import { Star } from './Stars';

export function BoardStars({ controller, isLively }: { controller: LessonController; isLively: boolean }) {
  const left = controller.targetSquares.value;
  return (
    <>
      {controller.starSquares.map((square) => (
        <span
          key={square}
          class={classes(styles.star, isLively && styles.lively, !left.includes(square) && styles.collected)}
          style={squareStyle(square, controller.side)}
        >
          <Star />
        </span>
      ))}
    </>
  );
}

/** Without motion, the hand rests on the target, and the ring marks the piece. */
export function BoardHand({ hint: { from, to }, fen, facing }: { hint: Hint; fen: string; facing: Color }) {
  if (!to) return null;
  const [start, end] = [squarePlace(from ?? to, facing), squarePlace(to, facing)];
  const piece = from && parsePieces(fen).get(from);
  const offset = { '--from-x': start.x - end.x, '--from-y': start.y - end.y };
  return (
    <>
      <span class={styles.ring} style={squareStyle(from ?? to, facing)} />
      <span class={classes(styles.target, from && styles.carries)} style={{ ...squareStyle(to, facing), ...offset }}>
        {piece && <PieceIcon class={styles.ghost} {...piece} />}
        <Hand />
      </span>
    </>
  );
}
