// The review of a game from the open PGN.

import { useMemo } from 'preact/hooks';
import type { PgnGame, ReviewRequest } from '../../api/protocol';
import { fetchPgnReview } from '../../api/study';
import { playerName } from '../../features/pgn/tags';
import { usePgnGame } from '../../features/pgn/use-pgn-game';
import { type RouteParams, routes } from '../../routing/routes';
import { Loading } from '../../ui/Loading';
import { ReviewLoader } from './ReviewLoader';

/** One more than the server accepts, so that a longer game gets the refusal that names the limit. */
const MAX_PLIES_SENT = 1001;

/** Asks for a review of the main line, up to the first null move. */
function toReviewRequest({ start, chess960, line, result }: PgnGame): ReviewRequest {
  const moves: string[] = [];
  for (const { played } of line.plies.slice(0, MAX_PLIES_SENT)) {
    if (!played) break;
    moves.push(played.uci);
  }
  return { fen: start.fen, chess960, moves, has_result: result !== '*' };
}

export default function PgnReviewPage({ number }: RouteParams<'pgnReview'>) {
  const { listed, game, error } = usePgnGame(Number(number));
  const request = useMemo(() => game && toReviewRequest(game), [game]);
  if (!listed || !request) return <Loading message={error} />;
  const names = { white: playerName(listed.tags, 'white'), black: playerName(listed.tags, 'black') };
  return (
    <ReviewLoader
      subject={{ link: routes.pgnGame.link({ number }), names, myColors: [] }}
      request={() => fetchPgnReview(request)}
    />
  );
}
