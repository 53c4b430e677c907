// The user's settings, which the browser keeps between visits.

import { storedSignal } from './safe-storage';

export type Theme = 'system' | 'light' | 'dark';

export const theme = storedSignal<Theme>('theme', 'system');
export const soundOn = storedSignal('sound', true);
export const myName = storedSignal('name', '');
/** On one device: whether the board turns to face the player to move. */
export const autoFlipBoard = storedSignal('board-turns', false);
/** Whether the analysis board shows the engine's lines. */
export const isEngineOn = storedSignal('analysis.engine', true);
/** Which kinds of help the user has switched on, for games that allow help. */
export const helpOptions = {
  hints: storedSignal('help.hints', false),
  warnings: storedSignal('help.warnings', false),
  control: storedSignal('help.control', false),
};
