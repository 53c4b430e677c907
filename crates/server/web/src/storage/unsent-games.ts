// Changes to games of the library that the server does not have yet. `features/analysis/saving.ts` sends them.

import { playerStorage } from './safe-storage';

export const UNSENT_GAME_PREFIX = 'analysis.unsent.';

export const hasUnsentGames = (): boolean => playerStorage.keys(UNSENT_GAME_PREFIX).length > 0;
