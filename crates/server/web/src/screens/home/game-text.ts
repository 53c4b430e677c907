// The words of a game's row, from the player's side.

import { otherSeat } from '../../api/game';
import type { Color, GameSummary } from '../../api/protocol';
import { describeTerms } from '../../features/setup/terms';
import { t } from '../../i18n';
import { formatDate, formatSpan, isToday } from '../../live/dates';
import { opponentName } from '../../live/names';

/** `ownName` is the name in the player's own seat, if it has one. */
export type ListedGame = GameSummary & { ownName?: string };

const WINNERS: Partial<Record<string, Color>> = { '1-0': 'white', '0-1': 'black' };

function nameOf(game: ListedGame, color: Color): string | undefined {
  return color === (game.you ?? 'white') ? game.ownName : opponentName(game);
}

export const otherSideName = (game: GameSummary): string =>
  opponentName(game) ?? (game.both_seats ? t.players.numbered[otherSeat(game.seat)] : t.players.opponent);

/** Both names, White's first. */
export function pairing(game: ListedGame): string {
  const { numbered, you } = t.players;
  const own = game.ownName ?? (game.both_seats ? numbered[game.seat] : you);
  const other = otherSideName(game);
  return game.you === 'black' ? t.versus(other, own) : t.versus(own, other);
}

export function gameTitle(game: ListedGame): string {
  if (game.both_seats) return pairing(game);
  return opponentName(game) ?? (game.status === 'waiting' ? t.myGames.invitation : t.players.opponent);
}

/** Whose move it is, or how the game ended. */
export function gameStatus(game: ListedGame): string {
  const { status, you, both_seats } = game;
  const inSentence = (color: Color) => nameOf(game, color) ?? t.colors[color];
  if (status === 'waiting') return game.opponent ? t.myGames.challengeSent : t.status.waiting;
  if (status === 'picking') return t.status.picking;
  if (game.declined) return t.myGames.declined(otherSideName(game));
  if (status === 'aborted') return t.status.aborted;
  if (status === 'ongoing') {
    if (game.hold) return t.status[game.hold];
    const turn = game.fen.includes(' w ') ? 'white' : 'black';
    return turn === you && !both_seats ? t.status.yourMove : t.status.toMove(inSentence(turn));
  }
  const winner = WINNERS[game.result];
  if (!winner) return t.status.draw;
  return winner === you && !both_seats ? t.status.youWin : t.status.wins(inSentence(winner));
}

/** For a game over days whose clock runs: how long the side to move still has. */
export const timeLeft = ({ days, deadline }: GameSummary, now: number): string | undefined =>
  days && deadline ? t.myGames.timeLeft(formatSpan(deadline - now)) : undefined;

const moveCount = ({ plies }: GameSummary) => plies > 0 && t.moveCount(Math.ceil(plies / 2));

const smallGameName = ({ small_game }: GameSummary) => !!small_game && t.smallGames.names[small_game];

const joinFacts = (...facts: (string | false)[]) => facts.filter(Boolean).join(' · ');

/** A time alone would look like a clock. */
const describeDate = (at: number, now: number) =>
  isToday(at, now) ? t.myGames.today(formatDate(at, now)) : formatDate(at, now);

/** The small print of a game that does not wait for the player. */
export function gameFacts(game: GameSummary, now: number): string {
  const when = timeLeft(game, now) ?? describeDate(game.ended_at ?? game.created_at, now);
  return joinFacts(when, smallGameName(game) || moveCount(game) || describeTerms(game));
}

/** The small print of a game or a request that waits for the player. The time left has a line of its own. */
export function waitingFacts(game: GameSummary): string {
  if (game.offers_rematch) return joinFacts(t.myGames.rematch, describeTerms(game));
  const progress = game.status === 'picking' ? t.status.picking : moveCount(game);
  return joinFacts(progress, game.days && game.deadline ? smallGameName(game) : describeTerms(game));
}
