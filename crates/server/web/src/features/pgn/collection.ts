// The open PGN, which all screens share. It is kept until the tab closes, if it fits in the tab's storage.

import { listPgnGames } from '../../api/http';
import { tabResets } from '../../player/tab';
import { go } from '../../routing/router';
import { routes } from '../../routing/routes';
import { tabStorage } from '../../storage/safe-storage';
import { CollectionController } from './controller';

const STORAGE_KEY = 'pgn';

export const collection = new CollectionController({
  listGames: listPgnGames,
  store: {
    load: () => tabStorage.read(STORAGE_KEY),
    save(opened) {
      // If the new one is too large to keep, a reload must not bring back the old one.
      tabStorage.remove(STORAGE_KEY);
      tabStorage.write(STORAGE_KEY, opened);
    },
  },
  navigation: {
    showList: () => go(routes.pgnList.link()),
    showFirstGame: () => go(routes.pgnGame.link({ number: 1 })),
    isListShown: () => location.hash === routes.pgnList.link(),
  },
});

tabResets.subscribe((resets) => resets && collection.forget());
