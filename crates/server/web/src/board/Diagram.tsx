import type { Color } from '../api/protocol';
import { PieceIcon } from './PieceIcon';
import { parsePieces, rowsFacing } from './squares';

/** A small board that is only a picture. */
export function Diagram({ fen, facing = 'white' }: { fen: string; facing?: Color }) {
  const pieces = parsePieces(fen);
  return (
    <span class="diagram" aria-hidden="true">
      {rowsFacing(facing)
        .flat()
        .map((square) => {
          const piece = pieces.get(square);
          return <span key={square}>{piece && <PieceIcon {...piece} />}</span>;
        })}
    </span>
  );
}
