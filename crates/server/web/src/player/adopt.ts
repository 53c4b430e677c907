// Finds a player for what the browser holds for nobody. If several people have used it, they are asked.

import { type Answer, isTemporary } from '../api/answer';
import { fetchGame } from '../api/http';
import { hasSeveralUsers, takeOver } from '../storage/unowned';
import {
  finishSurvey,
  hasDeclined,
  listSeatsToLookUp,
  listShares,
  type Share,
  saveSeatName,
} from '../storage/unowned-shares';
import { ensurePlayer, me, player } from './current';

/** Only the server knows under which name a seat was played. After a failure, it goes on where it was. */
export async function findShares(): Promise<Answer<Share[]>> {
  for (const held of listSeatsToLookUp()) {
    const answer = await fetchGame(held.game);
    if (!answer.ok && isTemporary(answer.why)) return answer;
    saveSeatName(held, (answer.ok && answer.value.players[held.seat].name) || '');
  }
  finishSurvey();
  return { ok: true, value: listShares() };
}

export async function adoptUnownedWork(): Promise<Answer<unknown>> {
  const shares = await findShares();
  // For several users, this asks who is playing instead.
  const answer = shares.ok ? await ensurePlayer() : shares;
  const id = me.peek()?.id;
  if (!answer.ok || !id || player.device.peek()?.is_shared) return answer;
  if (!hasSeveralUsers()) takeOver(id);
  else if (!hasDeclined(id)) player.askAgain();
  return answer;
}
