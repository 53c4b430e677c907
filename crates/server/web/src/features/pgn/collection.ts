// The open PGN, which all screens share. It is kept until the tab closes.

import { listPgnGames } from '../../api/http';
import { tabResets } from '../../player/tab';
import { go } from '../../routing/router';
import { routes } from '../../routing/routes';
import { CollectionController } from './controller';
import { forgetKeptFile, keepFile, loadKeptFile, loadKeptGames, removeOldFiles } from './kept-file';
import { toImport } from './to-import';

export const collection = new CollectionController({
  listGames: listPgnGames,
  store: { load: () => loadKeptGames() ?? loadKeptFile(), save: keepFile },
  navigation: {
    showList: () => go(routes.pgnList.link()),
    showFirstGame: () => go(routes.pgnGame.link({ number: 1 })),
    isListShown: () => location.hash === routes.pgnList.link(),
  },
});

void removeOldFiles();

const resetsAtLoad = tabResets.peek();
tabResets.subscribe((resets) => {
  if (resets === resetsAtLoad) return;
  collection.forget();
  forgetKeptFile();
  toImport.value = undefined;
});
