// A member's club screen: who they are, what happens now, and what to do meanwhile. A coach is sent on.

import { BookOpen, Bot, Hand, Target, Trophy } from 'lucide-preact';
import { useEffect } from 'preact/hooks';
import { commandAsMember } from '../../api/meetings';
import type { ClubLink, Me, MemberUpdate } from '../../api/protocol';
import { describeProgress } from '../../features/club/tournament-text';
import { useCommand } from '../../features/club/use-command';
import { t } from '../../i18n';
import { memberUpdates } from '../../live/club';
import { isFeedLost, myClubs } from '../../live/feed';
import { Animal } from '../../pictures/Animal';
import { me, player } from '../../player/current';
import { displayName } from '../../player/name';
import { redirect } from '../../routing/router';
import { type RouteParams, routes } from '../../routing/routes';
import { classes } from '../../ui/classes';
import { useDoubleTapGuard } from '../../ui/double-tap';
import { Header } from '../../ui/Header';
import { Loading } from '../../ui/Loading';
import { Notice } from '../../ui/Notice';
import { useFocusOnMount, useTitle } from '../../ui/page';
import { useHeldFor } from '../../ui/timers';
import styles from './ClubPage.module.css';
import { HomeworkList } from './HomeworkList';
import { Now } from './Now';

/** A tab that has just opened may still be learning who is playing, and a lost connection may be back at once. */
const WAIT_MS = 1500;

function HandButton({ update: { club, is_hand_raised } }: { update: MemberUpdate }) {
  const command = useCommand();
  const toggle = () =>
    command.run((token) => commandAsMember(club, { type: 'raise_hand', is_raised: !is_hand_raised }, token));
  return (
    <>
      <button type="button" class={classes('button', styles.hand)} aria-pressed={is_hand_raised} onClick={toggle}>
        <Hand />
        {t.member.raiseHand}
      </button>
      <div class={styles.handNote} role="status">
        {command.error ? <p class="error">{command.error}</p> : is_hand_raised && <p>{t.member.handIsUp}</p>}
      </div>
    </>
  );
}

function Standings({ update: { club, tournaments } }: { update: MemberUpdate }) {
  const ranked = tournaments.filter(({ system }) => system !== 'practice');
  if (ranked.length === 0) return null;
  return (
    <section>
      <h2>{t.member.standings}</h2>
      <ul class={styles.links}>
        {ranked.map((tournament) => (
          <li key={tournament.id}>
            <a class="card" href={routes.tournament.link({ club, id: tournament.id })}>
              <Trophy />
              <span>
                <strong>{tournament.name}</strong> <span class="muted">{describeProgress(tournament)}</span>
              </span>
            </a>
          </li>
        ))}
      </ul>
    </section>
  );
}

function Meanwhile() {
  return (
    <section>
      <h2>{t.member.meanwhile}</h2>
      <ul class={styles.links}>
        <li>
          <a class="card" href={routes.learn.link()}>
            <BookOpen />
            <strong>{t.titles.learn}</strong>
          </a>
        </li>
        <li>
          <a class="card" href={routes.puzzles.link()}>
            <Target />
            <strong>{t.titles.puzzles}</strong>
          </a>
        </li>
        <li>
          <a class="card" href={routes.computer.link()}>
            <Bot />
            <strong>{t.titles.computer}</strong>
          </a>
        </li>
      </ul>
    </section>
  );
}

function MemberScreen({ member, club, update }: { member: Me; club: ClubLink; update: MemberUpdate }) {
  const heading = useFocusOnMount<HTMLHeadingElement>();
  const isLost = useHeldFor(isFeedLost.value, WAIT_MS);
  useTitle(t.pageTitle(club.name));
  useDoubleTapGuard();
  return (
    <div class={styles.page}>
      <Header />
      <main class={styles.club}>
        <div class={styles.me}>
          <a href={routes.profile.link()} aria-label={t.playing.profile(displayName(member))}>
            <Animal id={member.animal} size={72} mood="happy" />
          </a>
          <div>
            <h1 ref={heading} tabIndex={-1}>
              {t.member.hello(displayName(member))}
            </h1>
            <p class="muted">{club.name}</p>
          </div>
          <button type="button" class="button" onClick={() => player.leave()}>
            {t.playing.notMe}
          </button>
        </div>
        {isLost && (
          <p class="error" role="alert">
            {t.connection.lost}
          </p>
        )}
        <Now member={member} update={update} />
        <HandButton update={update} />
        {update.homework.length > 0 && <HomeworkList update={update} />}
        <Standings update={update} />
        <Meanwhile />
      </main>
    </div>
  );
}

export default function ClubPage({ club: id }: RouteParams<'club'>) {
  const club = myClubs.value?.find((club) => club.id === id);
  const update = memberUpdates.value.get(id);
  // Somebody who has just joined is not yet among the members in the feed.
  const isStranger = useHeldFor(!me.value || (!!myClubs.value && !club), WAIT_MS);
  const coachsScreen = club?.is_coach && update && (update.tournaments.length ? 'clubTournaments' : 'clubPeople');
  useEffect(() => void (coachsScreen && redirect(routes[coachsScreen].link({ club: id }))), [coachsScreen]);
  if (isStranger) {
    const { title, text, link } = t.member.stranger;
    return <Notice title={title} text={text} link={routes.clubs.link()} label={link} />;
  }
  if (!me.value || !club || !update || coachsScreen) {
    return <Loading title={t.product} message={isFeedLost.value ? t.connection.lost : undefined} />;
  }
  return <MemberScreen member={me.value} club={club} update={update} />;
}
