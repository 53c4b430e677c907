// The teaching board with its tools and moves, beside what the coach can do with the class.

import { ArrowUpDown, MoveUpRight, Pencil, RotateCcw } from 'lucide-preact';
import { useCallback, useEffect, useMemo } from 'preact/hooks';
import type { CoachUpdate } from '../../api/protocol';
import { toBoardMoves } from '../../board/squares';
import { language, t } from '../../i18n';
import { browserOutput } from '../../play/browser-output';
import { stepForKey } from '../../play/keys';
import { focusMoveBox, MoveBox } from '../../play/MoveBox';
import { DRAW_KEY, PenOptions } from '../../play/PenOptions';
import { PlayBoard } from '../../play/PlayBoard';
import { PenController } from '../../play/pen-controller';
import { Scoresheet } from '../../play/Scoresheet';
import { StepButtons } from '../../play/StepButtons';
import type { Step } from '../../play/steps';
import { announce } from '../../ui/announce';
import { classes } from '../../ui/classes';
import { useGlobalKeys } from '../../ui/keys';
import { lazy } from '../../ui/lazy';
import { ToolbarButton } from '../../ui/ToolbarButton';
import { fetchInitialPosition } from './browser-ports';
import { ClassPanel } from './ClassPanel';
import type { TeachController } from './controller';
import styles from './teach.module.css';

const ExplorerFold = lazy(
  async () => (await import('../../features/explorer/ExplorerFold')).ExplorerFold,
  ['explorer'],
);

const keyHelp = (): [string, string][] => [...t.keyHelp.stepKeys, [DRAW_KEY, t.pen.title], ['/', t.moves.type]];

interface Props {
  controller: TeachController;
  update: CoachUpdate;
  onSetUp(): void;
}

export function TeachingBoard({ controller, update, onSetUp }: Props) {
  const pen = useMemo(() => new PenController((shape) => controller.draw(shape), browserOutput), [controller]);
  const step = controller.step.value;
  const { caption, game } = controller.draft.value;
  const isDrawing = pen.isOn.value;
  const refusal = controller.feedback.refusal.value;
  const [playable, drawn, started] = [controller.boardState.value, controller.marks.value, pen.marks.value];
  const marks = useMemo(() => [...drawn, ...started], [drawn, started]);
  const boardState = useMemo(
    () => (isDrawing ? { ...playable, ...toBoardMoves(), movableColor: undefined } : playable),
    [playable, isDrawing],
  );
  useEffect(() => controller.loadPosition(), [controller, controller.line.value]);
  const goTo = useCallback((chosen: Step) => controller.goTo(chosen), [controller]);

  function onKey(key: string): boolean {
    const next = stepForKey(controller.step.value, key);
    if (next) goTo(next);
    else if (key === t.keys.flip) controller.flip();
    else if (key === DRAW_KEY) pen.toggle();
    else if (key === '/') focusMoveBox();
    else return false;
    return true;
  }
  useGlobalKeys(onKey);

  async function startAfresh(): Promise<void> {
    const answer = await fetchInitialPosition();
    if (answer.ok) controller.setUp(answer.value);
    else controller.feedback.showRefusal(answer.why);
  }

  return (
    <div class={styles.teach}>
      <div class={styles.board} data-is-live={controller.isLive.value}>
        <PlayBoard
          moves={controller.moves}
          boardState={boardState}
          marks={marks}
          onPress={(square) => pen.press(square)}
          onRelease={(square) => pen.release(square)}
          onDraw={(mark) => pen.take(mark)}
          onRead={announce}
          onKey={onKey}
          keys={keyHelp()}
        />
      </div>
      <div class={styles.panel}>
        {caption?.fen === game.start.fen && <p class={classes('card', styles.caption)}>{caption.text}</p>}
        <section class={classes('card', styles.tools)} aria-label={t.teach.tools}>
          <div class={styles.toolbar}>
            <ToolbarButton
              icon={MoveUpRight}
              label={t.pen.draw}
              title={t.pen.title}
              pressed={isDrawing}
              onClick={() => pen.toggle()}
            />
            <ToolbarButton icon={ArrowUpDown} label={t.board.flip} onClick={() => controller.flip()} />
            <ToolbarButton icon={Pencil} label={t.analysis.setUp} onClick={onSetUp} />
            <ToolbarButton icon={RotateCcw} label={t.editor.reset} title={t.teach.resetTitle} onClick={startAfresh} />
            <StepButtons current={step} onChoose={goTo} />
          </div>
          {isDrawing && <PenOptions pen={pen} onErase={() => controller.eraseAll()} />}
          {refusal && <p class="error">{refusal.message}</p>}
        </section>
        <ClassPanel controller={controller} update={update} />
        <section class={classes('card', styles.moves)} aria-label={t.teach.line}>
          <Scoresheet
            game={controller.game.value}
            steps={controller.steps.value}
            current={step}
            empty={t.teach.empty}
            hidesResult
            onChoose={goTo}
          />
          <MoveBox onTyped={(text) => controller.moves.play(text, language)} />
        </section>
        <ExplorerFold
          line={controller.line.value}
          fen={step.board.fen}
          onPlay={(uci) => void controller.moves.play(uci)}
        />
      </div>
    </div>
  );
}
