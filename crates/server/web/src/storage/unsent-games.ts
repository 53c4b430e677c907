// Changes to games of the library that the server does not have yet. `features/analysis/saving.ts` sends them.

export const UNSENT_GAME_PREFIX = 'analysis.unsent.';
