import { isTemporary } from '../api/answer';
import { sendAction } from '../api/http';
import { RETRY_DELAY_MS } from '../api/retry';
import { route } from '../routing/router';
import { findMyGame } from '../storage/my-games';
import { forgetUnsentMove, listUnsentMoves } from '../storage/unsent-moves';

/** For as long as the page is open, sends the unconfirmed moves of every game but the one on screen, which sends its own. */
export async function keepResendingMoves(): Promise<void> {
  for (const move of listUnsentMoves()) {
    const shown = route.peek();
    if (shown.name === 'game' && shown.params.id === move.id) continue;
    const answer = await sendAction(move.id, move.action, findMyGame(move.id)?.tokens[move.seat]);
    if (answer.ok || !isTemporary(answer.why)) forgetUnsentMove(move);
  }
  setTimeout(keepResendingMoves, RETRY_DELAY_MS);
}
