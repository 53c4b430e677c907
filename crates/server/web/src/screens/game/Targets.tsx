// A small game's targets without words: marks on the board, and each side's progress in its bar.

import { Flag, Target } from 'lucide-preact';
import { boardAfter, COLORS, otherColor } from '../../api/game';
import type { Color, Targets } from '../../api/protocol';
import { PieceIcon } from '../../board/PieceIcon';
import { parsePieces, rowsFacing } from '../../board/squares';
import { t } from '../../i18n';
import { joinSentences } from '../../i18n/sentences';
import { classes } from '../../ui/classes';
import type { GameController } from './controller';
import { capturesBy, STEPS_TO_FAR_SIDE, stepsTaken } from './progress';
import styles from './Targets.module.css';

const FAR_RANK: Record<Color, string> = { white: '8', black: '1' };

interface Props {
  controller: GameController;
  targets: Targets;
}

/** Flags on the far side, or a ring round each king. */
export function TargetMarks({ controller: { state, view }, targets }: Props) {
  const pieces = parsePieces(boardAfter(state.game.value, view.shownPlies.value).fen);
  return (
    <div class={styles.marks} aria-hidden="true">
      {rowsFacing(view.facing.value)
        .flat()
        .map((square) => {
          const runner = COLORS.find((color) => targets[color].type === 'far_side' && FAR_RANK[color] === square[1]);
          const piece = pieces.get(square);
          const isHunted = piece?.role === 'king' && targets[otherColor(piece.color)].type === 'check';
          return (
            <span key={square} class={classes(isHunted && styles.hunted)}>
              {runner && <Flag class={styles[runner]} />}
            </span>
          );
        })}
    </div>
  );
}

export function TargetProgress({ controller: { state, view }, targets, color }: Props & { color: Color }) {
  const [game, plies, target] = [state.game.value, view.shownPlies.value, targets[color]];
  const text = t.smallGames;
  const picture = (progress?: string) => ({
    class: styles.progress,
    role: 'img' as const,
    'aria-label': joinSentences(text.target(target), progress),
    title: text.target(target),
  });
  if (target.type === 'check') {
    return (
      <span {...picture()}>
        <Target />
        <PieceIcon class={styles.piece} color={otherColor(color)} role="king" />
      </span>
    );
  }
  if (target.type === 'captures') {
    const taken = capturesBy(game, plies, color);
    return (
      <span {...picture(text.captured(taken.length, target.count))}>
        {Array.from({ length: target.count }, (_, index) => (
          <PieceIcon
            key={index}
            class={classes(styles.piece, !taken[index] && styles.missing)}
            color={otherColor(color)}
            role={taken[index] ?? 'pawn'}
          />
        ))}
      </span>
    );
  }
  const steps = stepsTaken(game, plies, color);
  return (
    <span {...picture(text.stepsLeft(STEPS_TO_FAR_SIDE - steps))}>
      {Array.from({ length: STEPS_TO_FAR_SIDE + 1 }, (_, step) =>
        step === steps ? (
          <PieceIcon key={step} class={styles.piece} color={color} role="pawn" />
        ) : (
          step < STEPS_TO_FAR_SIDE && <i key={step} class={classes(step < steps && styles.passed)} />
        ),
      )}
      <Flag class={styles[color]} />
    </span>
  );
}
