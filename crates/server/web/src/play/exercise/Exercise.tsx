// The parts of an exercise's screen.

import { ArrowRight, RotateCcw, Speech } from 'lucide-preact';
import type { ComponentChildren } from 'preact';
import { useEffect, useLayoutEffect, useRef } from 'preact/hooks';
import { Board } from '../../board/Board';
import { t } from '../../i18n';
import { joinSentences } from '../../i18n/sentences';
import { classes } from '../../ui/classes';
import { useDoubleTapGuard } from '../../ui/double-tap';
import { IconButton } from '../../ui/IconButton';
import { usesKeyboard } from '../../ui/modality';
import { useFocusOnMount } from '../../ui/page';
import frame from '../frame.module.css';
import type { ExerciseAttempt } from './attempt';
import styles from './Exercise.module.css';
import { hush, readAloud, voice } from './voice';

export function Stage({ attempt }: { attempt: ExerciseAttempt }) {
  return (
    <div class={frame.stage}>
      <Board
        boardState={attempt.boardState.value}
        marks={attempt.marks.value}
        onMove={(move) => attempt.play(move)}
        onRefused={(from, to) => attempt.play(from + to)}
        onPress={(square) => attempt.tap?.(square)}
        onRead={(text) => attempt.tell({ tone: 'plain', text })}
      />
    </div>
  );
}

interface ActionsProps {
  attempt: ExerciseAttempt;
  next: string;
  onNext(): void;
  /** More buttons, while it is unsolved. */
  children?: ComponentChildren;
}

/** The main button takes the focus while Enter may still be down from the answer. */
function ignoreHeldKey(event: KeyboardEvent): void {
  if (event.repeat && event.key === 'Enter') event.preventDefault();
}

export function Actions({ attempt, next, onNext, children }: ActionsProps) {
  const main = useRef<HTMLButtonElement>(null);
  const [isDone, isStuck] = [attempt.isSolved.value, attempt.isStuck.value];
  useDoubleTapGuard(attempt, isDone, isStuck);
  useLayoutEffect(() => {
    if ((isDone || isStuck) && usesKeyboard()) main.current?.focus();
  }, [isDone, isStuck]);
  return (
    <div class={styles.actions}>
      {!isDone &&
        attempt.text.answers?.map((answer, index) => (
          <button
            key={answer}
            type="button"
            class={classes('button', styles.answer)}
            onClick={() => attempt.answer?.(index)}
          >
            {answer}
          </button>
        ))}
      {!isDone && children}
      {isDone ? (
        <button ref={main} type="button" class="button primary" onClick={onNext} onKeyDown={ignoreHeldKey}>
          {next}
          <ArrowRight />
        </button>
      ) : (
        (isStuck || attempt.hasMoved.value) && (
          <button
            ref={main}
            type="button"
            class={isStuck ? 'button primary' : 'button'}
            onClick={() => attempt.restart()}
            onKeyDown={ignoreHeldKey}
          >
            <RotateCcw />
            {isStuck ? t.learn.tryAgain : t.learn.startAgain}
          </button>
        )
      )}
    </div>
  );
}

/** The words take the focus, so that a screen reader says each exercise as it comes. */
export function Words({ attempt }: { attempt: ExerciseAttempt }) {
  const element = useFocusOnMount<HTMLDivElement>();
  const { intro, prompt } = attempt.text;
  const [feedback, rings] = [attempt.feedback.value, attempt.rings?.value ?? []];
  useEffect(() => hush, []);
  return (
    <div class={styles.text}>
      <div ref={element} tabIndex={-1}>
        <p class={feedback && styles.replacedByFeedback}>{intro}</p>
        <p class={styles.prompt}>{prompt}</p>
        {rings.length > 0 && <p class="visually-hidden">{t.learn.rings(rings)}</p>}
        {feedback && <p class={classes(styles.feedback, styles[feedback.tone])}>{feedback.text}</p>}
      </div>
      {voice.value && (
        <IconButton
          icon={Speech}
          label={t.learn.readAloud}
          onClick={() => readAloud(feedback?.text ?? joinSentences(intro, prompt, ...(attempt.text.answers ?? [])))}
        />
      )}
    </div>
  );
}
