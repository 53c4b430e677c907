import { useSignal } from '@preact/signals';
import { joinGame } from '../api/http';
import type { State } from '../api/protocol';
import { Diagram } from '../board/Diagram';
import { t } from '../i18n';
import { gameLink, redirect } from '../route';
import { describeClocks } from '../setup/setup';
import { findMyGame, joinKey, sitAsGuest } from '../storage/my-games';
import { myName } from '../storage/preferences';
import { Header } from '../ui/Header';
import { NameField } from '../ui/NameField';
import { useFocusOnMount, useTitle } from '../ui/page';

/** Taking the seat needs a press, so that a chat program's link preview cannot take it. */
export function Join({ game, invite }: { game: State; invite: string }) {
  const heading = useFocusOnMount<HTMLHeadingElement>();
  const { host, guest } = game.players;
  const isOwnInvite = findMyGame(game.id)?.tokens.host !== undefined;
  const name = useSignal(isOwnInvite ? '' : myName.value);
  const isJoining = useSignal(false);
  const error = useSignal<string | undefined>(undefined);
  useTitle(t.pageTitle(t.join.title(host.name)));

  async function join(event: Event): Promise<void> {
    event.preventDefault();
    if (isJoining.value) return;
    isJoining.value = true;
    const answer = await joinGame(game.id, { invite, name: name.value, key: joinKey(game.id) });
    if (answer.ok) {
      sitAsGuest(game.id, answer.value.token);
      if (!isOwnInvite) myName.value = name.value;
      redirect(gameLink(game.id));
    } else {
      error.value = answer.why.code === 'game_over' ? t.join.cancelled : answer.why.message;
      isJoining.value = false;
    }
  }

  const terms = [
    describeClocks(guest.time_control, host.time_control),
    guest.color ? t.join.youPlay(guest.color) : t.options.colorChoices.hands,
    ...(game.chess960 ? [t.options.startChoices.chess960] : []),
  ];
  return (
    <>
      <Header />
      <main class="notice-page card join">
        <Diagram fen={game.fen} facing={guest.color ?? 'white'} />
        <h1 ref={heading} tabIndex={-1}>
          {t.join.title(host.name)}
        </h1>
        <p class="soft">{terms.join(' · ')}</p>
        {isOwnInvite && <p class="caution">{t.join.ownInvite}</p>}
        <form onSubmit={join}>
          <NameField
            label={t.options.myName}
            value={name.value}
            onChange={(typed) => {
              name.value = typed;
            }}
          />
          {error.value && (
            <p class="error" role="alert">
              {error.value}
            </p>
          )}
          <button type="submit" class="button primary">
            {t.join.play}
          </button>
          <a class="button" href={gameLink(game.id)}>
            {isOwnInvite ? t.join.back : t.join.watch}
          </a>
        </form>
      </main>
    </>
  );
}
