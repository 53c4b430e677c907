// The screen on which a player accepts or declines a challenge.

import { useSignal } from '@preact/signals';
import { useEffect } from 'preact/hooks';
import type { Answer } from '../../api/answer';
import { acceptChallenge, declineChallenge } from '../../api/challenges';
import { Connection } from '../../api/connection';
import type { GameState } from '../../api/protocol';
import { t } from '../../i18n';
import { ensurePlayer } from '../../player/current';
import { displayName } from '../../player/name';
import { Proposal, RatingConsent } from './Proposal';

/** `onAnswered` is also called if the challenge is withdrawn, or answered on another device. */
export function Challenge({ game, onAnswered }: { game: GameState; onAnswered(): void }) {
  const agreesToRating = useSignal(false);
  const isAnswering = useSignal(false);
  const error = useSignal<string | undefined>(undefined);
  useEffect(() => {
    const watching = new Connection(game.id, [], ({ standing }) => standing.status !== 'waiting' && onAnswered());
    return () => watching.close();
  }, [game.id]);

  async function answer(send: (token: string) => Promise<Answer<unknown>>): Promise<void> {
    if (isAnswering.value) return;
    isAnswering.value = true;
    const token = await ensurePlayer();
    const sent = token.ok ? await send(token.value) : token;
    isAnswering.value = sent.ok;
    error.value = sent.ok ? undefined : sent.why.message;
  }

  const { player } = game.players.host;
  return (
    <Proposal game={game} title={t.challenge.from(player ? displayName(player) : t.fair.opponent)}>
      {game.rated && <RatingConsent agrees={agreesToRating} />}
      {error.value && (
        <p class="error" role="alert">
          {error.value}
        </p>
      )}
      <div class="button-row">
        <button
          type="button"
          class="button primary"
          onClick={() => answer((token) => acceptChallenge(game.id, { rated: agreesToRating.value }, token))}
        >
          {t.challenge.accept}
        </button>
        <button type="button" class="button" onClick={() => answer((token) => declineChallenge(game.id, token))}>
          {t.challenge.decline}
        </button>
      </div>
    </Proposal>
  );
}
