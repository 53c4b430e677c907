// The screen that an invitation opens.

import { useSignal } from '@preact/signals';
import type { Answer } from '../../api/answer';
import { joinGame } from '../../api/http';
import type { GameState, JoinResult } from '../../api/protocol';
import { Diagram } from '../../board/Diagram';
import { describeClocks } from '../../features/setup/time-control';
import { t } from '../../i18n';
import { redirect } from '../../routing/router';
import { routes } from '../../routing/routes';
import { findMyGame, forgetJoinKey, getOrCreateJoinKey, takeSeat } from '../../storage/my-games';
import { myName } from '../../storage/preferences';
import { classes } from '../../ui/classes';
import { Header } from '../../ui/Header';
import { NameField } from '../../ui/NameField';
import noticeStyles from '../../ui/Notice.module.css';
import { useFocusOnMount, useTitle } from '../../ui/page';
import styles from './Join.module.css';

const isSeatGone = (answer: Answer<JoinResult>) => !answer.ok && ['seat_taken', 'game_over'].includes(answer.why.code);

export async function requestSeat(id: string, invite: string, name: string): Promise<Answer<JoinResult>> {
  const answer = await joinGame(id, { invite, name, key: getOrCreateJoinKey(id) });
  if (isSeatGone(answer)) forgetJoinKey(id);
  return answer;
}

/** Joining needs a button press, so that a chat program's link preview cannot take the seat. */
export function Join({ game, invite }: { game: GameState; invite: string }) {
  const heading = useFocusOnMount<HTMLHeadingElement>();
  const { host, guest } = game.players;
  const isOwnInvite = findMyGame(game.id)?.tokens.host !== undefined;
  const name = useSignal(isOwnInvite ? '' : myName.value);
  const isJoining = useSignal(false);
  const isTooLate = useSignal(false);
  const error = useSignal<string | undefined>(undefined);
  useTitle(t.pageTitle(t.join.title(host.name)));

  async function join(event: Event): Promise<void> {
    event.preventDefault();
    if (isJoining.value) return;
    isJoining.value = true;
    const answer = await requestSeat(game.id, invite, name.value);
    if (answer.ok) {
      takeSeat(game.id, 'guest', answer.value.token);
      if (!isOwnInvite) myName.value = name.value;
      redirect(routes.game.link({ id: game.id }));
    } else {
      error.value = answer.why.code === 'game_over' ? t.join.cancelled : answer.why.message;
      isJoining.value = false;
      isTooLate.value = isSeatGone(answer);
    }
  }

  const terms = [
    describeClocks(guest.time_control, host.time_control),
    guest.color ? t.join.youPlay(guest.color) : t.setup.colorChoices.hands,
    ...(game.chess960 ? [t.setup.startChoices.chess960] : []),
  ];
  return (
    <>
      <Header />
      <main class={classes('card', noticeStyles.notice, styles.join)}>
        <Diagram class={styles.diagram} fen={game.fen} facing={guest.color ?? 'white'} />
        <h1 ref={heading} tabIndex={-1}>
          {t.join.title(host.name)}
        </h1>
        <p class="muted">{terms.join(' · ')}</p>
        {isOwnInvite && <p class="caution">{t.join.ownInvite}</p>}
        <form onSubmit={join}>
          {!isTooLate.value && (
            <NameField
              label={t.setup.myName}
              value={name.value}
              onChange={(typed) => {
                name.value = typed;
              }}
            />
          )}
          {error.value && (
            <p class="error" role="alert">
              {error.value}
            </p>
          )}
          {!isTooLate.value && (
            <button type="submit" class="button primary">
              {t.join.play}
            </button>
          )}
          <a class={isTooLate.value ? 'button primary' : 'button'} href={routes.game.link({ id: game.id })}>
            {isOwnInvite ? t.join.back : t.join.watch}
          </a>
        </form>
      </main>
    </>
  );
}
