// What has happened in a player's games while they were on another screen.

import type { GameSummary } from '../api/protocol';
import { hasBegun, isSameOpponent } from './summary';

export type NewsKind = 'challenge' | 'rematch' | 'accepted' | 'declined';

export interface News {
  kind: NewsKind;
  game: GameSummary;
}

/** The open games, and the last few that have ended. */
export interface Lists {
  open: readonly GameSummary[];
  finished: readonly GameSummary[];
}

/** What a browser remembers of a game: that the player has seen some news, or waits for a guest or for a rematch. */
export type Mark = `${NewsKind | 'invited' | 'asked'} ${string}`;

/** The games' ids are not forgotten one by one, since a tab that is out of date would forget the newest. */
const MAX_MARKS = 200;

export const markOf = ({ kind, game }: News): Mark => `${kind} ${game.id}`;

export const addMarks = (marks: readonly Mark[], added: readonly Mark[]): Mark[] =>
  [...new Set([...marks, ...added])].slice(-MAX_MARKS);

/** The games that the same two have begun since `ended`. */
const gamesSince = (ended: GameSummary, games: readonly GameSummary[]) =>
  games.filter((game) => hasBegun(game) && isSameOpponent(game, ended) && game.created_at >= (ended.ended_at ?? 0));

/** The finished games whose opponent waits for a rematch. Any newer game between the two is as good as an answer. */
export const rematchRequests = ({ open, finished }: Lists): GameSummary[] =>
  finished.filter((game) => game.offers_rematch && !gamesSince(game, [...open, ...finished]).length);

const hasMoved = ({ plies, you }: GameSummary) => plies > (you === 'white' ? 0 : 1);

/** Notes the invitations that are open, and forgets a request that is gone, so that the next one is news again. */
export function updateMarks(marks: readonly Mark[], { open, finished }: Lists): Mark[] {
  const invited = open.filter((game) => game.status === 'waiting' && !game.challenges_you);
  const isGone = (mark: Mark) => finished.some((game) => !game.offers_rematch && mark === `rematch ${game.id}`);
  return addMarks(
    marks.filter((mark) => !isGone(mark)),
    invited.map(({ id }): Mark => `invited ${id}`),
  );
}

/** The news that the player has not seen. A game that has begun leads, since its clock may soon run. */
export function findNews(lists: Lists, marks: readonly Mark[]): News[] {
  const { open, finished } = lists;
  const isInvited = ({ id }: GameSummary) => marks.includes(`invited ${id}`);
  const rematches = finished.filter(({ id }) => marks.includes(`asked ${id}`)).flatMap((it) => gamesSince(it, open));
  const isAccepted = (game: GameSummary) =>
    (isInvited(game) || rematches.includes(game)) && hasBegun(game) && !game.both_seats && !hasMoved(game);
  // The oldest first, so that a new challenge does not replace the one that is being read.
  const as = (kind: NewsKind, games: GameSummary[]) =>
    games.sort((a, b) => a.created_at - b.created_at).map((game) => ({ kind, game }));
  const challenges = open.filter((game) => game.challenges_you);
  const declined = finished.filter((game) => game.declined && isInvited(game));
  return [
    ...as('accepted', open.filter(isAccepted)),
    ...as('challenge', challenges),
    ...as('rematch', rematchRequests(lists)),
    ...as('declined', declined),
  ].filter((news) => !marks.includes(markOf(news)));
}
