// A hook that has the server parse one game of the open PGN.

import { useEffect } from 'preact/hooks';
import type { Answer } from '../../api/answer';
import { parsePgnGame } from '../../api/http';
import type { PgnGame } from '../../api/protocol';
import { useAnswer } from '../../api/use-answer';
import { redirect } from '../../routing/router';
import { routes } from '../../routing/routes';
import { collection } from './collection';

/** The result includes the PGN that was sent, because another file may be opened before it arrives. */
async function fetchPgnGame(pgn: string): Promise<Answer<{ pgn: string; game: PgnGame } | undefined>> {
  if (!pgn) return { ok: true, value: undefined };
  const answer = await parsePgnGame(pgn);
  return answer.ok ? { ok: true, value: { pgn, game: answer.value } } : answer;
}

/** Retries until the server answers. If the open PGN has no game of that number, it redirects to the list. */
export function usePgnGame(number: number) {
  const listed = collection.current.value?.games[number - 1];
  const pgn = listed?.pgn ?? '';
  const answer = useAnswer(() => fetchPgnGame(pgn), pgn);
  const isMissing = !pgn && !collection.isRestoring.value;
  useEffect(() => {
    if (isMissing) redirect(routes.pgnList.link());
  }, [isMissing]);

  const game = answer?.ok && answer.value?.pgn === pgn ? answer.value.game : undefined;
  return { listed, game, error: answer?.ok === false ? answer.why.message : undefined };
}
