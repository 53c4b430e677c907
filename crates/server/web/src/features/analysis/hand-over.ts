// Hands a game from another screen to the analysis board, and from the board to the review.

import type { Color, PgnGame, Ply } from '../../api/protocol';
import { go } from '../../routing/router';
import { routes } from '../../routing/routes';
import { tabStorage } from '../../storage/safe-storage';
import type { Study, Tags } from './study';
import { blankGame, newLine, type StartPosition, toUciMoves, withPath } from './tree';

/** This is a stored format. Earlier releases kept the whole analysis board in it. */
export interface HandedGame {
  game: PgnGame;
  /** The moves, in UCI, that lead to the position to show. */
  place: string[];
  facing: Color;
  tags?: Tags;
  /** A `glance` joins the latest work if that has the same game, and a `new` one does not. Neither is work yet. */
  kind?: 'glance' | 'new';
}

const KEY = 'analysis';
/** The boards that Undo could bring back in earlier releases, with the most recent last. */
const EARLIER_KEY = 'analysis.earlier';
const REVIEW_KEY = 'analysis.review';

export const findHandedGame = (): HandedGame | undefined => tabStorage.read(KEY);

export const findEarlierBoards = (): HandedGame[] => tabStorage.read(EARLIER_KEY) ?? [];

export const handOver = (handed: HandedGame): void => tabStorage.write(KEY, handed);

export function forgetHandedGame(): void {
  for (const key of [KEY, EARLIER_KEY]) tabStorage.remove(key);
}

/** Opens the analysis board with a game's `plies` on it, at the end of `path`. */
export function openAnalysis(
  origin: StartPosition,
  plies: readonly Ply[],
  path: readonly Ply[],
  facing: Color,
  tags: Tags = [],
): void {
  const game = withPath(withPath(blankGame(origin), plies), path);
  handOver({ game, place: toUciMoves(path), facing, tags, kind: 'glance' });
  go(routes.analysis.link());
}

/** A board's game, and the link back to that board. */
export interface GameToReview extends Study {
  link: string;
}

export function handToReview({ tags, game }: Study, link: string): void {
  const line = newLine(game.line.plies.map((ply) => ({ ...ply, variations: [] })));
  tabStorage.write(REVIEW_KEY, { tags, game: { ...game, line }, link } satisfies GameToReview);
}

export const findGameToReview = (): GameToReview | undefined => tabStorage.read(REVIEW_KEY);
