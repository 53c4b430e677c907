// The dialog for starting a game from a position on the board.

import { useSignal } from '@preact/signals';
import { useEffect } from 'preact/hooks';
import { previewPosition } from '../../api/http';
import type { Board, Color } from '../../api/protocol';
import { Diagram } from '../../board/Diagram';
import { ClockOptions } from '../../features/setup/ClockOptions';
import { StartButtons } from '../../features/setup/Options';
import { StartError } from '../../features/setup/StartError';
import { updateSetup, useStartGame } from '../../features/setup/setup';
import setupStyles from '../../features/setup/setup.module.css';
import { t } from '../../i18n';
import { routes } from '../../routing/routes';
import { classes } from '../../ui/classes';
import { Dialog } from '../../ui/Dialog';
import { RadioChips } from '../../ui/RadioChips';
import styles from './PlayOn.module.css';

interface Props {
  board: Board;
  chess960: boolean;
  facing: Color;
  onClose(): void;
}

export function PlayOn({ board, chess960, facing, onClose }: Props) {
  const color = useSignal(board.turn);
  const isOver = useSignal(false);
  const { start, error } = useStartGame(() => ({ fen: board.fen, chess960, color: color.value }));
  useEffect(() => {
    void previewPosition(board.fen, chess960).then((answer) => {
      isOver.value = answer.ok && answer.value.status !== 'ongoing';
    });
  }, [board, chess960, isOver]);

  return (
    <Dialog title={t.pgn.playOn} onClose={onClose}>
      <p class={setupStyles.fenPreview} role="status">
        <Diagram class={setupStyles.diagram} fen={board.fen} facing={facing} />
        {isOver.value ? t.setup.alreadyOver : t.setup.toMove(board.turn)}
      </p>
      {!isOver.value && (
        <div class={classes(setupStyles.options, styles.playOn)}>
          <RadioChips
            legend={t.pgn.side}
            labels={t.colors}
            value={color.value}
            onChange={(chosen) => {
              color.value = chosen;
            }}
          />
          <ClockOptions />
          <StartButtons onStart={start} />
          <a
            class="button"
            href={routes.computer.link()}
            onClick={() => updateSetup({ start: 'fen', fen: board.fen, color: color.value })}
          >
            {t.titles.computer}
          </a>
          {error.value && <StartError message={error.value} />}
        </div>
      )}
    </Dialog>
  );
}
