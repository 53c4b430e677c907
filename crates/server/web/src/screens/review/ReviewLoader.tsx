// Polls the server for a review, and shows it as it arrives.

import { useSignal } from '@preact/signals';
import { useEffect } from 'preact/hooks';
import type { Answer } from '../../api/answer';
import type { Reviewed } from '../../api/protocol';
import { RETRY_DELAY_MS } from '../../api/retry';
import { t } from '../../i18n';
import { Loading } from '../../ui/Loading';
import { Notice } from '../../ui/Notice';
import { ReviewController, type Subject } from './controller';
import { ReviewScreen } from './ReviewScreen';

/** These pass by themselves. */
const PASSING = ['unreachable', 'unavailable', 'rate_limited', 'server_full', 'in_play'];
/** How often to ask whether a game in play has moved on. */
const WITHHELD_MS = 4000;

export function ReviewLoader({ subject, ask }: { subject: Subject; ask(): Promise<Answer<Reviewed>> }) {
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
