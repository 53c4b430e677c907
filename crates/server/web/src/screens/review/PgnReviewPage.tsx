// The review of a game from the open PGN.

import { useMemo } from 'preact/hooks';
import type { Color, ListedGame, PgnGame, ReviewRequest } from '../../api/protocol';
import { fetchPgnReview } from '../../api/study';
import { playerName, rating } from '../../features/pgn/tags';
import { usePgnGame } from '../../features/pgn/use-pgn-game';
import { type RouteParams, routes } from '../../routing/routes';
import { Loading } from '../../ui/Loading';
import { ReviewLoader } from './ReviewLoader';

/** One more than the server accepts, so that a longer game gets the refusal that names the limit. */
const MAX_PLIES_SENT = 1001;

/** Asks for a review of the main line, up to the first null move. */
function toReviewRequest({ start, chess960, line, result }: PgnGame, { tags }: ListedGame): ReviewRequest {
  const moves: string[] = [];
  for (const { played } of line.plies.slice(0, MAX_PLIES_SENT)) {
    if (!played) break;
    moves.push(played.uci);
  }
  const elo = (color: Color) => Number(rating(tags, color)?.match(/^\d{3,4}$/)?.[0]) || null;
  return { fen: start.fen, chess960, moves, has_result: result !== '*', ratings: [elo('white'), elo('black')] };
}

export default function PgnReviewPage({ number }: RouteParams<'pgnReview'>) {
  const { listed, game, error } = usePgnGame(Number(number));
  const request = useMemo(() => game && listed && toReviewRequest(game, listed), [game, listed]);
  if (!listed || !request) return <Loading message={error} />;
  const names = { white: playerName(listed.tags, 'white'), black: playerName(listed.tags, 'black') };
  return (
    <ReviewLoader
      subject={{
        link: routes.pgnGame.link({ number }),
        names,
        myColors: [],
        hasRatings: request.ratings.some(Boolean),
      }}
      request={(reader) => fetchPgnReview(request, reader)}
    />
  );
}
