// A club's tournaments, for a coach: the list, and a new one.

import { useSignal } from '@preact/signals';
import { ChevronRight, Plus } from 'lucide-preact';
import { useEffect, useRef } from 'preact/hooks';
import type { CoachUpdate, TournamentLink } from '../../api/protocol';
import { CoachFrame } from '../../features/club/CoachFrame';
import linkList from '../../features/club/link-list.module.css';
import { describeProgress } from '../../features/club/tournament-text';
import { t } from '../../i18n';
import { formatDate } from '../../live/dates';
import { type RouteParams, routes } from '../../routing/routes';
import { classes } from '../../ui/classes';
import { NewTournamentForm } from './NewTournamentForm';
import styles from './TournamentsPage.module.css';

function List({ club, title, links }: { club: string; title: string; links: TournamentLink[] }) {
  if (links.length === 0) return null;
  return (
    <section class={styles.section} aria-label={title}>
      <h2>{title}</h2>
      <ul class={classes('card', linkList.list, styles.list)}>
        {links.map((link) => (
          <li key={link.id}>
            <a href={routes.tournament.link({ club, id: link.id })}>
              <span>
                <b>{link.name}</b> <small class="muted">{describeProgress(link)}</small>
              </span>
              <small class="muted">{formatDate(link.created_at)}</small>
              <ChevronRight />
            </a>
          </li>
        ))}
      </ul>
    </section>
  );
}

function Tournaments({ update }: { update: CoachUpdate }) {
  const club = update.club.id;
  const practice = update.tournaments.filter(({ system }) => system === 'practice');
  const tournaments = update.tournaments
    .filter(({ system }) => system !== 'practice')
    .sort((a, b) => Number(a.is_finished) - Number(b.is_finished));
  const isEmpty = tournaments.length === 0;
  const form = useSignal<'open' | 'closed' | 'cancelled'>(isEmpty ? 'open' : 'closed');
  const opener = useRef<HTMLButtonElement>(null);
  const setForm = (state: typeof form.value) => () => {
    form.value = state;
  };
  // The news that the last tournament is deleted can come after this screen has opened.
  useEffect(() => {
    if (isEmpty) form.value = 'open';
  }, [isEmpty]);
  useEffect(() => {
    if (form.value === 'cancelled') opener.current?.focus();
  }, [form.value]);

  return (
    <div class={styles.page}>
      {form.value === 'open' ? (
        <NewTournamentForm update={update} onCancel={isEmpty ? undefined : setForm('cancelled')} />
      ) : (
        <button ref={opener} type="button" class="button primary" onClick={setForm('open')}>
          <Plus />
          {t.tournamentForm.newTournament}
        </button>
      )}
      <List club={club} title={t.tournamentForm.tournaments} links={tournaments} />
      <List club={club} title={t.tournamentForm.practiceRounds} links={practice} />
    </div>
  );
}

export default function TournamentsPage({ club }: RouteParams<'clubTournaments'>) {
  return (
    <CoachFrame club={club} tab="tournaments">
      {(update) => <Tournaments update={update} />}
    </CoachFrame>
  );
}
