// The grid of how each member has done at each task of a set.

import { Check, Lightbulb, Play, Printer, Trash2, X } from 'lucide-preact';
import { useState } from 'preact/hooks';
import { deleteHomework, fetchReport, type SetAddress } from '../../api/homework';
import type { CoachUpdate, HomeworkReport, Member, PreparedTask, Tries } from '../../api/protocol';
import { useCommand } from '../../features/club/use-command';
import { t } from '../../i18n';
import { joinSentences } from '../../i18n/sentences';
import { playerToken } from '../../player/current';
import { displayName } from '../../player/name';
import { redirect } from '../../routing/router';
import { routes } from '../../routing/routes';
import { Dialog } from '../../ui/Dialog';
import { Refusal } from '../../ui/Refusal';
import styles from './Results.module.css';
import layout from './sets.module.css';
import { TaskDiagram } from './TaskDiagram';
import { answerLetter, lineText, viewOf, wrongTryText } from './task-view';
import { useFreshAnswer } from './use-fresh-answer';

const REFRESH_MS = 4000;

type TriesOf = (member: Member, task: number) => Tries | undefined;

const isFirstTry = (tries?: Tries) => tries?.is_solved === true && !tries.wrong.length && !tries.hints.length;

function describeTries(tries: Tries | undefined): string {
  const { results } = t.sets;
  if (!tries) return results.notTried;
  if (isFirstTry(tries)) return results.firstTry;
  return joinSentences(
    tries.is_solved ? results.solved : results.unsolved,
    tries.wrong.length > 0 && results.wrong(t.list(tries.wrong.map(wrongTryText))),
    tries.hints.length > 0 && results.hints(tries.hints.length),
  );
}

function Cell({ tries }: { tries: Tries | undefined }) {
  const [first, ...more] = tries?.wrong ?? [];
  const toneIfTried = tries?.is_solved ? styles.later : styles.unsolved;
  return (
    <td class={isFirstTry(tries) ? styles.firstTry : tries && toneIfTried} title={describeTries(tries)}>
      <span class="visually-hidden">{describeTries(tries)}</span>
      {tries && (
        <span aria-hidden="true">
          {tries.is_solved ? <Check /> : <X />}
          {tries.hints.length > 0 && <Lightbulb />}
          {first && <small>{wrongTryText(first) + (more.length ? ` (+${more.length})` : '')}</small>}
        </span>
      )}
    </td>
  );
}

interface GridProps {
  tasks: PreparedTask[];
  members: Member[];
  triesOf: TriesOf;
  onOpen(task: number): void;
}

function Grid({ tasks, members, triesOf, onOpen }: GridProps) {
  const indices = [...tasks.keys()];
  return (
    <div class={`card ${styles.scroller}`}>
      <table class={styles.grid}>
        <thead>
          <tr>
            <th scope="col">{t.sets.results.member}</th>
            {indices.map((task) => (
              <th key={task} scope="col">
                <button type="button" aria-label={t.sets.task(task + 1)} onClick={() => onOpen(task)}>
                  {task + 1}
                </button>
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {members.map((member) => (
            <tr key={member.id}>
              <th scope="row">
                {displayName(member)}{' '}
                <small class="muted">
                  {t.puzzles.solvedOf(indices.filter((task) => triesOf(member, task)?.is_solved).length, tasks.length)}
                </small>
              </th>
              {indices.map((task) => (
                <Cell key={task} tries={triesOf(member, task)} />
              ))}
            </tr>
          ))}
        </tbody>
        <tfoot>
          <tr>
            <th scope="row">{t.sets.results.firstTries}</th>
            {indices.map((task) => (
              <td key={task}>{members.filter((member) => isFirstTry(triesOf(member, task))).length}</td>
            ))}
          </tr>
        </tfoot>
      </table>
    </div>
  );
}

function TaskDialog({
  tasks,
  task,
  members,
  triesOf,
  onClose,
}: Omit<GridProps, 'onOpen'> & { task: number; onClose(): void }) {
  const prepared = tasks[task] as PreparedTask;
  const view = viewOf(prepared);
  return (
    <Dialog title={t.sets.task(task + 1)} onClose={onClose}>
      <div class={styles.details}>
        <TaskDiagram view={view} />
        <p>{[view.prompt, ...view.answers.map((answer, index) => `${answerLetter(index)}) ${answer}`)].join(' ')}</p>
        {prepared.solution.length > 0 && <b>{lineText(prepared.solution)}</b>}
        <ul>
          {members.map((member) => (
            <li key={member.id}>
              <b>{displayName(member)}</b> {describeTries(triesOf(member, task))}
            </li>
          ))}
        </ul>
      </div>
    </Dialog>
  );
}

function DeleteDialog({ set, onClose }: { set: SetAddress; onClose(): void }) {
  const command = useCommand();
  async function remove(): Promise<void> {
    if (await command.run((token) => deleteHomework(set, token)))
      redirect(routes.clubHomework.link({ club: set.club }));
  }
  return (
    <Dialog title={t.sets.delete.title} onClose={onClose}>
      <div class={layout.form}>
        <p>{t.sets.delete.warning}</p>
        <Refusal message={command.error} />
        <button type="button" class="button danger" onClick={remove}>
          {t.sets.delete.button}
        </button>
      </div>
    </Dialog>
  );
}

function Report({ set, report, members }: { set: SetAddress; report: HomeworkReport; members: Member[] }) {
  const [dialog, setDialog] = useState<number | 'delete' | undefined>(undefined);
  const byCell = new Map(report.results.map(({ player, task, tries }) => [`${player}/${task}`, tries]));
  const grid = { tasks: report.tasks, members, triesOf: ({ id }: Member, task: number) => byCell.get(`${id}/${task}`) };
  const close = () => setDialog(undefined);
  return (
    <>
      <div class={layout.head}>
        <h2>{report.title}</h2>
        <a class="button" href={routes.clubHomework.link({ ...set, view: 'sheets' })}>
          <Printer />
          {t.sets.sheet.open}
        </a>
        <a class="button" href={routes.homework.link(set)}>
          <Play />
          {t.sets.tryIt}
        </a>
        <button type="button" class="button" onClick={() => setDialog('delete')}>
          <Trash2 />
          {t.sets.delete.button}
        </button>
      </div>
      <Grid {...grid} onOpen={setDialog} />
      <p class="muted">{t.sets.results.legend}</p>
      {typeof dialog === 'number' && <TaskDialog {...grid} task={dialog} onClose={close} />}
      {dialog === 'delete' && <DeleteDialog set={set} onClose={close} />}
    </>
  );
}

export function Results({ set, update }: { set: SetAddress; update: CoachUpdate }) {
  const { value, error } = useFreshAnswer(() => fetchReport(set, playerToken.peek()), REFRESH_MS);
  const members = update.club.members.filter(({ is_coach }) => !is_coach);
  return (
    <div class={layout.wide}>
      <Refusal message={error?.message} />
      {value && error?.code !== 'not_found' && <Report set={set} report={value} members={members} />}
    </div>
  );
}
