// A small board that is only a picture.

import type { Color } from '../api/protocol';
import { classes } from '../ui/classes';
import styles from './Diagram.module.css';
import { PieceIcon } from './PieceIcon';
import { parsePieces, rowsFacing } from './squares';

export function Diagram({ fen, facing = 'white', class: extra }: { fen: string; facing?: Color; class?: string }) {
  const pieces = parsePieces(fen);
  return (
    <span class={classes(styles.diagram, extra)} aria-hidden="true">
      {rowsFacing(facing)
        .flat()
        .map((square) => {
          const piece = pieces.get(square);
          return <span key={square}>{piece && <PieceIcon {...piece} />}</span>;
        })}
    </span>
  );
}
