// The bar above or below the board: a player's name, presence, score, captures and clock.

import { useEffect, useRef } from 'preact/hooks';
import { boardAfter, isBot, otherColor, timeLeft } from '../../api/game';
import type { Color, Role, Seat } from '../../api/protocol';
import { PieceIcon } from '../../board/PieceIcon';
import { t } from '../../i18n';
import { clockText } from '../../play/move-text';
import playerBar from '../../play/players.module.css';
import { fullName, seatLabel } from '../../play/status-text';
import { announce } from '../../ui/announce';
import { classes } from '../../ui/classes';
import { playSound } from '../../ui/sound';
import { useRerenderEvery } from '../../ui/timers';
import { useIsAway } from './absence';
import type { GameController } from './controller';
import { describeTimeLeft, scoreText } from './text';

const TICK_INTERVAL_MS = 100;
const CAPTURE_ORDER: readonly Role[] = ['queen', 'rook', 'bishop', 'knight', 'pawn'];

/** Time is low at an eighth of the initial time, within ten seconds to a minute, but never above half of it. */
const lowTimeThresholdMs = (initialSeconds: number) =>
  1000 * Math.min(initialSeconds / 2, 60, Math.max(10, initialSeconds / 8));

function Clock({ controller, seat }: { controller: GameController; seat: Seat }) {
  const game = controller.state.game.value;
  const { color, time_control } = game.details.players[seat];
  const initial = time_control?.initial ?? 0;
  const isUnknown = controller.connection.isDisrupted && Boolean(game.standing.clock?.running);
  const isRunning = !isUnknown && color !== null && game.standing.clock?.running === color;
  useRerenderEvery(isRunning ? TICK_INTERVAL_MS : undefined);
  const leftMs = (color ? timeLeft(game, color, controller.connection.clockTime()) : undefined) ?? initial * 1000;
  const isLow = leftMs < lowTimeThresholdMs(initial);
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
        isRunning && playerBar.running,
        isLow && playerBar.low,
        isUnknown && playerBar.unknown,
      )}
      title={isUnknown ? t.connection.clocksUnknown : undefined}
      role="timer"
      aria-label={t.players.clock(seatLabel(game.details, controller.state.seats, seat))}
    >
      {clockText(leftMs)}
    </span>
  );
}

function Captured({ controller, color }: { controller: GameController; color: Color }) {
  const game = controller.state.game.value;
  const played = game.plies.slice(0, controller.view.shownPlies.value).filter((ply) => ply.color === color);
  const taken = CAPTURE_ORDER.flatMap((role) =>
    played.filter((ply) => ply.captured === role).map(({ number }) => ({ role, number })),
  );
  const lead = boardAfter(game, controller.view.shownPlies.value).lead * (color === 'white' ? 1 : -1);
  return (
    <span class={playerBar.captured}>
      {taken.length > 0 && (
        <span role="img" aria-label={t.players.captured(taken.map(({ role }) => t.roles[role]))}>
          {taken.map(({ role, number }) => (
            <PieceIcon key={number} class={playerBar.piece} color={otherColor(color)} role={role} />
          ))}
        </span>
      )}
      {lead > 0 && `+${lead}`}
    </span>
  );
}

function PresenceBadge({ controller, seat }: { controller: GameController; seat: Seat }) {
  const isAway = useIsAway(controller, seat);
  const isHere = controller.connection.presence.value?.here[seat] === true && !controller.state.seats.includes(seat);
  const wasAway = useRef(false);
  useEffect(() => {
    const label = seatLabel(controller.state.game.value.details, controller.state.seats, seat);
    if (isAway && !wasAway.current) announce(t.absence.left(label));
    if (isHere && wasAway.current) announce(t.absence.back(label));
    if (isAway || isHere) wasAway.current = isAway;
  }, [isAway, isHere, controller, seat]);
  if (isAway) return <span class={playerBar.away}>{t.absence.away}</span>;
  return isHere ? (
    <span class={playerBar.connected} role="img" aria-label={t.absence.here} title={t.absence.here} />
  ) : null;
}

interface Props {
  controller: GameController;
  seat: Seat;
  /** `near` is below the board, and `far` above it. */
  place: 'near' | 'far';
}

export function PlayerBar({ controller, seat, place }: Props) {
  const game = controller.state.game.value;
  const { players, round } = game.details;
  const { color, score, time_control } = players[seat];
  const name = fullName(game.details, seat);
  const isToMove = game.standing.status === 'ongoing' && game.standing.turn === color;
  const label = seatLabel(game.details, controller.state.seats, seat);
  const hasSeries = round > 1 || players.host.score + players.guest.score > 0;
  return (
    <div class={classes(playerBar.player, playerBar[place], isToMove && playerBar.toMove)}>
      <span class={playerBar.side}>
        {color ? <PieceIcon class={playerBar.piece} color={color} role="king" /> : <span aria-hidden="true">?</span>}
      </span>
      {color && !name && controller.state.seats.length !== 1 ? (
        <span class={classes(playerBar.name, playerBar.unnamed)}>
          <span>{t.colors[color]}</span> <span>· {label}</span>
        </span>
      ) : (
        <>
          <bdi class={playerBar.name}>{name ?? label}</bdi>
          {color && <span class="visually-hidden">{t.players.plays(color)}</span>}
        </>
      )}
      {isBot(game.details, seat) ? (
        <span class={playerBar.level}>{t.computer.levelBadge(game.details.bot?.level)}</span>
      ) : (
        <PresenceBadge key={seat} controller={controller} seat={seat} />
      )}
      {hasSeries && (
        <span
          class={playerBar.score}
          role="img"
          aria-label={t.players.score(scoreText(score))}
          title={t.players.score(scoreText(score))}
        >
          {scoreText(score)}
        </span>
      )}
      {color && <Captured controller={controller} color={color} />}
      {time_control && <Clock key={seat} controller={controller} seat={seat} />}
    </div>
  );
}
