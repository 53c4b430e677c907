// A club's homework, for a coach: the sets, a new one, or one set's results or sheets.

import { ChevronRight, Plus } from 'lucide-preact';
import { listHomework } from '../../api/homework';
import type { CoachUpdate } from '../../api/protocol';
import { CoachFrame } from '../../features/club/CoachFrame';
import linkList from '../../features/club/link-list.module.css';
import { t } from '../../i18n';
import { formatDate } from '../../live/dates';
import { playerToken } from '../../player/current';
import { type RouteParams, routes } from '../../routing/routes';
import { Refusal } from '../../ui/Refusal';
import { NewSet } from './NewSet';
import { Results } from './Results';
import { Sheets } from './Sheets';
import styles from './sets.module.css';
import { useFreshAnswer } from './use-fresh-answer';

/** In the address, it takes the place of a set's id. */
const NEW = 'new';

function SetList({ update: { club } }: { update: CoachUpdate }) {
  const { value, error } = useFreshAnswer(() => listHomework(club.id, playerToken.peek()), 15_000);
  const members = club.members.filter(({ is_coach }) => !is_coach).length;
  return (
    <div class={styles.narrow}>
      <a class="button primary" href={routes.clubHomework.link({ club: club.id, id: NEW })}>
        <Plus />
        {t.sets.newSet}
      </a>
      <Refusal message={error?.message} />
      {value?.sets.length === 0 && <p class="muted">{t.sets.about}</p>}
      {value && value.sets.length > 0 && (
        <ul class={`card ${linkList.list}`}>
          {value.sets.map(({ id, title, tasks, finished, created_at }) => (
            <li key={id}>
              <a href={routes.clubHomework.link({ club: club.id, id })}>
                <span>
                  <b>{title}</b> <small class="muted">{t.sets.summary(tasks, finished ?? 0, members)}</small>
                </span>
                <small class="muted">{formatDate(created_at)}</small>
                <ChevronRight />
              </a>
            </li>
          ))}
        </ul>
      )}
    </div>
  );
}

export default function SetsPage({ club, id, view }: RouteParams<'clubHomework'>) {
  if (id === NEW) return <NewSet club={club} />;
  function screen(update: CoachUpdate) {
    if (!id) return <SetList update={update} />;
    return view ? <Sheets set={{ club, id }} /> : <Results set={{ club, id }} update={update} />;
  }
  return (
    <CoachFrame key={`${id}/${view}`} club={club} tab="homework">
      {screen}
    </CoachFrame>
  );
}
