// Connects the controller of a PGN's game to the real storage and sounds.

import { browserOutput } from '../../play/browser-output';
import { tabStorage } from '../../storage/safe-storage';
import type { PgnGamePorts } from './controller';

const BOOKMARK_KEY = 'pgn.place';

export const browserPorts: PgnGamePorts = {
  store: {
    loadBookmark: () => tabStorage.read(BOOKMARK_KEY),
    saveBookmark: (bookmark) => tabStorage.write(BOOKMARK_KEY, bookmark),
  },
  output: browserOutput,
};
