// An opponent's games, as the page's address names them.

import type { GameFilter, OpponentGames, Preparation } from '../../../api/protocol';

export function readOpponent(query: URLSearchParams): OpponentGames {
  const list = (name: string) => (query.has(name) ? query.getAll(name) : undefined);
  return {
    player: query.get('player')?.trim() ?? '',
    color: query.get('color') === 'black' ? 'black' : 'white',
    spellings: list('spelling'),
    collections: list('collection')?.filter((id) => /^[a-z\d]+$/i.test(id)),
    since: query.get('since') || undefined,
    until: query.get('until') || undefined,
  };
}

/** The library's search takes one name and one collection. Where several were chosen, it finds more games. */
export function nearestSearch(games: OpponentGames, { spellings }: Pick<Preparation, 'spellings'>) {
  const { color, since, until, collections = [] } = games;
  const [first, ...others] = spellings.filter((spelling) => spelling.is_chosen);
  const filter: GameFilter = { player: first && !others.length ? first.name : games.player, color, since, until };
  return { collection: collections.length === 1 ? collections[0] : undefined, filter };
}
