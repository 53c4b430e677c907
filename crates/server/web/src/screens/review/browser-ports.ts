// Connects the review controller to the real storage and sounds.

import { mistakesInReview, saveMistakes } from '../../features/mistakes/changes';
import { browserOutput } from '../../play/browser-output';
import { tabStorage } from '../../storage/safe-storage';
import type { ReviewPorts } from './controller';

const BOOKMARK_KEY = 'review.place';

export const browserPorts: ReviewPorts = {
  store: {
    loadBookmark: () => tabStorage.read(BOOKMARK_KEY),
    saveBookmark: (bookmark) => tabStorage.write(BOOKMARK_KEY, bookmark),
    saveMistakes: (game, color) => saveMistakes(mistakesInReview(game, color)),
  },
  output: browserOutput,
};
