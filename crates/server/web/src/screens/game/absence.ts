// Detects that another player has disconnected.

import type { Seat } from '../../api/protocol';
import { useHeldFor } from '../../ui/timers';
import type { GameController } from './controller';

/** Long enough that a reload does not count as leaving. */
const AWAY_DELAY_MS = 2000;

/** Whether another player has taken `seat`, but is not connected. In a game over days, nobody is expected to be. */
export function useIsAway(controller: GameController, seat: Seat): boolean {
  const { details, standing } = controller.state.game.value;
  const { status, ended_by } = standing;
  const neverJoined = seat === 'guest' && (status === 'waiting' || (status === 'aborted' && !ended_by));
  const isGone =
    !details.days && !details.players[seat].deleted && controller.connection.presence.value?.here[seat] === false;
  return useHeldFor(isGone && !neverJoined && !controller.state.seats.includes(seat), AWAY_DELAY_MS);
}
