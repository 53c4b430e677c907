// The set that a coach is putting together. It is kept in the browser, so that a reload loses nothing.

import { drawId } from '../../api/draw-id';
import type { PreparedTask } from '../../api/protocol';
import { noteStorageChange, playerStorage, storageRevision } from '../../storage/safe-storage';

export const MAX_TASKS = 60;

/** This is a stored format. */
export interface Draft {
  id: string;
  title: string;
  tasks: PreparedTask[];
}

const keyOf = (club: string) => `homework-draft.${club}`;

/** A component that calls it renders again when the draft changes, also in another tab. */
export function readDraft(club: string): Draft {
  void storageRevision.value;
  return playerStorage.read<Draft>(keyOf(club)) ?? { id: drawId(), title: '', tasks: [] };
}

export function changeDraft(club: string, change: (latest: Draft) => Partial<Draft>): void {
  const latest = readDraft(club);
  playerStorage.write(keyOf(club), { ...latest, ...change(latest) });
  noteStorageChange();
}

/** Leaves out those that the set has already. Returns false if there was no room for all. */
export function addTasks(club: string, added: PreparedTask[]): boolean {
  const tasks = [...readDraft(club).tasks];
  const isNew = ({ task }: PreparedTask) => tasks.every((other) => JSON.stringify(other.task) !== JSON.stringify(task));
  for (const prepared of added) if (isNew(prepared)) tasks.push(prepared);
  changeDraft(club, () => ({ tasks: tasks.slice(0, MAX_TASKS) }));
  return tasks.length <= MAX_TASKS;
}

export function discardDraft(club: string): void {
  playerStorage.remove(keyOf(club));
  noteStorageChange();
}
