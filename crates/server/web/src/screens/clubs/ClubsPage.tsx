// The player's clubs, the way into another, and the form for a new one.

import { useSignal } from '@preact/signals';
import { ArrowRight, KeyRound, LogOut } from 'lucide-preact';
import { useMemo } from 'preact/hooks';
import { createClub, removeMember } from '../../api/clubs';
import type { ClubLink } from '../../api/protocol';
import { useCommand } from '../../features/club/use-command';
import { t } from '../../i18n';
import { isMadeByClub, myClubs } from '../../live/feed';
import { ensurePlayer, me } from '../../player/current';
import { go } from '../../routing/router';
import { routes } from '../../routing/routes';
import { classes } from '../../ui/classes';
import { Header } from '../../ui/Header';
import { IconButton } from '../../ui/IconButton';
import { NameField } from '../../ui/NameField';
import { useFocusOnMount, useTitle } from '../../ui/page';
import { Refusal } from '../../ui/Refusal';
import { usePlacePage } from '../../ui/scroll';
import styles from './clubs.module.css';
import { NamesBox } from './NamesBox';
import { Confirm } from './parts';

function MyClub({ club, onLeft }: { club: ClubLink; onLeft(): void }) {
  const isLeaving = useSignal(false);
  const player = me.value;
  return (
    <li class={classes('card', styles.myClub)}>
      <a href={routes[club.is_coach ? 'clubPeople' : 'club'].link({ club: club.id })}>
        <strong>{club.name}</strong>
        {club.is_coach && <span class={styles.tag}>{t.people.coach}</span>}
        <ArrowRight />
      </a>
      {!club.is_coach && !player?.is_limited && (
        <IconButton icon={LogOut} label={t.clubs.leave(club.name)} onClick={() => (isLeaving.value = true)} />
      )}
      {isLeaving.value && player && (
        <Confirm
          title={t.clubs.leave(club.name)}
          text={t.clubs.leaving}
          label={t.clubs.leaveNow}
          action={(token) => removeMember(club.id, player.id, token)}
          onDone={onLeft}
          onClose={() => (isLeaving.value = false)}
        />
      )}
    </li>
  );
}

function NewClubForm() {
  const name = useSignal(t.clubs.defaultName);
  const names = useSignal('');
  // If the answer is lost, pressing again finds the same club.
  const key = useMemo(() => crypto.getRandomValues(new Uint32Array(4)).join('-'), []);
  const command = useCommand();

  async function create() {
    const token = await ensurePlayer();
    const club = { name: name.value.trim() || t.clubs.defaultName, names: names.value, key };
    const answer = token.ok ? await createClub(club, token.value) : token;
    if (answer.ok) go(routes.clubPeople.link({ club: answer.value.id }));
    return answer;
  }

  function submit(event: Event): void {
    event.preventDefault();
    void command.run(create);
  }

  return (
    <form class={styles.stack} onSubmit={submit} aria-busy={command.isBusy}>
      <NameField label={t.clubs.name} value={name.value} onChange={(typed) => (name.value = typed)} />
      <NamesBox text={names}>
        <Refusal message={command.error} />
        <button type="submit" class="button primary">
          {t.clubs.create}
        </button>
      </NamesBox>
    </form>
  );
}

export default function ClubsPage() {
  const heading = useFocusOnMount<HTMLHeadingElement>();
  const clubs = myClubs.value ?? [];
  const obstacle = isMadeByClub.value ? t.clubs.madeByClub : me.value?.is_limited && t.clubs.needsLink;
  useTitle(t.pageTitle(t.clubs.title));
  usePlacePage();
  return (
    <>
      <Header />
      <main class={classes(styles.page, styles.stack)}>
        <div class={styles.head}>
          <h1 ref={heading} tabIndex={-1}>
            {t.clubs.title}
          </h1>
          <a class="button" href={routes.join.link()}>
            <KeyRound />
            {t.clubs.haveCode}
          </a>
        </div>
        {clubs.length > 0 && (
          <ul class={styles.stack} aria-label={t.clubs.mine}>
            {clubs.map((club) => (
              <MyClub key={club.id} club={club} onLeft={() => heading.current?.focus()} />
            ))}
          </ul>
        )}
        <section class={classes('card', styles.section)}>
          <h2>{t.clubs.make}</h2>
          <p class="muted">{obstacle || t.clubs.intro}</p>
          {!obstacle && <NewClubForm />}
        </section>
      </main>
    </>
  );
}
