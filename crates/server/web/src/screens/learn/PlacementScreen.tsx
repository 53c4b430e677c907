// The test for skipping ahead: one exercise from each group, with no help, until the first slip.

import { useSignal } from '@preact/signals';
import { ArrowRight } from 'lucide-preact';
import { useMemo } from 'preact/hooks';
import { BoardStars } from '../../features/lessons/BoardToys';
import { browserPorts } from '../../features/lessons/browser-ports';
import { LessonController } from '../../features/lessons/controller';
import { LESSONS, PLACEMENT } from '../../features/lessons/course';
import { markPassed } from '../../features/lessons/progress';
import { t } from '../../i18n';
import { ExerciseActions, ExerciseBoard, ExercisePrompt } from '../../play/exercise/Exercise';
import exerciseStyles from '../../play/exercise/Exercise.module.css';
import frame from '../../play/frame.module.css';
import { go } from '../../routing/router';
import { routes } from '../../routing/routes';
import { LessonFrame } from './LessonFrame';

export function PlacementScreen() {
  const step = useSignal(0);
  const number = step.value + 1;
  const controller = useMemo(() => {
    const { id, index, exercise } = PLACEMENT[step.value] as (typeof PLACEMENT)[number];
    const text = {
      intro: t.learn.test.step(number, PLACEMENT.length),
      prompt: t.lessons[id].exercises[index]?.prompt ?? '',
    };
    return new LessonController(
      exercise,
      text,
      browserPorts((slips) => slips || markPassed(LESSONS[id].group)),
    );
  }, [number]);
  const finish = () => go(routes.learn.link());
  const isLast = number === PLACEMENT.length;
  return (
    <LessonFrame title={t.learn.test.title}>
      <div class={frame.panel}>
        <ExercisePrompt key={number} controller={controller} />
      </div>
      <ExerciseBoard key={number} controller={controller}>
        <BoardStars controller={controller} isLively={false} />
      </ExerciseBoard>
      {controller.slips.value > 0 ? (
        <div class={exerciseStyles.actions}>
          <button type="button" class="button primary" onClick={finish}>
            {t.learn.test.finish}
            <ArrowRight />
          </button>
        </div>
      ) : (
        <ExerciseActions
          controller={controller}
          nextLabel={isLast ? t.learn.test.finish : t.learn.next}
          onNext={isLast ? finish : () => step.value++}
        >
          <button type="button" class="button" onClick={finish}>
            {t.learn.test.giveUp}
          </button>
        </ExerciseActions>
      )}
    </LessonFrame>
  );
}
