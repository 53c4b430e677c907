// "Who is playing?" on a device that has joined a club's meeting, and what it says once it is out of that.

import { useSignal } from '@preact/signals';
import { KeyRound, Timer } from 'lucide-preact';
import { useEffect } from 'preact/hooks';
import { leaveClub } from '../../api/players';
import type { DeviceClub, DevicePlayer } from '../../api/protocol';
import { language, t } from '../../i18n';
import { Animal } from '../../pictures/Animal';
import { player } from '../../player/current';
import { displayName } from '../../player/name';
import { matchesName } from '../../player/search';
import { redirect } from '../../routing/router';
import { routes } from '../../routing/routes';
import { classes } from '../../ui/classes';
import { nameSize } from '../../ui/name-size';
import { Confirm } from './profile-parts';
import { StepFrame } from './StepFrame';
import styles from './who.module.css';
import type { WhoController } from './who-controller';

/** There are this many animals. In a larger club they repeat, and the list is long. */
const MAX_WITHOUT_SEARCH = 32;
const NAME_LETTERS_IN_LINE = 10;
/** Smaller type would be hard for a child to read. */
const MIN_NAME_SCALE = 0.8;
const MIN_CHECK_INTERVAL_MS = 3000;
/** However many devices a club has, they ask about 50 times a second at most, since they share one address's limit. */
const CHECK_INTERVAL_PER_MEMBER_MS = 20;

/** With nobody entered there is no socket, so the server is asked whether the meeting goes on. */
export function useMeetingCheck(): void {
  const { club, players = [] } = player.device.value ?? {};
  const intervalMs = club && Math.max(MIN_CHECK_INTERVAL_MS, players.length * CHECK_INTERVAL_PER_MEMBER_MS);
  useEffect(() => {
    if (!intervalMs) return;
    const timer = setInterval(() => document.hidden || player.signedOut(), intervalMs);
    return () => clearInterval(timer);
  }, [intervalMs]);
}

interface Props {
  controller: WhoController;
  club: DeviceClub;
  players: DevicePlayer[];
}

export function ClubRoster({ controller, club, players }: Props) {
  const search = useSignal('');
  const isLeaving = useSignal(false);
  const { compare } = new Intl.Collator(language, { numeric: true });
  const shown = players.filter((one) => matchesName(one, search.value));
  shown.sort((one, other) => compare(displayName(one), displayName(other)));
  const words = t.who.club;
  return (
    <StepFrame controller={controller} title={t.playing.who} isWide>
      <p class={styles.club}>
        <strong>{club.name}</strong> · {words.tablet(club.number)}
      </p>
      {players.length > MAX_WITHOUT_SEARCH && (
        <label class={classes('field', styles.search)}>
          <span>{words.search}</span>
          <input
            type="search"
            autocomplete="off"
            value={search.value}
            onInput={(event) => (search.value = event.currentTarget.value)}
          />
        </label>
      )}
      <ul class={classes(styles.players, styles.roster)}>
        {shown.map((one) => (
          <li key={one.id}>
            <button type="button" class="card" onClick={() => controller.choose(one)}>
              <Animal id={one.animal} size={72} />
              <span style={{ fontSize: nameSize(displayName(one), NAME_LETTERS_IN_LINE, MIN_NAME_SCALE) }}>
                {displayName(one)}
              </span>
            </button>
          </li>
        ))}
      </ul>
      <p class={classes('muted', styles.nobody)} role="status">
        {shown.length === 0 && words.nobody}
      </p>
      <div class="button-row">
        <button type="button" class="button" onClick={() => controller.show({ kind: 'code', code: '' })}>
          <KeyRound />
          {words.haveCard}
        </button>
        <a class="button" href={routes.clock.link()}>
          <Timer />
          {words.clock}
        </a>
      </div>
      <button type="button" class={styles.back} onClick={() => (isLeaving.value = true)}>
        {words.leave}
      </button>
      {isLeaving.value && (
        <Confirm
          title={words.leave}
          label={words.leave}
          action={leaveClub}
          onDone={() => player.signedOut()}
          onClose={() => (isLeaving.value = false)}
        >
          <p>{words.leaving}</p>
        </Confirm>
      )}
    </StepFrame>
  );
}

export function MeetingOver({ controller }: { controller: WhoController }) {
  const words = t.who.club;
  useEffect(() => controller.show({ kind: 'list' }), []);
  function goOn(): void {
    redirect(routes.home.link());
    player.removeFromDevice(undefined);
  }
  return (
    <StepFrame controller={controller} title={words.over} isWide>
      <p>{words.signedOut}</p>
      <div class="button-row">
        <a class="button primary" href={routes.join.link()}>
          {words.joinAgain}
        </a>
        <button type="button" class="button" onClick={goOn}>
          {t.who.goOn}
        </button>
      </div>
    </StepFrame>
  );
}
