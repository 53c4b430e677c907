// Sorts a player's open games into the lists of the first screen.

import type { GameSummary } from '../../api/protocol';
import { isYourMove, waitsForYou } from '../../live/summary';

const byNewest = (a: GameSummary, b: GameSummary) => b.created_at - a.created_at;

/** The flag that falls first leads. Among games with no clock, a person who waits comes before the computer. */
const byUrgency = (a: GameSummary, b: GameSummary) =>
  (a.deadline ?? Number.MAX_VALUE) - (b.deadline ?? Number.MAX_VALUE) ||
  Number(a.against_bot) - Number(b.against_bot) ||
  byNewest(a, b);

export const sortOpenGames = <Game extends GameSummary>(games: readonly Game[]) => ({
  yourMove: games.filter(isYourMove).sort(byUrgency),
  // The oldest first, so that a new challenge moves none of the others.
  challenges: games.filter((game) => game.challenges_you).sort((a, b) => byNewest(b, a)),
  toContinue: games.filter((game) => !waitsForYou(game)).sort(byNewest),
});
