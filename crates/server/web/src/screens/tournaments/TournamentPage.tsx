// One tournament. A coach runs it here, and a member reads it.

import { useSignal } from '@preact/signals';
import { ArrowLeft, Download, type LucideIcon, Printer, Settings } from 'lucide-preact';
import type { ComponentChildren } from 'preact';
import { useEffect, useMemo, useRef } from 'preact/hooks';
import { isTemporary } from '../../api/answer';
import type { CoachUpdate, TournamentView } from '../../api/protocol';
import { CoachFrame } from '../../features/club/CoachFrame';
import { describeProgress } from '../../features/club/tournament-text';
import { useResultQueue } from '../../features/club/use-result-queue';
import { useTournament } from '../../features/club/use-tournament';
import { describeClocks } from '../../features/setup/time-control';
import { language, t } from '../../i18n';
import { isFeedLost, myClubs } from '../../live/feed';
import { me } from '../../player/current';
import { type RouteParams, routes } from '../../routing/routes';
import { announce } from '../../ui/announce';
import { classes } from '../../ui/classes';
import { Header } from '../../ui/Header';
import { Loading } from '../../ui/Loading';
import { Notice } from '../../ui/Notice';
import { useFocusOnMount, useTitle } from '../../ui/page';
import { CommandState } from './CommandState';
import { DeleteDialog, ExportDialog, SettingsDialog } from './dialogs';
import { NextStep } from './NextStep';
import { describeNewResults } from './result-news';
import { Tables } from './Tables';
import styles from './TournamentPage.module.css';

type Params = RouteParams<'tournament'>;

function Action({ icon: Icon, label, onClick }: { icon: LucideIcon; label: string; onClick(): void }) {
  return (
    <button type="button" class="button small" aria-label={label} onClick={onClick}>
      <Icon />
      <span>{label}</span>
    </button>
  );
}

interface TitleProps {
  tournament: TournamentView;
  club: string;
  Heading: 'h1' | 'h2';
  children?: ComponentChildren;
}

function Title({ tournament, club, Heading, children }: TitleProps) {
  const heading = useFocusOnMount<HTMLHeadingElement>();
  // The printed sheet restyles the whole document.
  useEffect(() => {
    const { classList } = document.documentElement;
    classList.add(classes(styles.printable));
    return () => classList.remove(classes(styles.printable));
  }, []);
  return (
    <div class={styles.title}>
      <div>
        <Heading ref={heading} tabIndex={-1}>
          {tournament.name}
        </Heading>
        <p class="muted">
          <span class={styles.club}>{club}</span>
          <span class={styles.progress}>{describeProgress(tournament)}</span> ·{' '}
          {tournament.settings.small_game && `${t.smallGames.names[tournament.settings.small_game]} · `}
          {describeClocks(tournament.settings.clock, null)}
          <span class={styles.date}>
            {' · '}
            {new Date().toLocaleDateString(language, { year: 'numeric', month: 'long', day: 'numeric' })}
          </span>
        </p>
      </div>
      <div class={styles.actions}>
        {(tournament.rounds.length > 0 || tournament.draft) && (
          <Action icon={Printer} label={t.tournamentDesk.print} onClick={() => print()} />
        )}
        {children}
      </div>
    </div>
  );
}

/** Tells a screen reader of each result that comes in: from this coach, from another, or from a game. */
function useResultAnnouncements(tournament: TournamentView | undefined): void {
  const latest = useRef(tournament);
  useEffect(() => {
    if (latest.current && tournament) describeNewResults(latest.current, tournament).forEach(announce);
    latest.current = tournament;
  }, [tournament]);
}

function CoachView({ id, update }: { id: string; update: CoachUpdate }) {
  const { club } = update;
  const desk = t.tournamentDesk;
  const controller = useTournament(club.id, id, update.tournaments.find((link) => link.id === id)?.revision);
  const results = useResultQueue(club.id, id, controller);
  const dialog = useSignal<'settings' | 'export' | 'delete' | undefined>(undefined);
  const show = (name: typeof dialog.value) => () => {
    dialog.value = name;
  };
  const tournament = controller.view.value;
  const problem = controller.problem.value;
  useResultAnnouncements(tournament);
  // The feed changes far more often than the tournament, whose tables can have thousands of rows.
  const tables = useMemo(
    () =>
      tournament && (
        <Tables tournament={tournament} Heading="h3" results={results} send={(command) => controller.send(command)} />
      ),
    [tournament, controller, results],
  );

  if (!tournament) {
    return (
      <div class={styles.page}>
        <p class="muted" role="status">
          {problem?.message ?? t.loading}
        </p>
      </div>
    );
  }
  const shared = { club, tournament, onClose: show(undefined) };
  return (
    <div class={styles.page}>
      <Title tournament={tournament} club={club.name} Heading="h2">
        {tournament.rounds.length > 0 && <Action icon={Download} label={desk.export} onClick={show('export')} />}
        <Action icon={Settings} label={desk.settings} onClick={show('settings')} />
      </Title>
      <NextStep tournament={tournament} controller={controller} update={update} />
      {tables}
      <CommandState tournament={tournament} controller={controller} results={results} />
      {dialog.value === 'settings' && <SettingsDialog {...shared} controller={controller} onDelete={show('delete')} />}
      {dialog.value === 'export' && <ExportDialog {...shared} />}
      {dialog.value === 'delete' && <DeleteDialog {...shared} />}
    </div>
  );
}

function MemberView({ club, id, clubName }: Params & { clubName: string }) {
  const controller = useTournament(club, id);
  const tournament = controller.view.value;
  const problem = controller.problem.value;
  const mine = me.value?.id;
  const tables = useMemo(
    () => tournament && <Tables tournament={tournament} Heading="h2" mine={mine} />,
    [tournament, mine],
  );
  const back = { link: routes.club.link({ club }), label: t.tournamentDesk.backToClub };
  useTitle(t.pageTitle(tournament?.name ?? clubName));
  if (problem && !isTemporary(problem)) return <Notice title={clubName} text={problem.message} {...back} />;
  if (!tournament) return <Loading title={clubName} message={problem && t.connection.lost} />;
  return (
    <>
      <Header />
      <main class={classes(styles.page, styles.member)}>
        <a class={styles.back} href={back.link}>
          <ArrowLeft />
          {back.label}
        </a>
        <Title tournament={tournament} club={clubName} Heading="h1" />
        {problem && (
          <p class="error" role="status">
            {t.connection.lost}
          </p>
        )}
        {tables}
      </main>
    </>
  );
}

export default function TournamentPage({ club, id }: Params) {
  const clubs = myClubs.value;
  if (me.value && !clubs)
    return <Loading title={t.product} message={isFeedLost.value ? t.connection.lost : undefined} />;
  const link = clubs?.find((one) => one.id === club);
  if (link && !link.is_coach) return <MemberView key={id} club={club} id={id} clubName={link.name} />;
  // The frame also tells a stranger that this screen is not theirs.
  return (
    <CoachFrame club={club} tab="tournaments">
      {(update) => <CoachView key={id} id={id} update={update} />}
    </CoachFrame>
  );
}
