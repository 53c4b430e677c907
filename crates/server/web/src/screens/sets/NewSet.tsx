// Putting a set of homework together, and giving it to the club.

import { ArrowUp, BookOpen, GraduationCap, Pencil, Send, Target, Trash2 } from 'lucide-preact';
import { useRef, useState } from 'preact/hooks';
import { giveHomework, prepareTasks } from '../../api/homework';
import type { PreparedTask } from '../../api/protocol';
import { Editor } from '../../features/analysis/Editor';
import type { StartPosition } from '../../features/analysis/tree';
import { CoachFrame } from '../../features/club/CoachFrame';
import { useCommand } from '../../features/club/use-command';
import { t } from '../../i18n';
import { formatDay } from '../../live/dates';
import { redirect } from '../../routing/router';
import { routes } from '../../routing/routes';
import { announce } from '../../ui/announce';
import { IconButton } from '../../ui/IconButton';
import { NameField } from '../../ui/NameField';
import { Refusal } from '../../ui/Refusal';
import { AddLessonDialog, AddThemeDialog } from './AddDialogs';
import { AddPgnDialog } from './AddPgnDialog';
import { addTasks, changeDraft, discardDraft, MAX_TASKS, readDraft } from './draft';
import styles from './sets.module.css';
import { TaskDiagram } from './TaskDiagram';
import { lessonText, lineText, viewOf } from './task-view';

const SOURCES = { theme: Target, lesson: GraduationCap, editor: Pencil, pgn: BookOpen };
const DIALOGS = { theme: AddThemeDialog, lesson: AddLessonDialog, pgn: AddPgnDialog };
const KINGS_ONLY = '4k3/8/8/8/8/8/8/4K3 w - - 0 1';

type Source = keyof typeof SOURCES;

interface RowProps {
  prepared: PreparedTask;
  number: number;
  onRaise(): void;
  onRemove(): void;
}

function TaskCard({ prepared, number, onRaise, onRemove }: RowProps) {
  const view = viewOf(prepared);
  return (
    <li class={`card ${styles.task}`}>
      <TaskDiagram view={view} />
      <div>
        <b>{`${number}. ${view.title}`}</b>
        <p class="muted">{lessonText(prepared)?.prompt ?? view.prompt}</p>
        <p>{lineText(prepared.solution)}</p>
        {prepared.better && (
          <p class="caution">{t.sets.doubt(lineText([prepared.better], prepared.solution[0]?.number))}</p>
        )}
        <div class={styles.taskButtons}>
          {number > 1 && <IconButton icon={ArrowUp} label={t.sets.raise(number)} onClick={onRaise} />}
          <IconButton icon={Trash2} label={t.sets.remove(number)} onClick={onRemove} />
        </div>
      </div>
    </li>
  );
}

export function NewSet({ club }: { club: string }) {
  const [source, setSource] = useState<Source | undefined>(undefined);
  const [lastPosition, setLastPosition] = useState({ fen: KINGS_ONLY, chess960: false });
  const heading = useRef<HTMLHeadingElement>(null);
  const command = useCommand();
  const { id, title, tasks } = readDraft(club);
  const defaultTitle = t.sets.defaultTitle(formatDay(Date.now()));

  function add(added: PreparedTask[]): boolean {
    const hasRoom = addTasks(club, added);
    announce(t.sets.count(readDraft(club).tasks.length));
    return hasRoom;
  }

  function changeTasks(change: (tasks: PreparedTask[]) => unknown): void {
    changeDraft(club, ({ tasks }) => {
      change(tasks);
      return { tasks };
    });
    // The button that was pressed has gone, or now belongs to another task.
    heading.current?.focus({ preventScroll: true });
  }

  function addPosition(origin?: StartPosition): void {
    setSource(undefined);
    if (!origin) return;
    const position = { fen: origin.start.fen, chess960: origin.chess960 };
    setLastPosition(position);
    void command.run(async (token) => {
      const answer = await prepareTasks(club, { type: 'position', ...position, setup: null, solution: [] }, token);
      if (answer.ok) add(answer.value);
      return answer;
    });
  }

  async function give(): Promise<void> {
    const set = { id, title: title.trim() || defaultTitle, tasks: tasks.map(({ task }) => task) };
    if (!(await command.run((token) => giveHomework(club, set, token)))) return;
    discardDraft(club);
    redirect(routes.clubHomework.link({ club, id }));
  }

  if (source === 'editor')
    return <Editor {...lastPosition} facing="white" takesUnchanged doneLabel={t.sets.add} onDone={addPosition} />;
  const AddDialog = source && DIALOGS[source];
  return (
    <CoachFrame club={club} tab="homework">
      {() => (
        <div class={styles.wide}>
          <h2>{t.sets.newSet}</h2>
          <NameField
            label={t.sets.name}
            value={title}
            placeholder={defaultTitle}
            onChange={(title) => changeDraft(club, () => ({ title }))}
          />
          <div class={styles.sources}>
            {(Object.keys(SOURCES) as Source[]).map((name) => {
              const Icon = SOURCES[name];
              return (
                <button key={name} type="button" class="button" onClick={() => setSource(name)}>
                  <Icon />
                  {t.sets.sources[name]}
                </button>
              );
            })}
          </div>
          <h3 ref={heading} tabIndex={-1}>
            {t.sets.count(tasks.length)}
          </h3>
          {tasks.length === MAX_TASKS && <p class="caution">{t.sets.full(MAX_TASKS)}</p>}
          <ol class={styles.tasks}>
            {tasks.map((prepared, index) => (
              <TaskCard
                key={JSON.stringify(prepared.task)}
                prepared={prepared}
                number={index + 1}
                onRaise={() => changeTasks((all) => all.splice(index - 1, 0, ...all.splice(index, 1)))}
                onRemove={() => changeTasks((all) => all.splice(index, 1))}
              />
            ))}
          </ol>
          <div class={styles.give}>
            <Refusal message={command.error} />
            <button type="button" class="button primary" aria-disabled={command.isBusy || !tasks.length} onClick={give}>
              <Send />
              {t.sets.give}
            </button>
          </div>
          {AddDialog && <AddDialog club={club} onAdd={add} onClose={() => setSource(undefined)} />}
        </div>
      )}
    </CoachFrame>
  );
}
