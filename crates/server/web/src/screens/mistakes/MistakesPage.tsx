// Goes through a queue of saved mistakes, for the user to find a better move in each.

import { useSignal } from '@preact/signals';
import { Lightbulb, SkipForward } from 'lucide-preact';
import { useEffect, useMemo } from 'preact/hooks';
import { takePracticeQueue } from '../../features/mistakes/practice';
import { dueMistakes, listMistakes, type SavedMistake } from '../../features/mistakes/saved-mistakes';
import { t } from '../../i18n';
import { ExerciseActions, ExerciseBoard, ExercisePrompt } from '../../play/exercise/Exercise';
import exerciseStyles from '../../play/exercise/Exercise.module.css';
import frame from '../../play/frame.module.css';
import { LineOfPlay } from '../../play/LineOfPlay';
import { routes } from '../../routing/routes';
import { classes } from '../../ui/classes';
import { Header } from '../../ui/Header';
import { IconButton } from '../../ui/IconButton';
import { Notice } from '../../ui/Notice';
import { useTitle } from '../../ui/page';
import { browserPorts } from './browser-ports';
import { MistakeController } from './controller';
import styles from './MistakesPage.module.css';

interface Props {
  mistake: SavedMistake;
  number: number;
  total: number;
  onNext(): void;
}

function MistakeScreen({ mistake, number, total, onNext }: Props) {
  const controller = useMemo(() => new MistakeController(mistake, browserPorts), [mistake]);
  useEffect(() => controller.load(), [controller]);
  const plies = controller.result.value?.plies ?? [];
  useTitle(t.pageTitle(t.titles.mistakes));
  return (
    <div class={classes(frame.page, exerciseStyles.exercise)}>
      <Header />
      <main class={frame.main}>
        <div class={classes(frame.heading, exerciseStyles.heading)}>
          <h1>{t.titles.mistakes}</h1>
          <IconButton icon={SkipForward} label={t.mistakes.skip} onClick={onNext} />
        </div>
        <div class={frame.panel}>
          <ExercisePrompt controller={controller} />
        </div>
        <ExerciseBoard controller={controller} />
        <ExerciseActions
          controller={controller}
          nextLabel={number < total ? t.learn.next : t.mistakes.finish}
          onNext={onNext}
        >
          <button type="button" class="button" onClick={() => controller.reveal()}>
            <Lightbulb />
            {t.mistakes.show}
          </button>
        </ExerciseActions>
        {plies.length > 1 ? (
          <div class={styles.refutation}>
            <LineOfPlay
              label={t.review.refutation}
              plies={plies}
              current={controller.shownPlies.value}
              onChoose={(count) => controller.showPlies(count)}
            />
          </div>
        ) : (
          <p class={classes('muted', exerciseStyles.steps)}>{t.mistakes.counter(number, total)}</p>
        )}
      </main>
    </div>
  );
}

function PracticeOver({ onAgain }: { onAgain(mistakes: SavedMistake[]): void }) {
  // Skipped mistakes are still due, and so are the mistakes of other games.
  const due = dueMistakes();
  const left = due.length ? due : listMistakes();
  const textIfNoneDue = left.length ? t.mistakes.later(left.length) : t.mistakes.none;
  const text = due.length ? t.mistakesDue(due.length) : textIfNoneDue;
  return (
    <Notice
      title={due.length ? t.titles.mistakes : t.mistakes.done}
      text={text}
      link={routes.home.link()}
      label={t.goHome}
    >
      {left.length > 0 && (
        <button type="button" class="button" onClick={() => onAgain(left)}>
          {t.mistakes.now}
        </button>
      )}
    </Notice>
  );
}

export default function MistakesPage() {
  const practice = useSignal({ mistakes: useMemo(takePracticeQueue, []), index: 0 });
  const { mistakes, index } = practice.value;
  const mistake = mistakes[index];
  const goTo = (mistakes: SavedMistake[], index = 0) => {
    practice.value = { mistakes, index };
  };
  if (!mistake) return <PracticeOver onAgain={goTo} />;
  const onNext = () => goTo(mistakes, index + 1);
  return (
    <MistakeScreen key={mistake.fen} mistake={mistake} number={index + 1} total={mistakes.length} onNext={onNext} />
  );
}
