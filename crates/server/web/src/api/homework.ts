// The routes of a club's homework.

import { request, requestWith } from './http';
import type {
  Homework,
  HomeworkAttempt,
  HomeworkList,
  HomeworkReport,
  LessonTries,
  NewHomework,
  PreparedTask,
  PuzzleResult,
  TaskSource,
} from './protocol';

type Token = string | undefined;

/** A set of homework, by its club and its id. */
export interface SetAddress {
  club: string;
  id: string;
}

const pathOf = ({ club, id }: SetAddress) => `clubs/${club}/homework/${id}`;

export const prepareTasks = (club: string, source: TaskSource, token: Token) =>
  request<PreparedTask[]>(`clubs/${club}/tasks`, source, token);

export const listHomework = (club: string, token: Token) =>
  request<HomeworkList>(`clubs/${club}/homework`, undefined, token);

export const giveHomework = (club: string, set: NewHomework, token: Token) =>
  request(`clubs/${club}/homework`, set, token);

export const deleteHomework = (set: SetAddress, token: Token) => requestWith('DELETE', pathOf(set), undefined, token);

export const fetchHomework = (set: SetAddress, token: Token) => request<Homework>(pathOf(set), undefined, token);

export const fetchReport = (set: SetAddress, token: Token) =>
  request<HomeworkReport>(`${pathOf(set)}/report`, undefined, token);

export const attemptTask = (set: SetAddress, attempt: HomeworkAttempt, token: Token) =>
  request<PuzzleResult>(`${pathOf(set)}/attempt`, attempt, token);

export const reportLesson = (set: SetAddress, tries: LessonTries, token: Token) =>
  request(`${pathOf(set)}/lesson`, tries, token);
