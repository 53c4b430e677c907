// Today's plan and how far the player has come in it. It follows them to every device.

import { progress } from '../../storage/progress';
import type { Task } from './plan';

const KEY = 'practice.today';

/** This is a stored format. */
export interface Today {
  /** In the player's time zone. */
  day: string;
  tasks: Task[];
  done: number;
}

function currentDay(): string {
  const now = new Date();
  return `${now.getFullYear()}-${now.getMonth() + 1}-${now.getDate()}`;
}

/** The latest plan, which may be an earlier day's. */
export const readPlan = (): Today | undefined => progress.read(KEY);

export const isTodays = (plan: Today | undefined): plan is Today => plan?.day === currentDay();

export function begin(tasks: Task[]): void {
  progress.update<Today>(KEY, () => ({ day: currentDay(), tasks, done: 0 }));
}

/** Another tab may be further on. */
export function markDone(plan: Today, count: number): void {
  progress.update<Today>(KEY, (latest = plan) => ({ ...latest, done: Math.max(latest.done, count) }));
}
