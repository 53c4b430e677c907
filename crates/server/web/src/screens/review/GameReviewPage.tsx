// The review of a game that was played here.

import { COLORS, seatForColor } from '../../api/game';
import { fetchGame, fetchReview } from '../../api/http';
import type { Color } from '../../api/protocol';
import { useAnswer } from '../../api/use-answer';
import { t } from '../../i18n';
import { displayName } from '../../play/status-text';
import { type RouteParams, routes } from '../../routing/routes';
import { findMyGame, tabSeats } from '../../storage/my-games';
import { Loading } from '../../ui/Loading';
import { ReviewLoader } from './ReviewLoader';

export default function GameReviewPage({ id }: RouteParams<'review'>) {
  const answer = useAnswer(() => fetchGame(id), id);
  if (!answer?.ok) return <Loading title={t.titles.review} message={answer?.why.message} />;
  const seats = tabSeats(findMyGame(id));
  const isMine = (color: Color) => seats.some((seat) => seat === seatForColor(answer.value, color));
  const names = { white: displayName(answer.value, 'white'), black: displayName(answer.value, 'black') };
  const subject = { link: routes.game.link({ id }), names, myColors: COLORS.filter(isMine) };
  return <ReviewLoader subject={subject} request={() => fetchReview(id)} />;
}
