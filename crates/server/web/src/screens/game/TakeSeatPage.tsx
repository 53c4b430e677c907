// The page of a seat link: it saves the link's tokens, and redirects to the game to take them out of the address.

import { useEffect } from 'preact/hooks';
import type { Answer } from '../../api/answer';
import { fetchGame } from '../../api/http';
import { useAnswer } from '../../api/use-answer';
import { t } from '../../i18n';
import { redirect } from '../../routing/router';
import { type RouteParams, routes } from '../../routing/routes';
import { saveMyGame, takeSeat } from '../../storage/my-games';
import { Loading } from '../../ui/Loading';

/** Saves the seat of each token. The answer's value is false if a token belongs to no seat. */
async function saveSeats(id: string, tokens: string[]): Promise<Answer<boolean>> {
  for (const token of tokens) {
    const answer = await fetchGame(id, token);
    if (!answer.ok) return answer;
    if (!answer.value.seat) return { ok: true, value: false };
    takeSeat(id, answer.value.seat, token);
    saveMyGame(id, { oneDevice: tokens.length === 2 });
  }
  return { ok: true, value: true };
}

export default function TakeSeatPage({ id, tokens }: RouteParams<'seat'>) {
  const answer = useAnswer(() => saveSeats(id, tokens.split('.')), `${id}/${tokens}`);
  const isSeated = answer?.ok === true && answer.value;
  useEffect(() => {
    if (isSeated) redirect(routes.game.link({ id }));
  }, [id, isSeated]);
  if (!answer || isSeated) return <Loading />;
  return <Loading message={answer.ok ? t.seat.wrongLink : answer.why.message} />;
}
