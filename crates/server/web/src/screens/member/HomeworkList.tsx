// A member's homework, with how far they have come in each set.

import { CircleCheck, NotebookPen } from 'lucide-preact';
import { listHomework } from '../../api/homework';
import type { MemberUpdate } from '../../api/protocol';
import { useAnswer } from '../../api/use-answer';
import { t } from '../../i18n';
import { playerToken } from '../../player/current';
import { routes } from '../../routing/routes';
import styles from './ClubPage.module.css';

/** Finished sets are shown only among the latest. */
const LATEST = 3;

export function HomeworkList({ update: { club, homework } }: { update: MemberUpdate }) {
  const answer = useAnswer(() => listHomework(club, playerToken.peek()), homework.join());
  const sets = answer?.ok
    ? answer.value.sets.filter(({ solved, tasks }, index) => solved < tasks || index < LATEST)
    : [];
  if (sets.length === 0) return null;
  return (
    <section>
      <h2>{t.member.homework}</h2>
      <ul class={styles.links}>
        {sets.map(({ id, title, solved, tasks }) => (
          <li key={id}>
            <a class="card" href={routes.homework.link({ club, id })}>
              {solved < tasks ? <NotebookPen /> : <CircleCheck />}
              <span>
                <strong>{title}</strong> <span class="muted">{t.member.solvedOf(solved, tasks)}</span>
              </span>
            </a>
          </li>
        ))}
      </ul>
    </section>
  );
}
