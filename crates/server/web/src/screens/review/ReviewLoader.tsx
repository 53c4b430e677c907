// Polls the server for a review, and shows it as it arrives.

import { useSignal } from '@preact/signals';
import { useEffect } from 'preact/hooks';
import type { Answer } from '../../api/answer';
import type { ReviewResult } from '../../api/protocol';
import { poll } from '../../api/retry';
import type { ReviewReader } from '../../api/study';
import { t } from '../../i18n';
import { isEngineWithheld, unaidedGame } from '../../live/fair-play';
import { playerToken } from '../../player/current';
import { Loading } from '../../ui/Loading';
import { Notice } from '../../ui/Notice';
import { browserPorts } from './browser-ports';
import { ReviewController, type ReviewSubject } from './controller';
import { nextReviewDelayMs } from './polling';
import { chosenRating } from './RatingChoice';
import { ReviewScreen } from './ReviewScreen';

interface Props {
  subject: ReviewSubject;
  request(reader: ReviewReader): Promise<Answer<ReviewResult>>;
}

function PolledReview({ subject, request }: Props) {
  const controller = useSignal<ReviewController | undefined>(undefined);
  const error = useSignal<string | undefined>(undefined);
  function onResult(answer: Answer<ReviewResult>): void {
    error.value = answer.ok ? undefined : answer.why.message;
    if (!answer.ok) return;
    controller.value ??= new ReviewController(subject, answer.value, browserPorts);
    controller.value.update(answer.value);
  }
  const reader = { rating: chosenRating.value, token: playerToken.value };
  useEffect(
    () => poll({ request: () => request(reader), onResult, nextDelayMs: nextReviewDelayMs }),
    [subject.link, reader.rating, reader.token],
  );

  if (controller.value) return <ReviewScreen controller={controller.value} error={error.value} />;
  if (!error.value) return <Loading title={t.titles.review} message={t.review.working} />;
  return <Notice title={t.titles.review} text={error.value} link={subject.link} label={t.review.backToGame} />;
}

export function ReviewLoader(props: Props) {
  const link = unaidedGame.value;
  if (link) return <Notice title={t.titles.review} text={t.unaided.text} link={link} label={t.unaided.open} />;
  return isEngineWithheld.value ? <Loading title={t.titles.review} /> : <PolledReview {...props} />;
}
