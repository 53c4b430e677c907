// Goes through a queue of saved mistakes, for the user to find a better move in each.

import { useSignal } from '@preact/signals';
import { SkipForward } from 'lucide-preact';
import { useMemo } from 'preact/hooks';
import { MistakeExercise } from '../../features/mistakes/MistakeExercise';
import { takePracticeQueue } from '../../features/mistakes/practice';
import { dueMistakes, listMistakes, type SavedMistake } from '../../features/mistakes/saved-mistakes';
import { t } from '../../i18n';
import { ExerciseFrame } from '../../play/exercise/ExerciseFrame';
import { routes } from '../../routing/routes';
import { IconButton } from '../../ui/IconButton';
import { Notice } from '../../ui/Notice';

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
    <ExerciseFrame
      key={mistake.fen}
      title={t.titles.mistakes}
      action={<IconButton icon={SkipForward} label={t.mistakes.skip} onClick={onNext} />}
    >
      <MistakeExercise
        mistake={mistake}
        nextLabel={index + 1 < mistakes.length ? t.learn.next : t.mistakes.finish}
        onNext={onNext}
      >
        {t.mistakes.counter(index + 1, mistakes.length)}
      </MistakeExercise>
    </ExerciseFrame>
  );
}
