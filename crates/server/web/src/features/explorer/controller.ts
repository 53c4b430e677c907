// The explorer's controller: the moves played in a position, and the best games that reach it.

import type { Answer } from '../../api/answer';
import { LatestAnswer } from '../../api/latest-answer';
import type {
  Collection,
  Color,
  Exploration,
  GameFilter,
  ResultCounts,
  SearchRequest,
  SearchResult,
} from '../../api/protocol';
import type { Cancel } from '../../api/retry';

export interface ExplorerPorts {
  explore(filter: GameFilter): Promise<Answer<Exploration>>;
  searchGames(search: SearchRequest): Promise<Answer<SearchResult>>;
}

/** This is a stored format. */
export interface ExplorerFilter
  extends Pick<GameFilter, 'player' | 'color' | 'since' | 'until' | 'min_rating' | 'max_rating'> {
  collection?: string;
}

const LISTED_GAMES = 5;
/** Stepping quickly through a game starts no searches. */
export const GAMES_DELAY_MS = 150;

/** A remembered collection may have been deleted, or may be shared no more. */
export function usableFilter(stored: ExplorerFilter, collections: Collection[]): ExplorerFilter {
  const collection = collections.find(({ id }) => id === stored.collection)?.id;
  return Object.fromEntries(Object.entries({ ...stored, collection }).filter(([, value]) => value));
}

/** The share of the points that `color` took, in percent. Undefined if no game has a result. */
export function scoreOf(counts: ResultCounts, color: Color): number | undefined {
  const finished = counts.white + counts.draws + counts.black;
  return finished ? (100 * (counts[color] + counts.draws / 2)) / finished : undefined;
}

export class ExplorerController {
  readonly moves: LatestAnswer<GameFilter, Exploration>;
  readonly games: LatestAnswer<GameFilter, SearchResult>;

  constructor(ports: ExplorerPorts) {
    this.moves = new LatestAnswer(ports.explore);
    this.games = new LatestAnswer((filter) => ports.searchGames({ filter, order: 'rating', limit: LISTED_GAMES }));
  }

  /** Cancel it when the position or the filter changes. */
  show(filter: GameFilter, delayMs = 0): Cancel {
    const stops = [this.moves.ask(filter, delayMs), this.games.ask(filter, delayMs + GAMES_DELAY_MS)];
    return () => {
      for (const stop of stops) stop();
    };
  }
}
