// Steps through a mate that was still possible when a flag fell.

import { useSignal } from '@preact/signals';
import { ChevronFirst, ChevronLast, ChevronLeft, ChevronRight, type LucideIcon } from 'lucide-preact';
import { fetchPossibleMate } from '../../api/http';
import type { Color, PossibleMate as Line } from '../../api/protocol';
import { useAnswer } from '../../api/use-answer';
import { ReadOnlyBoard } from '../../board/ReadOnlyBoard';
import { t } from '../../i18n';
import { displayName } from '../../play/status-text';
import { IconButton } from '../../ui/IconButton';
import { STEP_KEYS } from '../../ui/keys';
import { playMove } from '../../ui/sound';
import type { GameController } from './controller';
import styles from './PossibleMate.module.css';

function Stepper({ line: { start, plies }, facing }: { line: Line; facing: Color }) {
  const shown = useSignal(0);
  const boardDescription = useSignal<string | undefined>(undefined);
  const ply = plies[shown.value - 1];
  const board = ply?.after ?? start;

  function step(by: number | undefined): boolean {
    if (by === undefined) return false;
    const next = Math.min(Math.max(shown.value + by, 0), plies.length);
    if (next === shown.value + 1) playMove(plies[next - 1]);
    shown.value = next;
    boardDescription.value = undefined;
    return true;
  }
  const button = (icon: LucideIcon, label: string, by: number) => (
    <IconButton
      icon={icon}
      label={label}
      dimmed={shown.value === (by < 0 ? 0 : plies.length)}
      onClick={() => step(by)}
    />
  );
  const caption = ply
    ? t.possibleMate.step(shown.value, plies.length, ply.color, t.move(ply))
    : t.possibleMate.intro(plies.length);
  return (
    <div class={styles.possibleMate}>
      <ReadOnlyBoard
        board={board}
        facing={facing}
        lastMove={ply}
        onRead={(text) => {
          boardDescription.value = text;
        }}
        onKey={(key) => step({ ',': -1, '.': 1 }[key])}
      />
      <p role="status">{boardDescription.value ?? caption}</p>
      <div
        role="toolbar"
        aria-label={t.moves.title}
        onKeyDown={(event) => step(STEP_KEYS[event.key]) && event.preventDefault()}
      >
        {button(ChevronFirst, t.possibleMate.first, -Infinity)}
        {button(ChevronLeft, t.moves.previous, -1)}
        {button(ChevronRight, t.moves.next, 1)}
        {button(ChevronLast, t.possibleMate.last, Infinity)}
      </div>
    </div>
  );
}

export function PossibleMate({ controller }: { controller: GameController }) {
  const { details, standing } = controller.state.game.value;
  const answer = useAnswer(() => fetchPossibleMate(details.id), details.id);
  if (!answer?.ok) {
    return (
      <p class="muted" role="status">
        {answer?.why.message ?? t.loading}
      </p>
    );
  }
  return (
    <>
      <p>{t.possibleMate.why(displayName(details, standing.winner ?? standing.turn))}</p>
      <Stepper line={answer.value} facing={controller.view.facing.value} />
    </>
  );
}
