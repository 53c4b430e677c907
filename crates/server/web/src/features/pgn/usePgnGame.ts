import { useEffect } from 'preact/hooks';
import type { Answer } from '../../api/answer';
import { readGame } from '../../api/http';
import type { RecordedGame } from '../../api/protocol';
import { useAnswer } from '../../api/use-answer';
import { redirect } from '../../routing/router';
import { routes } from '../../routing/routes';
import { collection } from './collection';

/** With the text that it answers, since another file may have been opened meanwhile. */
async function fetchPgnGame(pgn: string): Promise<Answer<{ pgn: string; game: RecordedGame } | undefined>> {
  if (!pgn) return { ok: true, value: undefined };
  const answer = await readGame(pgn);
  return answer.ok ? { ok: true, value: { pgn, game: answer.value } } : answer;
}

/** A game of the open PGN, which is asked for until the server has read it. If there is no such game, it goes to the list. */
export function usePgnGame(number: number) {
  const listed = collection.value?.games[number - 1];
  const pgn = listed?.pgn ?? '';
  const answer = useAnswer(() => fetchPgnGame(pgn), pgn);
  useEffect(() => {
    if (!pgn) redirect(routes.pgnList.link());
  }, [pgn]);

  const game = answer?.ok && answer.value?.pgn === pgn ? answer.value.game : undefined;
  return { listed, game, problem: answer?.ok === false ? answer.why.message : undefined };
}
