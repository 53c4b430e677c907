// The sentences that only the game screen builds.

import { type Game, isEnding, otherColor, timeLeft } from '../../api/game';
import type { Color, GameDetails, GameProgress, Ply } from '../../api/protocol';
import { t } from '../../i18n';
import { displayName } from '../../play/status-text';

/** Says why the game ended. The text is empty while it goes on. */
export function describeEnding(details: GameDetails, standing: GameProgress): string {
  const { status, obstacle } = standing;
  if (!isEnding(status)) return '';
  const subject = standing.ended_by ?? standing.turn;
  const sentence = (standing.abandoned ? t.result.abandoned : t.result.reasons[status])(displayName(details, subject));
  if (!obstacle) return sentence;
  return status === 'dead_position'
    ? t.result.dead[obstacle]
    : `${sentence} ${t.result.cannotMate[obstacle](displayName(details, otherColor(subject)))}`;
}

/** Says why another level of the computer is suggested. */
export const describeSuggestedLevel = ({ players }: GameDetails): string =>
  players.host.score > players.guest.score ? t.computer.harder : t.computer.easier;

/** Describes a takeback request. It names each move to be undone, since the opponent's reply may be among them. */
export function describeTakeback({ details, plies }: Game, requester: Color, name: (ply: Ply) => string): string {
  const [move = '', reply] = plies.slice(plies.findLastIndex((ply) => ply.color === requester)).map(name);
  return t.takeback.asks(displayName(details, requester), move, reply);
}

export function describeTimeLeft(game: Game, color: Color, now: number): string {
  const seconds = Math.floor((timeLeft(game, color, now) ?? 0) / 1000);
  return t.describe.time(color, Math.floor(seconds / 60), seconds % 60);
}

export function scoreText(score: number): string {
  return score % 1 ? `${Math.floor(score) || ''}½` : String(score);
}
