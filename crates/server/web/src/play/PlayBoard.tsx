// A board on which the user can move: `Board`, connected to a `MoveController`, with the promotion chooser.

import { useLayoutEffect, useMemo } from 'preact/hooks';
import { Board, type BoardProps } from '../board/Board';
import { PromotionChooser } from '../board/PromotionChooser';
import type { MoveController } from './move-controller';

interface Props<Result> extends Omit<BoardProps, 'onMove' | 'onRefused'> {
  moves: MoveController<Result>;
}

export function PlayBoard<Result>({ moves, boardState, ...boardProps }: Props<Result>) {
  const promotion = moves.promotion.value;
  // The pawn stays on the last rank while the user chooses.
  const shownState = useMemo(
    () => (promotion ? { ...boardState, isMovePending: true } : boardState),
    [boardState, promotion],
  );
  // The choice is cancelled when the position changes, the turn ends or the board is removed.
  useLayoutEffect(() => () => moves.cancelPromotion(), [moves, boardState.fen, boardState.movableColor]);
  return (
    <>
      <Board
        {...boardProps}
        boardState={shownState}
        onMove={(from, to, isPremove) =>
          moves.drop({ from, to, isPremove, isPromotion: boardState.promotes(from, to) })
        }
        onRefused={(from, to) => moves.explain(from, to)}
      />
      {promotion && (
        <PromotionChooser
          square={promotion.to}
          color={boardState.turn}
          facing={boardState.facing}
          onChoose={(letter) => (letter ? moves.promote(letter) : moves.cancelPromotion())}
        />
      )}
    </>
  );
}
