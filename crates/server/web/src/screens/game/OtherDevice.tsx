// How to continue a game on another device: by signing in there or, for a seat without a player, by the seat's link.

import { useSignal } from '@preact/signals';
import { useContext } from 'preact/hooks';
import type { Answer } from '../../api/answer';
import { createLink } from '../../api/players';
import type { CreatedLink } from '../../api/protocol';
import { t } from '../../i18n';
import { me, playerToken } from '../../player/current';
import { routes } from '../../routing/routes';
import { ShareLink } from '../../ui/ShareLink';
import { SeatingContext } from './seating-context';

/** A personal link lasts until it is revoked, so one is made only on request. */
function SignInThere({ token }: { token: string }) {
  const link = useSignal<Answer<CreatedLink> | undefined>(undefined);
  const isAsking = useSignal(false);
  async function ask(): Promise<void> {
    if (isAsking.value) return;
    isAsking.value = true;
    link.value = await createLink(token);
    isAsking.value = false;
  }
  if (me.value?.is_limited) return <p>{t.seat.useOwnLink}</p>;
  const answer = link.value;
  return (
    <>
      <p role="status">{answer?.ok ? t.seat.warning : t.seat.followsYou}</p>
      {answer?.ok === false && (
        <p class="error" role="alert">
          {answer.why.message}
        </p>
      )}
      {answer?.ok ? (
        <ShareLink link={routes.signIn.link(answer.value)} />
      ) : (
        <button type="button" class="button primary" onClick={ask}>
          {t.seat.showLink}
        </button>
      )}
    </>
  );
}

export function OtherDevice({ id }: { id: string }) {
  const { seats, tokens } = useContext(SeatingContext);
  const ownTokens = seats.flatMap((seat) => tokens[seat] ?? []);
  const token = playerToken.value;
  if (token && ownTokens.includes(token)) return <SignInThere token={token} />;
  return (
    <>
      <p>{t.seat.warning}</p>
      <ShareLink link={routes.seat.link({ id, tokens: ownTokens.join('.') })} />
    </>
  );
}
