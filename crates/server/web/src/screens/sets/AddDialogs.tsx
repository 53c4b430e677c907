// The dialogs that add tasks to a set from a lesson or a theme.

import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';
import { prepareTasks } from '../../api/homework';
import type { PreparedTask } from '../../api/protocol';
import { useCommand } from '../../features/club/use-command';
import { GROUPS, LESSONS, type LessonId, lessonsIn } from '../../features/lessons/course';
import { listThemes } from '../../features/puzzles/themes';
import { t } from '../../i18n';
import { Dialog } from '../../ui/Dialog';
import { Refusal } from '../../ui/Refusal';
import styles from './sets.module.css';

export interface AddProps {
  club: string;
  /** Returns false if the set is full. */
  onAdd(tasks: PreparedTask[]): boolean;
  onClose(): void;
}

const RATINGS = [500, 800, 1100, 1400, 1700, 2000];
const COUNTS = [1, 3, 6, 12];

interface SelectProps {
  label: string;
  value: string | number;
  onChange(value: string): void;
  children: ComponentChildren;
}

const Select = ({ label, value, onChange, children }: SelectProps) => (
  <label class="field">
    <span>{label}</span>
    <select value={value} onChange={(event) => onChange(event.currentTarget.value)}>
      {children}
    </select>
  </label>
);

export function AddLessonDialog({ onAdd, onClose }: AddProps) {
  const [lesson, setLesson] = useState('rook');
  function add(): void {
    const indices = [...LESSONS[lesson as LessonId].exercises.keys()];
    onAdd(
      indices.map((index) => ({ task: { type: 'lesson', lesson, index }, start: null, solution: [], better: null })),
    );
    onClose();
  }
  return (
    <Dialog title={t.sets.sources.lesson} onClose={onClose}>
      <div class={styles.form}>
        <Select label={t.sets.lesson} value={lesson} onChange={setLesson}>
          {GROUPS.map((group) => (
            <optgroup key={group} label={t.learn.groups[group]}>
              {lessonsIn(group).map((id) => (
                <option key={id} value={id}>
                  {t.lessons[id].title}
                </option>
              ))}
            </optgroup>
          ))}
        </Select>
        <button type="button" class="button primary" onClick={add}>
          {t.sets.add}
        </button>
      </div>
    </Dialog>
  );
}

export function AddThemeDialog({ club, onAdd, onClose }: AddProps) {
  const [choice, setChoice] = useState({ theme: 'mateIn1', rating: 800, count: 6 });
  const command = useCommand();
  const add = () =>
    command.run(async (token) => {
      const answer = await prepareTasks(club, { type: 'theme', ...choice, theme: choice.theme || null }, token);
      if (answer.ok) {
        onAdd(answer.value);
        onClose();
      }
      return answer;
    });
  return (
    <Dialog title={t.sets.sources.theme} onClose={onClose}>
      <div class={styles.form}>
        <Select label={t.sets.theme} value={choice.theme} onChange={(theme) => setChoice({ ...choice, theme })}>
          <option value="">{t.sets.mixed}</option>
          {listThemes().map((theme) => (
            <option key={theme} value={theme}>
              {t.puzzleThemes[theme].title}
            </option>
          ))}
        </Select>
        <Select
          label={t.puzzles.difficulty}
          value={choice.rating}
          onChange={(rating) => setChoice({ ...choice, rating: Number(rating) })}
        >
          {RATINGS.map((rating, index) => (
            <option key={rating} value={rating}>{`${t.sets.levels[index]} (${rating})`}</option>
          ))}
        </Select>
        <Select
          label={t.sets.howMany}
          value={choice.count}
          onChange={(count) => setChoice({ ...choice, count: Number(count) })}
        >
          {COUNTS.map((count) => (
            <option key={count} value={count}>
              {count}
            </option>
          ))}
        </Select>
        <Refusal message={command.error} />
        <button type="button" class="button primary" aria-disabled={command.isBusy} onClick={add}>
          {t.sets.add}
        </button>
      </div>
    </Dialog>
  );
}
