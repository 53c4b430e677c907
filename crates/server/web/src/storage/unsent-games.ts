// Changes to games of the library that the server does not have yet. `features/analysis/saving.ts` sends them.

export const UNSENT_GAME_PREFIX = 'analysis.unsent.';
/** Typed moves, which `features/analysis/waiting-moves.ts` keeps. */
export const WAITING_MOVES_PREFIX = 'analysis.waiting.';
