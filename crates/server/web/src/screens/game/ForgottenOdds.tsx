// Before the first move of an even game on one device: the odds that the two have from last time, and a way to use them.

import { useSignal } from '@preact/signals';
import { useEffect } from 'preact/hooks';
import type { Answer } from '../../api/answer';
import { fetchFinishedGames } from '../../api/lists';
import type { NewGame } from '../../api/protocol';
import { loadDraft, toRequest } from '../../features/setup/last-terms';
import { describeHandicap } from '../../features/setup/odds-text';
import { setup, startGame } from '../../features/setup/setup';
import { useRememberedOdds } from '../../features/setup/use-remembered-odds';
import { t } from '../../i18n';
import { ensurePlayer } from '../../player/current';
import { redirect } from '../../routing/router';
import { routes } from '../../routing/routes';
import { announce } from '../../ui/announce';
import type { GameController } from './controller';
import styles from './Offers.module.css';
import { subjectsOf } from './terms-text';

/** The help and the clocks come from the pair's last tuned game, if that is among their latest. */
async function loadTunedTerms(name: string, token: string): Promise<Answer<NewGame>> {
  const list = await fetchFinishedGames(token, name);
  if (!list.ok) return list;
  const last = list.value.games.find(
    (game) => game.both_seats && game.tuned && (game.opponent_name ?? '').toLowerCase() === name.toLowerCase(),
  );
  if (!last) return { ok: true, value: { tuned: true } };
  const draft = await loadDraft(last, { name }, setup.value, token);
  return draft.ok ? { ok: true, value: toRequest(draft.value) } : draft;
}

async function startTunedGame(guestName: string): Promise<Answer<string>> {
  const token = await ensurePlayer();
  const terms = token.ok ? await loadTunedTerms(guestName, token.value) : token;
  return terms.ok ? startGame({ oneDevice: true, guestName }, terms.value) : terms;
}

export function ForgottenOdds({ controller }: { controller: GameController }) {
  const { details } = controller.state.game.value;
  const name = details.players.guest.name ?? '';
  const remembered = useRememberedOdds({ name });
  const isStarting = useSignal(false);
  const odds = remembered && describeHandicap(remembered, subjectsOf(details, controller.state.seats)).join(' ');
  const text = odds ? t.fair.leftOut(odds) : '';
  useEffect(() => announce(text), [text]);
  if (!text) return null;

  async function replaceGame(): Promise<void> {
    if (isStarting.value) return;
    isStarting.value = true;
    const started = await startTunedGame(name);
    isStarting.value = started.ok;
    if (!started.ok) return controller.notices.showRefusal(started.why);
    await controller.act('host', { type: 'abort' });
    redirect(routes.game.link({ id: started.value }));
  }

  return (
    <div class={styles.forgottenOdds}>
      <p>{text}</p>
      <button type="button" class="button primary small" onClick={replaceGame}>
        {t.fair.useOdds}
      </button>
    </div>
  );
}
