// Tells the server what a member has tried in a lesson's exercise. It is kept in the browser until that gets through.

import { isTemporary } from '../../api/answer';
import { reportLesson, type SetAddress } from '../../api/homework';
import type { LessonTries, Tries } from '../../api/protocol';
import { type Cancel, poll, RETRY_DELAY_MS } from '../../api/retry';
import { playerToken } from '../../player/current';
import { playerStorage } from '../../storage/safe-storage';

const PREFIX = 'homework.';

/** This is a stored format. */
interface Unsent extends LessonTries {
  set: SetAddress;
}

let stopRetrying: Cancel | undefined;

/** Resolves to whether nothing is left to send. */
export async function sendUnsentTries(): Promise<boolean> {
  const token = playerToken.peek();
  for (const key of playerStorage.keys(PREFIX)) {
    const unsent = playerStorage.read<Unsent>(key);
    if (!unsent) continue;
    const answer = await reportLesson(unsent.set, { task: unsent.task, tries: unsent.tries }, token);
    // After a change of player, the rest waits for its own player's return.
    if (token !== playerToken.peek()) return true;
    if (!answer.ok && (isTemporary(answer.why) || answer.why.code === 'no_token')) return false;
    if (JSON.stringify(playerStorage.read(key)) === JSON.stringify(unsent)) playerStorage.remove(key);
  }
  return true;
}

/** The function that it returns takes all the tries so far, each time that there is a new one. */
export function triesReporter(set: SetAddress, task: number): (tries: Tries) => void {
  const key = `${PREFIX}${set.id}.${task}`;
  // The server adds these to what it has, so earlier tries matter only while they are unsent.
  const earlier = playerStorage.read<Unsent>(key)?.tries;
  return (latest) => {
    const tries = earlier?.is_solved
      ? earlier
      : {
          ...latest,
          wrong: [...(earlier?.wrong ?? []), ...latest.wrong],
          hints: [...(earlier?.hints ?? []), ...latest.hints],
        };
    playerStorage.write(key, { set, task, tries } satisfies Unsent);
    stopRetrying?.();
    stopRetrying = poll({
      request: sendUnsentTries,
      nextDelayMs: (isThrough) => (isThrough ? undefined : RETRY_DELAY_MS),
    });
  };
}
