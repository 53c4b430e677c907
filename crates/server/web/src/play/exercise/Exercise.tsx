// The parts of an exercise's screen, which lessons and retried mistakes share.

import { ArrowRight, RotateCcw, Speech } from 'lucide-preact';
import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { BoardProps } from '../../board/Board';
import { focusBoard } from '../../board/KeyboardGrid';
import { t } from '../../i18n';
import { joinSentences } from '../../i18n/sentences';
import { isSpeechOn } from '../../storage/settings';
import { classes } from '../../ui/classes';
import { useDoubleTapGuard } from '../../ui/double-tap';
import { IconButton } from '../../ui/IconButton';
import { usesKeyboard } from '../../ui/modality';
import { useFocusOnMount } from '../../ui/page';
import frame from '../frame.module.css';
import { PlayBoard } from '../PlayBoard';
import type { ExerciseController } from './controller';
import styles from './Exercise.module.css';
import { useSpeech, voice } from './voice';

interface PartProps {
  controller: ExerciseController;
  children?: ComponentChildren;
}

/** `children` lie over the board. */
export function ExerciseBoard({ controller, children, ...keys }: PartProps & Pick<BoardProps, 'onKey' | 'keys'>) {
  return (
    <div class={frame.boardArea}>
      <PlayBoard
        {...keys}
        moves={controller.moves}
        boardState={controller.boardState.value}
        marks={controller.marks.value}
        onPress={(square) => controller.pressSquare?.(square)}
        onRead={(text) => controller.feedback.show({ tone: 'plain', text })}
      />
      {children}
    </div>
  );
}

interface ActionsProps {
  controller: ExerciseController;
  nextLabel: string;
  onNext(): void;
  answerPicture?(index: number): ComponentChildren;
  /** More buttons, shown until the exercise is solved. */
  children?: ComponentChildren;
}

/** Enter may still be held down from the answer when the main button takes the focus. That must not press it. */
function ignoreHeldKey(event: KeyboardEvent): void {
  if (event.repeat && event.key === 'Enter') event.preventDefault();
}

export function ExerciseActions({ controller, nextLabel, onNext, answerPicture, children }: ActionsProps) {
  const mainButton = useRef<HTMLButtonElement>(null);
  const isSolved = controller.isSolved.value;
  const isFailed = controller.isFailed.value;
  useDoubleTapGuard(controller, isSolved, isFailed);
  useLayoutEffect(() => {
    if ((isSolved || isFailed) && usesKeyboard()) mainButton.current?.focus();
  }, [isSolved, isFailed]);
  function restart(): void {
    controller.restart();
    // The button is about to go, and would take the focus with it.
    if (usesKeyboard()) focusBoard();
  }
  return (
    <div class={styles.actions}>
      {!isSolved &&
        controller.text.answers?.map((answer, index) => (
          <button
            key={answer}
            type="button"
            class={classes('button', styles.answer, answerPicture && styles.pictured)}
            onClick={() => controller.chooseAnswer?.(index)}
          >
            {answerPicture?.(index)}
            {answer}
          </button>
        ))}
      {!isSolved && children}
      {isSolved ? (
        <button ref={mainButton} type="button" class="button primary" onClick={onNext} onKeyDown={ignoreHeldKey}>
          {nextLabel}
          <ArrowRight />
        </button>
      ) : (
        (isFailed || controller.hasMoved.value) && (
          <button
            ref={mainButton}
            type="button"
            class={isFailed ? 'button primary' : 'button'}
            onClick={restart}
            onKeyDown={ignoreHeldKey}
          >
            <RotateCcw />
            {isFailed ? t.learn.tryAgain : t.learn.startAgain}
          </button>
        )
      )}
    </div>
  );
}

/** The prompt takes the focus, so that a screen reader reads each new exercise. `children` stand before it. */
export function ExercisePrompt({ controller, children }: PartProps) {
  const element = useFocusOnMount<HTMLDivElement>();
  const { intro, prompt } = controller.text;
  const feedback = controller.feedback.current.value;
  const targetSquares = controller.targetSquares?.value ?? [];
  const task = joinSentences(intro, prompt, ...(controller.text.answers ?? []));
  // Once there has been feedback, the task is not read again each time that the feedback goes.
  const hasHadFeedback = useRef(false);
  hasHadFeedback.current = isSpeechOn.value && (hasHadFeedback.current || feedback !== undefined);
  useSpeech(feedback?.text ?? (hasHadFeedback.current ? undefined : task), feedback);
  return (
    <div class={styles.text}>
      {children}
      <div ref={element} tabIndex={-1}>
        <p class={feedback && styles.replacedByFeedback}>{intro}</p>
        <p class={styles.prompt}>{prompt}</p>
        {targetSquares.length > 0 && <p class="visually-hidden">{t.learn.starsOn(targetSquares)}</p>}
        {feedback && <p class={classes(styles.feedback, styles[feedback.tone])}>{feedback.text}</p>}
      </div>
      {voice.value && (
        <IconButton
          icon={Speech}
          label={t.learn.readAloud}
          class={styles.speech}
          pressed={isSpeechOn.value}
          onClick={() => (isSpeechOn.value = !isSpeechOn.value)}
        />
      )}
    </div>
  );
}
