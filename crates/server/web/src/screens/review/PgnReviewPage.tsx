// The review of a game from the open PGN, or of the game on the analysis board.

import { useEffect } from 'preact/hooks';
import type { Color, ReviewRequest } from '../../api/protocol';
import { fetchPgnReview } from '../../api/study';
import { findGameToReview, type GameToReview } from '../../features/analysis/hand-over';
import { playerName, rating } from '../../features/pgn/tags';
import { usePgnGame } from '../../features/pgn/use-pgn-game';
import { redirect } from '../../routing/router';
import { type RouteParams, routes } from '../../routing/routes';
import { Loading } from '../../ui/Loading';
import { ReviewLoader } from './ReviewLoader';

/** One more than the server accepts, so that a longer game gets the refusal that names the limit. */
const MAX_PLIES_SENT = 1001;

/** Asks for a review of the main line, up to the first null move. */
function toReviewRequest({ game: { start, chess960, line, result }, tags }: GameToReview): ReviewRequest {
  const moves: string[] = [];
  for (const { played } of line.plies.slice(0, MAX_PLIES_SENT)) {
    if (!played) break;
    moves.push(played.uci);
  }
  const elo = (color: Color) => Number(rating(tags, color)?.match(/^\d{3,4}$/)?.[0]) || null;
  return { fen: start.fen, chess960, moves, has_result: result !== '*', ratings: [elo('white'), elo('black')] };
}

function GameReview(reviewed: GameToReview) {
  const { link, tags } = reviewed;
  const request = toReviewRequest(reviewed);
  const names = { white: playerName(tags, 'white'), black: playerName(tags, 'black') };
  return (
    <ReviewLoader
      subject={{ link, names, myColors: [], hasRatings: request.ratings.some(Boolean), isOnBoard: true }}
      request={(reader) => fetchPgnReview(request, reader)}
    />
  );
}

function ReviewOfPgnGame({ number }: { number: number }) {
  const { listed, game, error } = usePgnGame(number);
  if (!listed || !game) return <Loading message={error} />;
  return <GameReview game={game} tags={listed.tags} link={routes.pgnGame.link({ number })} />;
}

function ReviewOfBoard() {
  const handed = findGameToReview();
  useEffect(() => (handed ? undefined : redirect(routes.analysis.link())), []);
  return handed ? <GameReview {...handed} /> : <Loading />;
}

export default function PgnReviewPage({ number }: RouteParams<'pgnReview'>) {
  return number ? <ReviewOfPgnGame number={Number(number)} /> : <ReviewOfBoard />;
}
