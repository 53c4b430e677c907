// Today's practice: what it holds, its tasks one after another, and its end.

import { useSignal } from '@preact/signals';
import { CircleCheck, type LucideIcon, Play, Puzzle, RotateCcw, ScrollText, Target } from 'lucide-preact';
import { useRef } from 'preact/hooks';
import { useAnswer } from '../../api/use-answer';
import { listMistakes } from '../../features/mistakes/saved-mistakes';
import { fetchPuzzleRecord } from '../../features/puzzles/server';
import { t } from '../../i18n';
import { routes } from '../../routing/routes';
import { listRefusedMoves } from '../../storage/refused-moves';
import { useDoubleTapGuard } from '../../ui/double-tap';
import { Header } from '../../ui/Header';
import { Loading } from '../../ui/Loading';
import { useFocusOnMount, useTitle } from '../../ui/page';
import styles from './PracticePage.module.css';
import { makePlan, secondsFor, type Task } from './plan';
import { TaskScreen } from './TaskScreen';
import { begin, isTodays, markDone, readPlan, type Today } from './today';

const ICONS: Record<Task['type'], LucideIcon> = { rule: ScrollText, mistake: Target, due: RotateCcw, puzzle: Puzzle };

interface ContentsProps {
  tasks: Task[];
  text: string;
  startLabel: string;
  isDone: boolean;
  onStart(): void;
}

function Contents({ tasks, text, startLabel, isDone, onStart }: ContentsProps) {
  const heading = useFocusOnMount<HTMLHeadingElement>();
  useTitle(t.pageTitle(t.learn.today.title));
  useDoubleTapGuard();
  const rows = (Object.keys(ICONS) as Task['type'][]).flatMap((type) => {
    const [Icon, count] = [ICONS[type], tasks.filter((task) => task.type === type).length];
    return count ? { type, Icon, count } : [];
  });
  return (
    <>
      <Header />
      <main class={`card ${styles.practice}`}>
        {isDone && <CircleCheck class={styles.done} />}
        <h1 ref={heading} tabIndex={-1}>
          {isDone ? t.practice.done : t.learn.today.title}
        </h1>
        <p class="muted">{text}</p>
        {!isDone && (
          <ul>
            {rows.map(({ type, Icon, count }) => (
              <li key={type}>
                <Icon />
                {t.practice.tasks[type](count)}
              </li>
            ))}
          </ul>
        )}
        <button type="button" class={isDone ? 'button' : 'button primary'} onClick={onStart}>
          <Play />
          {startLabel}
        </button>
        <a href={routes.home.link()}>{t.goHome}</a>
      </main>
    </>
  );
}

/** Offers what is left of today's plan, or else a new one. */
function Start({ onStart }: { onStart(): void }) {
  const record = useAnswer(fetchPuzzleRecord, '');
  const stored = readPlan();
  const today = isTodays(stored) ? stored : undefined;
  const left = today?.tasks.slice(today.done) ?? [];
  if (!left.length && !record?.ok) return <Loading title={t.learn.today.title} message={record?.why.message} />;
  const sources = { mistakes: listMistakes(), refusedMoves: listRefusedMoves(), now: Date.now() };
  const tasks = record?.ok && !left.length ? makePlan({ ...sources, record: record.value }) : left;
  const isDone = today !== undefined && !left.length;
  const labelIfNew = isDone ? t.practice.more : t.puzzles.start;
  return (
    <Contents
      tasks={tasks}
      isDone={isDone}
      text={isDone ? t.practice.tomorrow : t.practice.length(Math.max(1, Math.round(secondsFor(tasks) / 60)))}
      startLabel={left.length ? t.learn.continue : labelIfNew}
      onStart={() => {
        if (!left.length) begin(tasks);
        onStart();
      }}
    />
  );
}

export default function PracticePage() {
  // This tab keeps its own place, so that progress in another does not take a task away in mid-thought.
  const current = useSignal<Today | undefined>(undefined);
  const shownIds = useRef<string[]>([]);
  const plan = current.value;
  const task = plan?.tasks[plan.done];
  if (!plan || !task) return <Start onStart={() => (current.value = readPlan())} />;
  const number = plan.done + 1;
  const onNext = () => {
    markDone(plan, number);
    current.value = { ...plan, done: number };
  };
  return (
    <TaskScreen task={task} number={number} total={plan.tasks.length} shownIds={shownIds.current} onNext={onNext} />
  );
}
