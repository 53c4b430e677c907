// The names to suggest for a collection.

import type { FoundGame } from '../../api/protocol';

const MAX_NAMES = 50;

/** `owner` is a name that is in most of the games, and in more than any other, as in a file of somebody's own games. */
export function commonestNames(games: Pick<FoundGame, 'white' | 'black'>[]): { names: string[]; owner?: string } {
  const counts = new Map<string, number>();
  for (const name of games.flatMap(({ white, black }) => [white, black])) {
    if (name) counts.set(name, (counts.get(name) ?? 0) + 1);
  }
  const sorted = [...counts].sort(([, one], [, other]) => other - one);
  const [[name, most] = [undefined, 0], [, next] = [undefined, 0]] = sorted;
  const owner = 2 * most > games.length && most > next ? name : undefined;
  return { names: sorted.slice(0, MAX_NAMES).map(([name]) => name), owner };
}
