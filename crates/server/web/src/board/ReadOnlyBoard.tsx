import { useMemo } from 'preact/hooks';
import type { Color, Move, Board as Position, Square } from '../api/protocol';
import { Board } from './Board';
import type { Mark, Scene } from './chessground';
import { movesOf } from './squares';

const NO_MARKS: readonly Mark[] = [];

interface Props {
  board: Position;
  facing: Color;
  lastMove: Move | null | undefined;
  marks?: readonly Mark[];
  keys?: [string, string][];
  onPress?(square: Square): void;
  onRead(text: string): void;
  onKey?(key: string): boolean;
}

/** A board to look at and to read, on which nothing can be moved. */
export function StillBoard({ board, facing, lastMove, marks = NO_MARKS, ...listener }: Props) {
  const scene = useMemo<Scene>(() => {
    const still = { ...movesOf(), player: undefined, chess960: false, holdsMove: false };
    return { ...board, ...still, facing, lastMove: lastMove ? [lastMove.from, lastMove.to] : undefined };
  }, [board, facing, lastMove]);
  return <Board scene={scene} marks={marks} {...listener} />;
}
