// The answer to a task, as it is printed. A lesson's is found by following its hints.

import { type Answer, isTemporary } from '../../api/answer';
import type { Attempt, AttemptResult, PreparedTask } from '../../api/protocol';
import { type Exercise, findExercise } from '../../features/lessons/course';
import { t } from '../../i18n';
import { notation } from '../../i18n/notation';
import { answerLetter, lessonText, lineText } from './task-view';

type CheckAttempt = (attempt: Attempt) => Promise<Answer<AttemptResult>>;

/** More than any exercise needs, but for those that are played out against the computer. */
const MAX_MOVES = 12;

const found = (value: string): Answer<string> => ({ ok: true, value });

async function followHints({ fen, goal, arrow }: Exercise, check: CheckAttempt): Promise<Answer<string>> {
  if (!goal || goal.type === 'hunt') return found(t.sets.sheet.manyWays);
  if (goal.type === 'refusal') {
    const tried = await check({ fen, goal, move: arrow });
    if (tried.ok) return found('');
    return isTemporary(tried.why) ? tried : found(tried.why.message);
  }
  const moves: string[] = [];
  let answer = await check({ fen, goal, wants_hint: true });
  while (answer.ok && answer.value.hint && moves.length < MAX_MOVES) {
    const { board, goal: left, hint } = answer.value;
    answer = await check({ fen: board.fen, goal: left, move: hint.uci, wants_hint: true });
    if (answer.ok) moves.push(answer.value.plies.map(notation).join(' '));
  }
  if (!answer.ok) return answer;
  return found(answer.value.verdict === 'solved' ? t.sets.sheet.forExample(t.list(moves)) : t.sets.sheet.manyWays);
}

export async function findAnswer(prepared: PreparedTask, check: CheckAttempt): Promise<Answer<string>> {
  const { task, solution } = prepared;
  if (task.type === 'puzzle') return found(lineText(solution));
  const exercise = findExercise(task.lesson, task.index);
  if (!exercise) return found('');
  if (exercise.squares) return found(t.list(exercise.squares));
  if (exercise.answer === undefined) return followHints(exercise, check);
  return found(`${answerLetter(exercise.answer)}) ${lessonText(prepared)?.answers?.[exercise.answer]}`);
}
