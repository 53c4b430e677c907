// The review of a game that was played here.

import { COLORS, seatForColor } from '../../api/game';
import { fetchGame, fetchReview } from '../../api/http';
import type { Color } from '../../api/protocol';
import { useAnswer } from '../../api/use-answer';
import { t } from '../../i18n';
import { displayName } from '../../play/status-text';
import { me } from '../../player/current';
import { type RouteParams, routes } from '../../routing/routes';
import { findMyGame, tabSeats } from '../../storage/my-games';
import { Loading } from '../../ui/Loading';
import { ReviewLoader } from './ReviewLoader';

export default function GameReviewPage({ id }: RouteParams<'review'>) {
  const answer = useAnswer(() => fetchGame(id), id);
  if (!answer?.ok) return <Loading title={t.titles.review} message={answer?.why.message} />;
  const game = answer.value;
  const seats = tabSeats(findMyGame(id));
  function isMine(color: Color): boolean {
    const seat = seatForColor(game, color);
    if (!seat) return false;
    // A browser that plays the two seats in two tabs knows better than the server which one this is.
    return seats.length ? seats.includes(seat) : !!me.value && game.players[seat].player?.id === me.value.id;
  }
  const names = { white: displayName(game, 'white'), black: displayName(game, 'black') };
  const subject = { link: routes.game.link({ id }), names, myColors: COLORS.filter(isMine) };
  return <ReviewLoader subject={subject} request={() => fetchReview(id)} />;
}
