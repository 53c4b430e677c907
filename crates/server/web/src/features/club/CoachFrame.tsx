// What is around each of a coach's screens: the tabs, the raised hands, and "Eyes on me".

import { Eye, GraduationCap, Hand, LayoutGrid, NotebookPen, Play, Presentation, Trophy, Users, X } from 'lucide-preact';
import type { ComponentChildren } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { commandMeeting } from '../../api/meetings';
import type { CoachUpdate, MeetingCommand } from '../../api/protocol';
import { t } from '../../i18n';
import { isFeedLost } from '../../live/feed';
import { Animal } from '../../pictures/Animal';
import { displayName } from '../../player/name';
import { routes } from '../../routing/routes';
import { announce } from '../../ui/announce';
import { classes } from '../../ui/classes';
import { Header } from '../../ui/Header';
import { useFocusOnMount, useTitle } from '../../ui/page';
import { Refusal } from '../../ui/Refusal';
import { useHeldFor } from '../../ui/timers';
import styles from './CoachFrame.module.css';
import { CoachOnly } from './CoachOnly';
import { QueuedResults } from './QueuedResults';
import { useCommand } from './use-command';

const TABS = {
  people: { route: 'clubPeople', icon: Users },
  tournaments: { route: 'clubTournaments', icon: Trophy },
  wall: { route: 'clubWall', icon: LayoutGrid },
  teach: { route: 'clubTeach', icon: GraduationCap },
  homework: { route: 'clubHomework', icon: NotebookPen },
} as const;

export type CoachTab = keyof typeof TABS;

/** A connection that comes back sooner is not worth a message. */
const LOST_AFTER_MS = 1500;
const MAX_HANDS_SHOWN = 6;

interface Props {
  club: string;
  tab: CoachTab;
  children(update: CoachUpdate): ComponentChildren;
}

function Tabs({ club, tab }: Omit<Props, 'children'>) {
  return (
    <nav class={styles.tabs} aria-label={t.coach.screens}>
      {(Object.keys(TABS) as CoachTab[]).map((name) => {
        const { route, icon: Icon } = TABS[name];
        return (
          <a key={name} href={routes[route].link({ club })} aria-current={name === tab ? 'page' : undefined}>
            <Icon />
            {t.coach.tabs[name]}
          </a>
        );
      })}
    </nav>
  );
}

function Hands({ update, onLower }: { update: CoachUpdate; onLower(player: string): void }) {
  const raised = update.hands.flatMap((id) => update.club.members.find((member) => member.id === id) ?? []);
  const announced = useRef(update.hands);
  useEffect(() => {
    const names = raised.filter(({ id }) => !announced.current.includes(id)).map(displayName);
    announced.current = update.hands;
    if (names.length > 0) announce(t.coach.raisedHand(t.list(names)));
  }, [update.hands.join()]);
  if (raised.length === 0) return null;
  return (
    <ul class={styles.hands} aria-label={t.coach.hands}>
      {raised.slice(0, MAX_HANDS_SHOWN).map((member) => (
        <li key={member.id}>
          <button type="button" aria-label={t.coach.lowerHand(displayName(member))} onClick={() => onLower(member.id)}>
            <Hand />
            <Animal id={member.animal} size={22} />
            <span>{displayName(member)}</span>
            <X />
          </button>
        </li>
      ))}
      {raised.length > MAX_HANDS_SHOWN && <li class="muted">{t.coach.moreHands(raised.length - MAX_HANDS_SHOWN)}</li>}
    </ul>
  );
}

function Frame({ club, tab, update, children }: Props & { update: CoachUpdate }) {
  const heading = useFocusOnMount<HTMLHeadingElement>();
  const command = useCommand();
  const isLost = useHeldFor(isFeedLost.value, LOST_AFTER_MS);
  const send = (what: MeetingCommand) => command.run((token) => commandMeeting(club, what, token));
  const { focus } = update;
  useTitle(t.pageTitle(`${t.coach.tabs[tab]} · ${update.club.name}`));

  async function lowerHand(player: string): Promise<void> {
    // The button is about to go, and the focus would go with it.
    if (await send({ type: 'lower_hand', player })) heading.current?.focus({ preventScroll: true });
  }

  return (
    <div class={styles.frame} data-tab={tab}>
      <Header />
      <main class={styles.main}>
        <div class={styles.bar}>
          <h1 ref={heading} tabIndex={-1}>
            {update.club.name}
          </h1>
          <Tabs club={club} tab={tab} />
          <div class={styles.actions}>
            <a
              class={classes('button', styles.projector)}
              href={routes.clubProjector.link({ club })}
              target="_blank"
              rel="noopener"
            >
              <Presentation />
              <span>{t.coach.projector}</span>
            </a>
            <button
              type="button"
              class={classes('button', focus && 'primary')}
              onClick={() => send({ type: focus ? 'resume' : 'pause' })}
            >
              {focus ? <Play /> : <Eye />}
              {focus ? t.coach.resume : t.coach.eyesOnMe}
            </button>
          </div>
        </div>
        <div class={styles.notices}>
          <div role="status">
            {isLost && <p class="error">{t.connection.lost}</p>}
            {!isLost && focus && <p class={styles.focus}>{t.coach.focus[focus.type]}</p>}
          </div>
          <Refusal message={command.error} />
          <QueuedResults update={update} />
          <Hands update={update} onLower={lowerHand} />
        </div>
        {children(update)}
      </main>
    </div>
  );
}

/** It has the page's `main`, its title, and its `h1`, which is the club's name. A screen's headings start at `h2`. */
export function CoachFrame(props: Props) {
  return <CoachOnly club={props.club}>{(update) => <Frame {...props} update={update} />}</CoachOnly>;
}
