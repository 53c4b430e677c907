// Getting a review: of a game that was played here, or of one from the open PGN.

import { useSignal } from '@preact/signals';
import { useEffect, useMemo } from 'preact/hooks';
import type { Answer } from '../../api/answer';
import { seatOf } from '../../api/game';
import { fetchGame, fetchImportedReview, fetchReview } from '../../api/http';
import type { Color, RecordedGame, Reviewed, ReviewRequest } from '../../api/protocol';
import { RETRY_DELAY_MS } from '../../api/retry';
import { useAnswer } from '../../api/use-answer';
import { playerName } from '../../features/pgn/tags';
import { usePgnGame } from '../../features/pgn/usePgnGame';
import { t } from '../../i18n';
import { gameLink, recordLink } from '../../routing/router';
import { findMyGame, tabSeats } from '../../storage/my-games';
import { Loading } from '../../ui/Loading';
import { Notice } from '../../ui/Notice';
import { who } from '../game/words';
import { ReviewController, type Subject } from './controller';
import { ReviewScreen } from './ReviewScreen';
import { COLORS } from './words';

/** These pass by themselves. */
const PASSING = ['unreachable', 'unavailable', 'rate_limited', 'server_full', 'in_play'];
/** How often to ask whether a game in play has moved on. */
const WITHHELD_MS = 4000;
/** One more than the server takes, so that its refusal names the limit. */
const MOST_PLIES_SENT = 1001;

function Followed({ subject, ask }: { subject: Subject; ask(): Promise<Answer<Reviewed>> }) {
  const controller = useSignal<ReviewController | undefined>(undefined);
  const problem = useSignal<string | undefined>(undefined);
  useEffect(() => {
    let isWanted = true;
    async function follow(): Promise<void> {
      const answer = isWanted && (await ask());
      if (!answer || !isWanted) return;
      problem.value = answer.ok ? undefined : answer.why.message;
      if (!answer.ok) {
        if (PASSING.includes(answer.why.code)) setTimeout(follow, RETRY_DELAY_MS);
        return;
      }
      controller.value ??= new ReviewController(subject, answer.value);
      controller.value.receive(answer.value);
      if (!answer.value.is_final) void follow();
      else if (answer.value.review?.moves.some((move) => move.is_withheld)) setTimeout(follow, WITHHELD_MS);
    }
    void follow();
    return () => {
      isWanted = false;
    };
  }, [subject.link]);

  if (controller.value) return <ReviewScreen controller={controller.value} problem={problem.value} />;
  if (!problem.value) return <Loading title={t.titles.review} problem={t.review.working} />;
  return <Notice title={t.titles.review} text={problem.value} link={subject.link} label={t.review.backToGame} />;
}

export function GameReviewPage({ id }: { id: string }) {
  const answer = useAnswer(() => fetchGame(id), id);
  if (!answer?.ok) return <Loading title={t.titles.review} problem={answer?.why.message} />;
  const seats = tabSeats(findMyGame(id));
  const isMine = (color: Color) => seats.some((seat) => seat === seatOf(answer.value, color));
  const names = { white: who(answer.value, 'white'), black: who(answer.value, 'black') };
  const subject = { link: gameLink(id), names, mine: COLORS.filter(isMine) };
  return <Followed subject={subject} ask={() => fetchReview(id)} />;
}

/** The main line, up to any null move. */
function requestFor({ start, chess960, line, result }: RecordedGame): ReviewRequest {
  const all = line.plies.map(({ played }) => played?.uci ?? '');
  const moves = all.slice(0, Math.min([...all, ''].indexOf(''), MOST_PLIES_SENT));
  return { fen: start.fen, chess960, moves, has_result: result !== '*' };
}

export function PgnReviewPage({ number }: { number: number }) {
  const { listed, game, problem } = usePgnGame(number);
  const request = useMemo(() => game && requestFor(game), [game]);
  if (!listed || !request) return <Loading problem={problem} />;
  const names = { white: playerName(listed.tags, 'white'), black: playerName(listed.tags, 'black') };
  return <Followed subject={{ link: recordLink(number), names, mine: [] }} ask={() => fetchImportedReview(request)} />;
}
