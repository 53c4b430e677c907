// A diagram on the sheet of rules. Its squares and marks are plain SVG shapes, since print drivers drop CSS gradients.

import type { Square } from '../../api/protocol';
import { Diagram } from '../../board/Diagram';
import { DARK_SQUARES_PATH } from '../../board/dark-squares';
import { FILES, parsePieces, uciSquares } from '../../board/squares';
import { classes } from '../../ui/classes';
import styles from './RuleDiagram.module.css';

/** The server's tests check each diagram against the rules. Moves are in UCI. */
export interface DiagramSpec {
  /** A king that the rule is not about may be left out. */
  fen: string;
  /** For a piece's square, all the squares that it can go to, separated by spaces. */
  dots?: Record<string, string>;
  arrows?: string[];
  /** The other side's previous move, drawn dashed. */
  last?: string;
}

/** A square's centre, measured in squares from the top left corner. */
const squareCentre = (square: string) => ({ x: FILES.indexOf(square.charAt(0)) + 0.5, y: 8.5 - Number(square[1]) });

/** A move's length in squares, and the transform that lays the x axis along it. */
function moveAxis(move: string): { length: number; transform: string } {
  const [from, to] = uciSquares(move);
  const start = squareCentre(from);
  const end = squareCentre(to);
  const across = end.x - start.x;
  const down = end.y - start.y;
  const degrees = (Math.atan2(down, across) * 180) / Math.PI;
  return { length: Math.hypot(across, down), transform: `translate(${start.x} ${start.y}) rotate(${degrees})` };
}

/** An arrowhead that points along the x axis, with its tip at the origin. */
const ARROWHEAD = 'M0 0l-0.45 -0.26v0.52z';

/** The arrow stops short of the piece at either end. */
function Arrow({ move, isCapture }: { move: string; isCapture: boolean }) {
  const { length, transform } = moveAxis(move);
  const tip = length + (isCapture ? -0.42 : 0.2);
  return (
    <g transform={transform}>
      <path class={styles.stroke} d={`M0.45 0H${tip - 0.4}`} />
      <path d={ARROWHEAD} transform={`translate(${tip} 0)`} />
    </g>
  );
}

/** The arrow curves, so that the squares crossed stay free for the reply's arrow. */
function LastMove({ move }: { move: string }) {
  const { length, transform } = moveAxis(move);
  return (
    <g transform={transform}>
      <path class={classes(styles.stroke, styles.dashed)} d={`M0 0Q0.4 1.4 ${length - 0.5} 0.65`} />
      <path d={ARROWHEAD} transform={`translate(${length - 0.12} 0.39) rotate(-34)`} />
    </g>
  );
}

export function RuleDiagram({ fen, dots = {}, arrows = [], last }: DiagramSpec) {
  const pieces = parsePieces(fen);
  const isOccupied = (square: string) => pieces.has(square as Square);
  const targets = Object.values(dots).flatMap((squares) => squares.split(' '));
  return (
    <span class={styles.ruleDiagram}>
      <svg viewBox="0 0 8 8" aria-hidden="true">
        <path class={styles.darkSquares} d={DARK_SQUARES_PATH} />
      </svg>
      <Diagram class={styles.diagram} fen={fen} />
      <svg viewBox="0 0 8 8" aria-hidden="true">
        {targets.map((square) => {
          const { x, y } = squareCentre(square);
          const isCapture = isOccupied(square);
          return (
            <circle
              key={square}
              class={isCapture ? styles.stroke : undefined}
              cx={x}
              cy={y}
              r={isCapture ? 0.56 : 0.19}
            />
          );
        })}
        {arrows.map((move) => (
          <Arrow key={move} move={move} isCapture={isOccupied(uciSquares(move)[1])} />
        ))}
        {last && <LastMove move={last} />}
      </svg>
    </span>
  );
}
