// Connects the game controller to the real network, storage, sounds and navigation.

import { computed } from '@preact/signals';
import { fetchHelp } from '../../api/computer';
import { fetchPosition } from '../../api/http';
import { faceToFace } from '../../features/setup/face-to-face';
import { isEngineWithheld } from '../../live/fair-play';
import { browserOutput } from '../../play/browser-output';
import type { SeatTokens } from '../../play/seating';
import { carryOver } from '../../play/visitor';
import { me } from '../../player/current';
import { go } from '../../routing/router';
import { routes } from '../../routing/routes';
import { findGameNotes, saveGameNotes } from '../../storage/game-notes';
import { autoFlipBoard, helpOptions } from '../../storage/preferences';
import { countRefusedMove } from '../../storage/refused-moves';
import { findUnsentMove, forgetUnsentMove, saveUnsentMove } from '../../storage/unsent-moves';
import type { GameConnection, GamePorts } from './ports';

const mutesPhrases = computed(() => me.value?.mutes_stickers ?? false);

export const browserPorts = (connection: GameConnection, tokens: SeatTokens): GamePorts => ({
  connection,
  helpServer: {
    fetchHelp: (gameId, seat, withHint) => fetchHelp(gameId, tokens[seat], withHint),
    fetchPosition,
  },
  output: browserOutput,
  unsentMoves: { find: findUnsentMove, save: saveUnsentMove, forget: forgetUnsentMove },
  commitments: {
    find: (gameId) => findGameNotes(gameId).commitment,
    save: (gameId, commitment) => saveGameNotes(gameId, { commitment }),
  },
  helpOptions,
  isEngineWithheld,
  autoFlipBoard,
  faceToFace,
  mutesPhrases,
  carrySeatsOver: carryOver,
  countRefusedMove,
  openGame: (gameId) => go(routes.game.link({ id: gameId })),
});
