// Sends stored, unanswered moves in the background, so that leaving a game's screen does not lose one.

import { isTemporary } from '../api/answer';
import { sendAction } from '../api/http';
import { type Cancel, poll, RETRY_DELAY_MS } from '../api/retry';
import { player, playerToken } from '../player/current';
import { route } from '../routing/router';
import { findMyGame } from '../storage/my-games';
import { forgetUnsentMove, listUnsentMoves } from '../storage/unsent-moves';

/** The game on the screen is skipped, since it sends its own move over its socket. */
async function resendMoves(): Promise<void> {
  const turn = player.turn.peek();
  for (const move of listUnsentMoves()) {
    const shown = route.peek();
    const token = findMyGame(move.id)?.tokens[move.seat] ?? playerToken.peek();
    if (!token || (shown.name === 'game' && shown.params.id === move.id)) continue;
    const answer = await sendAction(move.id, move.action, token);
    // After a change of player, the rest waits for its own player's return.
    if (turn !== player.turn.peek()) return;
    if (answer.ok || !(isTemporary(answer.why) || answer.why.code === 'no_token')) forgetUnsentMove(move);
  }
}

export const keepResendingMoves = (): Cancel => poll({ request: resendMoves, nextDelayMs: () => RETRY_DELAY_MS });
