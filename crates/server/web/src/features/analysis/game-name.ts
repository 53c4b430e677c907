// The name under which the browser keeps something about a game of the library. This is a stored format.

import type { GameAddress } from '../../api/library';
import { routes } from '../../routing/routes';

/** A game that the server does not have yet goes by the key with which it is being added. */
export const gameName = (game: GameAddress | string): string =>
  typeof game === 'string' ? `key:${game}` : routes.libraryGame.link(game);
