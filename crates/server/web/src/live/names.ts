// What a list calls the other side of a game.

import type { GameSummary } from '../api/protocol';
import { t } from '../i18n';
import { levelAnimal } from '../pictures/ids';
import { displayName } from '../player/name';

/** Undefined for a seat that is empty, or whose holder has given no name and is not a player. */
export function opponentName(game: GameSummary): string | undefined {
  const { bot_level, double_of, opponent, opponent_name, both_seats } = game;
  if (double_of) return t.players.doubleOf(double_of);
  if (bot_level !== null) return t.animals[levelAnimal(bot_level)];
  return opponent_name ?? (opponent && !both_seats ? displayName(opponent) : undefined);
}

export const opponentAnimal = ({ bot_level, double_of, opponent }: GameSummary): string | undefined =>
  bot_level === null || double_of ? opponent?.animal : levelAnimal(bot_level);
