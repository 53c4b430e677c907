// Sends stored, unanswered moves in the background, so that leaving a game's screen does not lose one.

import { isTemporary } from '../api/answer';
import { sendAction } from '../api/http';
import { poll, RETRY_DELAY_MS } from '../api/retry';
import { route } from '../routing/router';
import { findMyGame } from '../storage/my-games';
import { forgetUnsentMove, listUnsentMoves } from '../storage/unsent-moves';

/** The game on the screen is skipped, since it sends its own move over its socket. */
async function resendMoves(): Promise<void> {
  for (const move of listUnsentMoves()) {
    const shown = route.peek();
    if (shown.name === 'game' && shown.params.id === move.id) continue;
    const answer = await sendAction(move.id, move.action, findMyGame(move.id)?.tokens[move.seat]);
    if (answer.ok || !isTemporary(answer.why)) forgetUnsentMove(move);
  }
}

/** Runs for as long as the page is open. */
export function keepResendingMoves(): void {
  poll({ request: resendMoves, nextDelayMs: () => RETRY_DELAY_MS });
}
