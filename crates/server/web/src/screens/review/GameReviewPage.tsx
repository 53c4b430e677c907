// The review of a game that was played here.

import { COLORS, seatForColor } from '../../api/game';
import { fetchGame } from '../../api/http';
import type { Color } from '../../api/protocol';
import { fetchReview } from '../../api/study';
import { useAnswer } from '../../api/use-answer';
import { t } from '../../i18n';
import { findSeating } from '../../play/seating';
import { displayName } from '../../play/status-text';
import { readVisitor } from '../../play/visitor';
import { type RouteParams, routes } from '../../routing/routes';
import { Loading } from '../../ui/Loading';
import { ReviewLoader } from './ReviewLoader';

export default function GameReviewPage({ id }: RouteParams<'review'>) {
  const answer = useAnswer(() => fetchGame(id), id);
  if (!answer?.ok) return <Loading title={t.titles.review} message={answer?.why.message} />;
  const game = answer.value;
  const { seats, isInTabs } = findSeating(game, readVisitor(id));
  function isMine(color: Color): boolean {
    const seat = seatForColor(game, color);
    // A tab that has not played either of the browser's two seats reviews both.
    return seat !== undefined && (seats.includes(seat) || (isInTabs && seats.length === 0));
  }
  const names = { white: displayName(game, 'white'), black: displayName(game, 'black') };
  const subject = { link: routes.game.link({ id }), names, myColors: COLORS.filter(isMine) };
  return <ReviewLoader subject={subject} request={(reader) => fetchReview(id, reader)} />;
}
