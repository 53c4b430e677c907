// A player's clock: in minutes and seconds or, in a game over days, in days and hours.

import { useEffect, useRef } from 'preact/hooks';
import { timeLeft } from '../../api/game';
import type { Seat } from '../../api/protocol';
import { t } from '../../i18n';
import { clockText } from '../../play/move-text';
import playerBar from '../../play/players.module.css';
import { seatLabel } from '../../play/status-text';
import { announce } from '../../ui/announce';
import { classes } from '../../ui/classes';
import { playSound } from '../../ui/sound';
import { useRerenderEvery } from '../../ui/timers';
import type { GameController } from './controller';
import { DAY_MS, describeTimeLeft, longTimeText } from './text';

const TICK_INTERVAL_MS = 100;
const SLOW_TICK_INTERVAL_MS = 30_000;

/** Time is low at an eighth of the initial time, within ten seconds to a minute, but never above half of it. */
const lowTimeThresholdMs = (initialSeconds: number) =>
  1000 * Math.min(initialSeconds / 2, 60, Math.max(10, initialSeconds / 8));

export function Clock({ controller, seat }: { controller: GameController; seat: Seat }) {
  const game = controller.state.game.value;
  const { days, players } = game.details;
  const { color, time_control } = players[seat];
  const initial = time_control?.initial ?? 0;
  const isUnknown = controller.connection.isDisrupted && Boolean(game.standing.clock?.running);
  const isRunning = !isUnknown && color !== null && game.standing.clock?.running === color;
  const tickMs = days ? SLOW_TICK_INTERVAL_MS : TICK_INTERVAL_MS;
  useRerenderEvery(isRunning ? tickMs : undefined);
  const fullMs = days ? days * DAY_MS : initial * 1000;
  const leftMs = (color ? timeLeft(game, color, controller.connection.clockTime()) : undefined) ?? fullMs;
  const isLow = !days && leftMs < lowTimeThresholdMs(initial);
  const hasWarned = useRef(false);
  useEffect(() => {
    if (!isLow || !isRunning || hasWarned.current || !color || !controller.state.seats.includes(seat)) return;
    hasWarned.current = true;
    announce(`${t.describe.lowTime} ${describeTimeLeft(controller.state.game.value, color, performance.now())}`);
    playSound('lowTime');
  }, [isLow, isRunning, color, seat, controller]);

  return (
    <span
      class={classes(
        playerBar.clock,
        days !== null && playerBar.slow,
        isRunning && playerBar.running,
        isLow && playerBar.low,
        isUnknown && playerBar.unknown,
      )}
      title={isUnknown ? t.connection.clocksUnknown : undefined}
      role="timer"
      aria-label={t.players.clock(seatLabel(game.details, controller.state.seats, seat))}
    >
      {days ? (
        <span role="img" aria-label={longTimeText(leftMs, 'long')}>
          {longTimeText(leftMs, 'narrow')}
        </span>
      ) : (
        clockText(leftMs)
      )}
    </span>
  );
}
