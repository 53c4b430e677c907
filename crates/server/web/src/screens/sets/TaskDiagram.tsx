// A task's position, with coordinates. Its squares are plain SVG shapes, since print drivers drop CSS gradients.

import { Diagram } from '../../board/Diagram';
import { DARK_SQUARES_PATH } from '../../board/dark-squares';
import { describePosition } from '../../board/describe';
import { parsePieces, rowsFacing, squarePlace, uciSquares } from '../../board/squares';
import { t } from '../../i18n';
import { joinSentences } from '../../i18n/sentences';
import styles from './TaskDiagram.module.css';
import type { TaskView } from './task-view';

const STAR = 'M.5 .12l.11 .25 .27 .03-.2 .18 .06 .27-.24-.14-.24 .14 .06-.27-.2-.18 .27-.03z';

export function TaskDiagram({ view: { fen, facing, stars, last } }: { view: TaskView }) {
  const rows = rowsFacing(facing);
  const at = (square: (typeof stars)[number]) => {
    const { x, y } = squarePlace(square, facing);
    return `translate(${x} ${y})`;
  };
  const label = joinSentences(describePosition(parsePieces(fen)), stars.length > 0 && t.learn.starsOn(stars));
  return (
    <span class={styles.taskDiagram} role="img" aria-label={label}>
      <svg viewBox="-0.5 0 8.5 8.5" aria-hidden="true">
        <rect class={styles.light} width="8" height="8" />
        <path class={styles.dark} d={DARK_SQUARES_PATH} />
        {last &&
          uciSquares(last).map((square) => (
            <rect key={square} class={styles.last} x=".05" y=".05" width=".9" height=".9" transform={at(square)} />
          ))}
        {stars.map((square) => (
          <path key={square} class={styles.star} d={STAR} transform={at(square)} />
        ))}
        {rows.map((row, index) => (
          <g key={row[0]}>
            <text x="-0.27" y={index + 0.64}>
              {row[0]?.[1]}
            </text>
            <text x={index + 0.5} y="8.4">
              {rows[0]?.[index]?.[0]}
            </text>
          </g>
        ))}
      </svg>
      <Diagram class={styles.pieces} fen={fen} facing={facing} />
    </span>
  );
}
