// Whom a player has played lately, and each pair's latest game, whose terms "Play again" repeats.

import type { Answer } from '../../api/answer';
import type { GameSummary, Opponent } from '../../api/protocol';
import type { FetchPage } from './finished-controller';

/** A hundred games. The terms of an older one are not offered again. */
const MAX_PAGES = 5;

export type RecentOpponent =
  | { key: string; player: Opponent; last: GameSummary | undefined }
  /** Somebody who has played on this player's device, and is known only by their name. */
  | { key: string; player?: undefined; last: GameSummary };

export async function fetchLatestGames(fetchPage: FetchPage): Promise<Answer<GameSummary[]>> {
  const games: GameSummary[] = [];
  let before: string | undefined;
  for (let pages = 0; pages < MAX_PAGES; pages++) {
    const page = await fetchPage('', before);
    if (!page.ok) return page;
    games.push(...page.value.games);
    before = page.value.next ?? undefined;
    if (!before) break;
  }
  return { ok: true, value: games };
}

const isPlayed = ({ status }: GameSummary) => status !== 'waiting' && status !== 'aborted';

const playedAt = ({ player, last }: RecentOpponent) =>
  player ? player.last_played_at : (last.ended_at ?? last.created_at);

/** The latest first. */
export function listRecentOpponents(players: readonly Opponent[], games: readonly GameSummary[]): RecentOpponent[] {
  const newest = games.filter(isPlayed).sort((a, b) => b.created_at - a.created_at);
  const recent: RecentOpponent[] = players.map((player) => ({
    key: player.id,
    player,
    last: newest.find((game) => game.opponent?.id === player.id),
  }));
  for (const last of newest) {
    const key = `here ${last.opponent_name?.toLowerCase()}`;
    if (last.both_seats && last.opponent_name && recent.every((known) => known.key !== key)) recent.push({ key, last });
  }
  return recent.sort((a, b) => playedAt(b) - playedAt(a));
}
