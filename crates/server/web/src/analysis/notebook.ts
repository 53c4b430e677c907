// What is on the analysis board. It is kept for as long as the tab is open.

import type { Color, Ply, RecordedGame } from '../api/protocol';
import { analysisLink, go } from '../route';
import { inTab } from '../storage/stored';
import { blankGame, type Origin, uciOf, withPath } from './tree';

export interface Notebook {
  game: RecordedGame;
  /** The moves, in UCI, that lead to the position on the board. */
  place: string[];
  facing: Color;
}

const KEY = 'analysis';

export const savedNotebook = (): Notebook | undefined => inTab.read(KEY);

export const saveNotebook = (notebook: Notebook): void => inTab.write(KEY, notebook);

/** Goes to the analysis board, with these moves on it and the board at the end of `path`. */
export function openAnalysis(origin: Origin, plies: readonly Ply[], path: readonly Ply[], facing: Color): void {
  saveNotebook({ game: [plies, path].reduce(withPath, blankGame(origin)), place: uciOf(path), facing });
  go(analysisLink);
}
