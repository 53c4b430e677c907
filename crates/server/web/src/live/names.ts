// What a list calls the other side of a game.

import type { GameSummary } from '../api/protocol';
import { t } from '../i18n';
import { levelAnimal } from '../pictures/ids';
import { displayName } from '../player/name';

/** Undefined for a seat that is empty, or whose holder has given no name and is not a player. */
export function opponentName({ bot_level, opponent, opponent_name, both_seats }: GameSummary): string | undefined {
  if (bot_level !== null) return t.animals[levelAnimal(bot_level)];
  return opponent_name ?? (opponent && !both_seats ? displayName(opponent) : undefined);
}

export const opponentAnimal = ({ bot_level, opponent }: GameSummary): string | undefined =>
  bot_level === null ? opponent?.animal : levelAnimal(bot_level);
