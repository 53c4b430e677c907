// Another try at a mistake from a game. It goes in an `ExerciseFrame`.

import { Lightbulb } from 'lucide-preact';
import type { ComponentChildren } from 'preact';
import { useEffect, useMemo } from 'preact/hooks';
import { t } from '../../i18n';
import { ExerciseActions, ExerciseBoard, ExercisePrompt } from '../../play/exercise/Exercise';
import { ExerciseFooter } from '../../play/exercise/ExerciseFooter';
import frame from '../../play/frame.module.css';
import { browserPorts } from './browser-ports';
import { MistakeController } from './controller';
import type { SavedMistake } from './saved-mistakes';

interface Props {
  mistake: SavedMistake;
  nextLabel: string;
  onNext(): void;
  /** The note under the buttons. */
  children: ComponentChildren;
}

export function MistakeExercise({ mistake, nextLabel, onNext, children }: Props) {
  const controller = useMemo(() => new MistakeController(mistake, browserPorts), [mistake.fen]);
  useEffect(() => controller.load(), [controller]);
  const refutation = {
    plies: controller.result.value?.plies ?? [],
    current: controller.shownPlies.value,
    onChoose: (count: number) => controller.showPlies(count),
  };
  return (
    <>
      <div class={frame.panel}>
        <ExercisePrompt controller={controller} />
      </div>
      <ExerciseBoard controller={controller} />
      <ExerciseActions controller={controller} nextLabel={nextLabel} onNext={onNext}>
        <button type="button" class="button" onClick={() => controller.reveal()}>
          <Lightbulb />
          {t.mistakes.show}
        </button>
      </ExerciseActions>
      <ExerciseFooter refutation={refutation}>{children}</ExerciseFooter>
    </>
  );
}
