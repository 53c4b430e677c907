// A set on paper: six diagrams to a sheet, and the answers on a sheet of their own.

import { ArrowLeft, Printer } from 'lucide-preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import type { Answer } from '../../api/answer';
import { fetchReport, type SetAddress } from '../../api/homework';
import { checkAttempt } from '../../api/study';
import { useAnswer } from '../../api/use-answer';
import { t } from '../../i18n';
import { playerToken } from '../../player/current';
import { routes } from '../../routing/routes';
import { classes } from '../../ui/classes';
import { Refusal } from '../../ui/Refusal';
import { findAnswer } from './answer-key';
import styles from './Sheets.module.css';
import layout from './sets.module.css';
import { TaskDiagram } from './TaskDiagram';
import { answerLetter, type TaskView, viewOf } from './task-view';

const TASKS_PER_SHEET = 6;

interface Printed {
  title: string;
  tasks: { number: number; view: TaskView; answer: string }[];
}

async function load(set: SetAddress): Promise<Answer<Printed>> {
  const report = await fetchReport(set, playerToken.peek());
  if (!report.ok) return report;
  const tasks: Printed['tasks'] = [];
  for (const prepared of report.value.tasks) {
    const answer = await findAnswer(prepared, checkAttempt);
    if (!answer.ok) return answer;
    tasks.push({ number: tasks.length + 1, view: viewOf(prepared), answer: answer.value });
  }
  return { ok: true, value: { title: report.value.title, tasks } };
}

function Sheet({ title, tasks }: Printed) {
  return (
    <section class={styles.sheet}>
      <div class={styles.top}>
        <h3>{title}</h3>
        <span>{t.sets.sheet.name}</span>
      </div>
      <p class={styles.instructions}>{t.sets.sheet.instructions}</p>
      <ol start={tasks[0]?.number}>
        {tasks.map(({ number, view }) => (
          <li key={number}>
            <TaskDiagram view={view} />
            <div>
              <b>{`${number}. ${view.title}`}</b>
              <p>{view.prompt}</p>
              {view.answers.map((answer, index) => (
                <p key={answer}>{`${answerLetter(index)}) ${answer}`}</p>
              ))}
              <span class={styles.blank} />
            </div>
          </li>
        ))}
      </ol>
    </section>
  );
}

function AnswerKey({ title, tasks }: Printed) {
  return (
    <section class={classes(styles.sheet, styles.key)}>
      <h3>{t.sets.sheet.key(title)}</h3>
      <p class={styles.instructions}>{t.sets.sheet.keyNote}</p>
      {tasks.map(({ number, answer }) => (
        <p key={number}>
          <b>{number}</b> {answer}
        </p>
      ))}
    </section>
  );
}

export function Sheets({ set }: { set: SetAddress }) {
  const answer = useAnswer(() => load(set), set.id);
  const [hasKey, setHasKey] = useState(true);
  // Paper restyles the whole document, and Safari 15 has no :has().
  useLayoutEffect(() => {
    document.documentElement.classList.add(classes(styles.sheetsPage));
    return () => document.documentElement.classList.remove(classes(styles.sheetsPage));
  }, []);
  if (!answer?.ok) return answer ? <Refusal message={answer.why.message} /> : <p class="muted">{t.loading}</p>;
  const { title, tasks } = answer.value;
  const firsts = [...tasks.keys()].filter((index) => index % TASKS_PER_SHEET === 0);
  return (
    <div class={styles.sheets}>
      <div class={classes(layout.head, styles.controls)}>
        <h2>{t.sets.sheet.open}</h2>
        <label class="checkbox-label">
          <input type="checkbox" checked={hasKey} onChange={() => setHasKey(!hasKey)} />
          {t.sets.sheet.withKey}
        </label>
        <a class="button" href={routes.clubHomework.link(set)}>
          <ArrowLeft />
          {t.sets.sheet.back}
        </a>
        <button type="button" class="button primary" onClick={() => print()}>
          <Printer />
          {t.sets.sheet.print}
        </button>
      </div>
      {firsts.map((first) => (
        <Sheet key={first} title={title} tasks={tasks.slice(first, first + TASKS_PER_SHEET)} />
      ))}
      {hasKey && <AnswerKey title={title} tasks={tasks} />}
    </div>
  );
}
