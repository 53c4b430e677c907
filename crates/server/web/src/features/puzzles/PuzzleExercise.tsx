// A puzzle's text, board and buttons. They go in an `ExerciseFrame`.

import { Lightbulb } from 'lucide-preact';
import type { ComponentChildren } from 'preact';
import { useEffect, useMemo, useRef } from 'preact/hooks';
import { isServerUp } from '../../api/http';
import type { PuzzleResult, PuzzleStart } from '../../api/protocol';
import { t } from '../../i18n';
import { browserOutput } from '../../play/browser-output';
import { ExerciseActions, ExercisePrompt } from '../../play/exercise/Exercise';
import { ExerciseFooter } from '../../play/exercise/ExerciseFooter';
import { ExerciseMoveBox, TypableBoard } from '../../play/exercise/Typing';
import frame from '../../play/frame.module.css';
import { PuzzleController, type PuzzlePorts, type PuzzleWords } from './controller';

export interface PuzzleOptions {
  nextLabel: string;
  onNext(): void;
  onResult?(result: PuzzleResult): void;
  cost?: PuzzleWords['cost'];
  hasHints?: boolean;
  /** More buttons, shown until it is solved. */
  buttons?: ComponentChildren;
  /** The note under the buttons. */
  children?: ComponentChildren;
}

interface Props extends PuzzleOptions {
  start: PuzzleStart;
  play: PuzzlePorts['server']['play'];
  words?: PuzzleWords;
}

/** It keeps the puzzle that it was mounted with, so give each one a `key`. */
export function PuzzleExercise(props: Props) {
  const { start, words, nextLabel, onNext, hasHints = true, buttons, children } = props;
  const latest = useRef(props);
  latest.current = props;
  const controller = useMemo(() => {
    const ports: PuzzlePorts = {
      server: { play: (attempt) => latest.current.play(attempt), isUp: isServerUp },
      output: browserOutput,
      onResult: (result) => latest.current.onResult?.(result),
    };
    return new PuzzleController(start, ports, { ...words, cost: (result) => latest.current.cost?.(result) });
  }, []);
  useEffect(() => () => controller.close(), []);
  const refutation = {
    plies: controller.refutation.value,
    current: controller.shownPlies.value,
    onChoose: (count: number) => controller.showPlies(count),
  };
  return (
    <>
      <div class={frame.panel}>
        <ExercisePrompt controller={controller} />
        <ExerciseMoveBox controller={controller} />
      </div>
      <TypableBoard controller={controller} />
      <ExerciseActions controller={controller} nextLabel={nextLabel} onNext={onNext}>
        {hasHints && !controller.isFailed.value && (
          <button type="button" class="button" onClick={() => controller.giveHint()}>
            <Lightbulb />
            {t.learn.hint}
          </button>
        )}
        {buttons}
      </ExerciseActions>
      <ExerciseFooter refutation={refutation}>{children}</ExerciseFooter>
    </>
  );
}
