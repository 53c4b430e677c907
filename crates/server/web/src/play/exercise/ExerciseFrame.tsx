// The frame of an exercise's screen, and the buttons that lead to the others of its set.

import { Check } from 'lucide-preact';
import type { ComponentChildren } from 'preact';
import { Diagram } from '../../board/Diagram';
import { t } from '../../i18n';
import { classes } from '../../ui/classes';
import { Header } from '../../ui/Header';
import { useTitle } from '../../ui/page';
import { usePlacePage } from '../../ui/scroll';
import frame from '../frame.module.css';
import styles from './Exercise.module.css';

interface FrameProps {
  title: string;
  /** The link beside the title, which leads back to the list. */
  back?: { href: string; label: string; icon: ComponentChildren };
  /** A button beside the title. */
  action?: ComponentChildren;
  class?: string;
  children: ComponentChildren;
}

export function ExerciseFrame({ title, back, action, class: extra, children }: FrameProps) {
  useTitle(t.pageTitle(title));
  usePlacePage();
  return (
    <div class={classes(frame.page, styles.exercise, extra)}>
      <Header />
      <main class={frame.main}>
        <div class={classes(frame.heading, styles.heading)}>
          <h1>{title}</h1>
          {back && (
            <a class="icon-button" href={back.href} aria-label={back.label} title={back.label}>
              {back.icon}
            </a>
          )}
          {action}
        </div>
        {children}
      </main>
    </div>
  );
}

/** Stands in for an exercise that has not arrived, so that the screen keeps its shape. */
export function ExercisePlaceholder({ message }: { message?: string }) {
  return (
    <>
      <div class={frame.panel}>
        <p class={classes('muted', styles.text)} role="status">
          {message}
        </p>
      </div>
      <div class={frame.boardArea}>
        <Diagram fen="8/8/8/8/8/8/8/8" />
      </div>
    </>
  );
}

interface StepsProps {
  /** Whether each exercise is solved. */
  solved: boolean[];
  current: number;
  onChoose(index: number): void;
  /** More buttons. */
  children?: ComponentChildren;
}

export function ExerciseSteps({ solved, current, onChoose, children }: StepsProps) {
  return (
    <nav class={styles.steps} aria-label={t.learn.exercises}>
      {[...solved.entries()].map(([step, isSolved]) => (
        <button
          key={step}
          type="button"
          class={isSolved ? styles.solved : undefined}
          aria-current={step === current && 'step'}
          aria-label={t.learn.exercise(step + 1, isSolved)}
          onClick={() => onChoose(step)}
        >
          <span>{isSolved ? <Check /> : step + 1}</span>
        </button>
      ))}
      {children}
    </nav>
  );
}
