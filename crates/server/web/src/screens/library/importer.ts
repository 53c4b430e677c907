// The tab's import. It goes on while the user is on other screens.

import { computed, signal } from '@preact/signals';
import { createCollection, deleteCollection, fetchCollection } from '../../api/library';
import { importFile } from '../../api/library-files';
import { ensurePlayer, player, playerToken } from '../../player/current';
import { searchLink } from '../../routing/library-search';
import { go, route } from '../../routing/router';
import { tabStorage } from '../../storage/safe-storage';
import { ImportController } from './import-controller';

const NOTE_KEY = 'library.import';

/** A duplicate of this tab gets its note too, while the import may still be running here. */
const isReload = () =>
  (performance.getEntriesByType('navigation') as PerformanceNavigationTiming[])[0]?.type === 'reload';

/** It rises when this tab has changed the library, and the screen then asks the server again. */
export const libraryChanges = signal(0);

export function noteLibraryChange(): void {
  libraryChanges.value++;
}

export const importer: ImportController = new ImportController({
  server: {
    async createCollection(collection) {
      const token = await ensurePlayer();
      return token.ok ? createCollection(collection, token.value) : token;
    },
    async removeIfEmpty(id) {
      const answer = await fetchCollection(id, playerToken.peek());
      if (answer.ok && answer.value.games === 0) await deleteCollection(id, playerToken.peek());
    },
    importFile: (id, file, options, onSent) => importFile(id, file, options, playerToken.peek(), onSent),
  },
  note: {
    load: () => (isReload() ? tabStorage.read(NOTE_KEY) : undefined),
    save: (note) => (note ? tabStorage.write(NOTE_KEY, note) : tabStorage.remove(NOTE_KEY)),
  },
  onFinished() {
    noteLibraryChange();
    const { name, params } = route.peek();
    // Somebody who has gone on to something else is left there.
    const isWaiting = name === 'library' && !params.collection && !params.query;
    const link = filledLink();
    if (link && isWaiting) go(link);
  },
});

/** Leads to the games of the last import. */
export function filledLink(): string | undefined {
  const filled = importer.filled.value;
  return filled && searchLink({ collection: filled.collection, filter: { text: filled.searchText } });
}

const turnAtLoad = player.turn.peek();
player.turn.subscribe((turn) => turn !== turnAtLoad && importer.forget());

export const isImporting = computed(() => importer.progress.value !== undefined);

const askBeforeLeaving = (event: Event) => event.preventDefault();
isImporting.subscribe((isOn) => (isOn ? addEventListener : removeEventListener)('beforeunload', askBeforeLeaving));
