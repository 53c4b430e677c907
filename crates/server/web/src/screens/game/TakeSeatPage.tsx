// The page of a seat link: it keeps the link's tokens, and redirects to the game to take them out of the address.

import { useEffect } from 'preact/hooks';
import type { Answer } from '../../api/answer';
import { fetchGame } from '../../api/http';
import { useAnswer } from '../../api/use-answer';
import { t } from '../../i18n';
import { chooseSeat, keepSeatToken } from '../../play/visitor';
import { redirect } from '../../routing/router';
import { type RouteParams, routes } from '../../routing/routes';
import { saveGameNotes } from '../../storage/game-notes';
import { Loading } from '../../ui/Loading';

/** The answer's value is false if a token belongs to no seat. */
async function takeSeats(id: string, tokens: string[]): Promise<Answer<boolean>> {
  for (const token of tokens) {
    const answer = await fetchGame(id, token);
    if (!answer.ok) return answer;
    if (!answer.value.seat) return { ok: true, value: false };
    keepSeatToken(answer.value, answer.value.seat, token);
    chooseSeat(id, answer.value.seat);
  }
  if (tokens.length === 2) saveGameNotes(id, { isForTwoDevices: false });
  return { ok: true, value: true };
}

export default function TakeSeatPage({ id, tokens }: RouteParams<'seat'>) {
  const answer = useAnswer(() => takeSeats(id, tokens.split('.')), `${id}/${tokens}`);
  const isSeated = answer?.ok === true && answer.value;
  useEffect(() => {
    if (isSeated) redirect(routes.game.link({ id }));
  }, [id, isSeated]);
  if (!answer || isSeated) return <Loading />;
  return <Loading message={answer.ok ? t.seat.wrongLink : answer.why.message} />;
}
