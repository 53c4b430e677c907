// The bar above or below the board: a player's picture, name, presence, score, captures, last words and clock.

import { useEffect, useRef } from 'preact/hooks';
import { boardAfter, isBot, levelIn, otherColor } from '../../api/game';
import type { Color, Role, Seat } from '../../api/protocol';
import { PieceIcon } from '../../board/PieceIcon';
import { t } from '../../i18n';
import playerBar from '../../play/players.module.css';
import { fullName, seatLabel } from '../../play/status-text';
import { announce } from '../../ui/announce';
import { classes } from '../../ui/classes';
import { useIsAway } from './absence';
import { Clock } from './Clock';
import { levelText } from './computer-text';
import type { GameController } from './controller';
import farSide from './FarSide.module.css';
import { Portrait } from './Portrait';
import { Bubble, SayButton } from './Say';
import { TargetProgress } from './Targets';
import { hasPieceOdds } from './terms-text';
import { scoreText } from './text';

const CAPTURE_ORDER: readonly Role[] = ['queen', 'rook', 'bishop', 'knight', 'pawn'];

function Captured({ controller, color }: { controller: GameController; color: Color }) {
  const game = controller.state.game.value;
  const { targets } = game.details;
  if (targets) return <TargetProgress controller={controller} targets={targets} color={color} />;
  const played = game.plies.slice(0, controller.view.shownPlies.value).filter((ply) => ply.color === color);
  const taken = CAPTURE_ORDER.flatMap((role) =>
    played.filter((ply) => ply.captured === role).map(({ number }) => ({ role, number })),
  );
  // At odds, it counts what has been won in play. Otherwise the player who was given a queen would seem to be far ahead.
  const headStart = hasPieceOdds(game.details) ? game.details.start.lead : 0;
  const lead = (boardAfter(game, controller.view.shownPlies.value).lead - headStart) * (color === 'white' ? 1 : -1);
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
  const { players, round, days, paired, bot } = game.details;
  const following = bot?.following;
  const { color, score, time_control } = players[seat];
  const { seats } = controller.state;
  const name = fullName(game.details, seat);
  const phrase = controller.phrases.shown(seat);
  const isToMove = game.standing.status === 'ongoing' && game.standing.turn === color;
  const label = seatLabel(game.details, seats, seat);
  const hasSeries = !paired && (round > 1 || players.host.score + players.guest.score > 0);
  return (
    <div
      class={classes(
        playerBar.player,
        playerBar[place],
        isToMove && playerBar.toMove,
        seat === controller.view.turnedSeat.value && farSide.turned,
      )}
    >
      <Portrait game={game} seat={seat} />
      {color && !name && seats.length !== 1 ? (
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
        // In a small game, the target needs its room.
        !game.details.targets && (
          <span class={playerBar.level}>
            {bot?.double
              ? t.computer.double.badge(bot.double.rating)
              : t.computer.levelBadge(following ? levelText(following.place) : levelIn(game.details, seat))}
          </span>
        )
      ) : (
        <PresenceBadge key={seat} controller={controller} seat={seat} />
      )}
      {hasSeries && !phrase && (
        <span
          class={playerBar.score}
          role="img"
          aria-label={t.players.score(scoreText(score))}
          title={t.players.score(scoreText(score))}
        >
          {scoreText(score)}
        </span>
      )}
      {phrase ? (
        <Bubble key={game.standing.said[seat]?.seq} phrase={phrase} />
      ) : (
        color && <Captured controller={controller} color={color} />
      )}
      {seats.includes(seat) && controller.phrases.maySay.value && <SayButton controller={controller} />}
      {(time_control || days) && <Clock key={seat} controller={controller} seat={seat} />}
    </div>
  );
}
