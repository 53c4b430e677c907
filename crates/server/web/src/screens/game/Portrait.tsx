// The picture in a player's bar: their animal, whose face follows the game, and a king of their colour.

import { type Game, isEnding, isStopped, levelIn } from '../../api/game';
import type { GameDetails, Seat } from '../../api/protocol';
import { PieceIcon } from '../../board/PieceIcon';
import { Animal, type Mood } from '../../pictures/Animal';
import { levelAnimal } from '../../pictures/ids';
import playerBar from '../../play/players.module.css';
import { profileIn } from '../../play/status-text';
import { classes } from '../../ui/classes';

function animalIn(details: GameDetails, seat: Seat): string | undefined {
  const level = levelIn(details, seat);
  return level === null ? profileIn(details, seat)?.animal : levelAnimal(level);
}

function moodOf({ details, standing }: Game, seat: Seat): Mood {
  const { color } = details.players[seat];
  const { status, winner, turn } = standing;
  if (winner) return winner === color ? 'happy' : 'sad';
  if (isEnding(status)) return status === 'aborted' ? 'calm' : 'happy';
  return status === 'ongoing' && !isStopped(standing) && turn === color ? 'thinking' : 'calm';
}

export function Portrait({ game, seat }: { game: Game; seat: Seat }) {
  const { color } = game.details.players[seat];
  const animal = animalIn(game.details, seat);
  const king = color && <PieceIcon class={playerBar.piece} color={color} role="king" />;
  if (!animal) return <span class={playerBar.side}>{king || <span aria-hidden="true">?</span>}</span>;
  const mood = moodOf(game, seat);
  return (
    <span class={classes(playerBar.side, playerBar.withAnimal)} data-animal={animal} data-mood={mood}>
      <Animal id={animal} mood={mood} />
      {king && <span class={playerBar.badge}>{king}</span>}
    </span>
  );
}
