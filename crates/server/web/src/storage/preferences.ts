// Settings that the browser keeps between visits: the theme and the sound for the device, the rest for each player.

import { browserStorage, StoredSignal, storedSignal } from './safe-storage';

export type Theme = 'system' | 'light' | 'dark';

export const theme = new StoredSignal<Theme>('theme', 'system', browserStorage);
export const soundOn = new StoredSignal('sound', true, browserStorage);
/** A name that was given before there was a player. The player gets it, and it is then forgotten. */
export const myName = storedSignal('name', '');
/** On one device: whether the board turns to face the player to move. */
export const autoFlipBoard = storedSignal('board-turns', false);
/** Whether the analysis board shows the engine's lines. */
export const isEngineOn = storedSignal('analysis.engine', true);
/** The same, for a game of a PGN or of the library. */
export const isEngineOnInGames = storedSignal('analysis.engine-in-games', false);
/** Which kinds of help the user has switched on, for games that allow help. */
export const helpOptions = {
  hints: storedSignal('help.hints', false),
  warnings: storedSignal('help.warnings', false),
  control: storedSignal('help.control', false),
};
