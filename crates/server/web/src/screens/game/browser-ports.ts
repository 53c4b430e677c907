// Connects the game controller to the real network, storage, sounds and navigation.

import { fetchHelp, fetchPosition } from '../../api/http';
import { browserOutput } from '../../play/browser-output';
import { go } from '../../routing/router';
import { routes } from '../../routing/routes';
import { carrySeatsOver, findMyGame, saveMyGame } from '../../storage/my-games';
import { autoFlipBoard, helpOptions } from '../../storage/preferences';
import { findUnsentMove, forgetUnsentMove, saveUnsentMove } from '../../storage/unsent-moves';
import type { GameConnection, GamePorts } from './ports';

export const browserPorts = (connection: GameConnection): GamePorts => ({
  connection,
  helpServer: {
    fetchHelp: (gameId, seat) => fetchHelp(gameId, findMyGame(gameId)?.tokens[seat]),
    fetchPosition,
  },
  output: browserOutput,
  unsentMoves: { find: findUnsentMove, save: saveUnsentMove, forget: forgetUnsentMove },
  commitments: {
    find: (gameId) => findMyGame(gameId)?.commitment,
    save: (gameId, commitment) => saveMyGame(gameId, { commitment }),
  },
  helpOptions,
  autoFlipBoard,
  carrySeatsOver,
  openGame: (gameId) => go(routes.game.link({ id: gameId })),
});
