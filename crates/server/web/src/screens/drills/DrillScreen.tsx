// One drill: a position of its current stage, and buttons to reach the other stages.

import { useSignal } from '@preact/signals';
import { Lightbulb, List, Shuffle } from 'lucide-preact';
import { useMemo } from 'preact/hooks';
import type { DrillTheme } from '../../api/protocol';
import { t } from '../../i18n';
import { ExerciseActions, ExerciseBoard, ExercisePrompt } from '../../play/exercise/Exercise';
import { ExerciseFrame, ExerciseSteps } from '../../play/exercise/ExerciseFrame';
import frame from '../../play/frame.module.css';
import { go } from '../../routing/router';
import { routes } from '../../routing/routes';
import { IconButton } from '../../ui/IconButton';
import { browserPorts } from './browser-ports';
import { DrillController } from './controller';
import { isSolved, STAGES, THEMES } from './themes';

export function DrillScreen({ theme }: { theme: DrillTheme }) {
  // `number` counts the positions, since a stage has many.
  const current = useSignal({ stage: STAGES.find((stage) => !isSolved(theme, stage)) ?? 0, number: 0 });
  const { stage, number } = current.value;
  const controller = useMemo(() => new DrillController(theme, stage, browserPorts), [theme, stage, number]);

  function open(stage: number): void {
    current.value = { stage, number: number + 1 };
  }
  const isLast = stage === STAGES.at(-1);
  const nextTheme = THEMES[THEMES.indexOf(theme) + 1];
  const labelAfterLast = nextTheme ? t.drills.nextDrill : t.drills.all;
  return (
    <ExerciseFrame
      title={t.drills.themes[theme].title}
      back={{ href: routes.drills.link(), label: t.drills.all, icon: <List /> }}
    >
      <div class={frame.panel}>
        <ExercisePrompt key={number} controller={controller} />
      </div>
      <ExerciseBoard key={number} controller={controller} />
      <ExerciseActions
        controller={controller}
        nextLabel={isLast ? labelAfterLast : t.learn.next}
        onNext={() => (isLast ? go(routes.drills.link({ theme: nextTheme })) : open(stage + 1))}
      >
        {controller.canHint.value && (
          <button type="button" class="button" onClick={() => controller.giveHint()}>
            <Lightbulb />
            {t.learn.hint}
          </button>
        )}
      </ExerciseActions>
      <ExerciseSteps solved={STAGES.map((step) => isSolved(theme, step))} current={stage} onChoose={open}>
        <IconButton icon={Shuffle} label={t.drills.another} onClick={() => open(stage)} />
      </ExerciseSteps>
    </ExerciseFrame>
  );
}
