import { storedSignal } from './stored';

export type Theme = 'system' | 'light' | 'dark';

export const theme = storedSignal<Theme>('theme', 'system');
export const soundOn = storedSignal('sound', true);
export const myName = storedSignal('name', '');
/** On one device: whether the board turns to face the player to move. */
export const boardTurns = storedSignal('board-turns', false);
