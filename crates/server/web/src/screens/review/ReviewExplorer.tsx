// The explorer in a review. A move that leaves the game goes on to the analysis board.

import { fetchPosition } from '../../api/http';
import type { Ply } from '../../api/protocol';
import { ExplorerFold } from '../../features/explorer/ExplorerFold';
import { Refusal } from '../../ui/Refusal';
import { useAction } from '../../ui/use-action';
import type { ReviewController } from './controller';

interface Props {
  controller: ReviewController;
  onAnalyse(path: readonly Ply[]): void;
}

export function ReviewExplorer({ controller, onAnalyse }: Props) {
  const { run, error } = useAction();
  const { start, chess960, plies } = controller.game.value;
  const path = controller.path.value;
  const line = { fen: start.fen, chess960, moves: path.map(({ uci }) => uci) };
  function play(uci: string): void {
    if (!controller.variation.value && plies[path.length]?.uci === uci) controller.step(1);
    else
      void run(
        () => fetchPosition({ ...line, move: uci }),
        (position) => onAnalyse(position.plies),
      );
  }
  return (
    <>
      <ExplorerFold line={line} fen={(path.at(-1)?.after ?? start).fen} onPlay={play} />
      <Refusal message={error.value} />
    </>
  );
}
