// The games that the server does not list for the player, but in which this browser holds a seat: those that are not
// taken over yet, and those whose seat is another player's.

import { type Answer, isTemporary } from '../../api/answer';
import { SEATS } from '../../api/game';
import type { GameState, Seat } from '../../api/protocol';
import { summarize } from '../../live/summary';
import type { ListedGame } from './game-text';

const BATCH_SIZE = 8;

export interface BrowserGamesPorts {
  playerId: string | undefined;
  fetchGame(id: string): Promise<Answer<GameState>>;
  /** The games with a seat token here that is not known to be the player's, the newest first. */
  heldIds(): string[];
  seats(id: string): Seat[];
  carrySeatsOver(id: string, nextId: string): void;
}

export interface BrowserGames {
  games: ListedGame[];
  hasMore: boolean;
  /** Whether some games could not be fetched just now. */
  isIncomplete: boolean;
}

const isListedFor = (playerId: string | undefined, { players }: GameState): boolean =>
  playerId !== undefined && SEATS.some((seat) => players[seat].player?.id === playerId);

const toListed = (game: GameState, seats: Seat[]): ListedGame => ({
  ...summarize(game, game, game.moves, seats),
  ownName: game.players[seats[0] ?? 'host'].name ?? undefined,
});

/** Finds `count` of them, and any rematch begun since. A game that cannot be fetched keeps its `previous` state. */
export async function findBrowserGames(
  ports: BrowserGamesPorts,
  count: number,
  previous: readonly ListedGame[],
): Promise<BrowserGames> {
  const tried = new Set<string>();
  const found = new Map<string, ListedGame>();
  let isIncomplete = false;

  async function examine(id: string): Promise<void> {
    tried.add(id);
    const answer = await ports.fetchGame(id);
    if (!answer.ok) {
      isIncomplete ||= isTemporary(answer.why);
      for (const game of previous) if (game.id === id) found.set(id, game);
    } else if (!isListedFor(ports.playerId, answer.value)) {
      found.set(id, toListed(answer.value, ports.seats(id)));
      if (answer.value.next) ports.carrySeatsOver(id, answer.value.next);
    }
  }

  const newest = () => ports.heldIds().filter((id) => found.has(id) || !tried.has(id));
  const missing = () =>
    newest()
      .slice(0, count)
      .filter((id) => !tried.has(id));
  while (missing().length && !isIncomplete) await Promise.all(missing().slice(0, BATCH_SIZE).map(examine));
  const games = newest()
    .slice(0, count)
    .flatMap((id) => found.get(id) ?? previous.filter((game) => game.id === id));
  return { games, hasMore: newest().length > count && !isIncomplete, isIncomplete };
}
