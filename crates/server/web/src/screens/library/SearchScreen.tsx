// The frame that both of the library's screens have: a title, an import's status, a search, and its games.

import { useSignal } from '@preact/signals';
import type { ComponentChildren } from 'preact';
import { useRef } from 'preact/hooks';
import type { Collection } from '../../api/protocol';
import { STANDARD_FEN } from '../../features/analysis/fen';
import { t } from '../../i18n';
import { collectionName } from '../../play/library-text';
import { Header } from '../../ui/Header';
import { lazy } from '../../ui/lazy';
import { useFocusOnMount, useTitle } from '../../ui/page';
import { usePlacePage } from '../../ui/scroll';
import { Importing } from './Importing';
import styles from './library.module.css';
import { useArrival } from './place';
import { Results } from './Results';
import { SearchForm } from './SearchForm';
import { useSearch } from './use-search';

const Editor = lazy(async () => (await import('../../features/analysis/Editor')).Editor, ['analysis', 'setup']);

interface Props {
  /** With none, it is the whole library. */
  collection?: Collection;
  query: string | undefined;
  collections: Collection[];
  note: string;
  topRow?: ComponentChildren;
  actions: ComponentChildren;
  /** What stands in place of the games, while there are none to list. */
  children: ComponentChildren;
}

export function SearchScreen({ collection, query, collections, note, topRow, actions, children }: Props) {
  const heading = useFocusOnMount<HTMLHeadingElement>();
  const title = collection ? collectionName(collection) : t.titles.library;
  useTitle(t.pageTitle(title));
  const arrival = useRef(useArrival());
  usePlacePage();
  const isInFileOrder = collection?.kind === 'named' || collection?.kind === 'host';
  const controller = useSearch(collection?.id, query, isInFileOrder ? 'number' : 'newest');
  const search = controller.search.value;
  // Only the search that the user came back to has a place to return to.
  const firstSearch = useRef(search);
  const editor = useSignal<'open' | 'closed' | undefined>(undefined);
  if (search !== firstSearch.current || editor.value) arrival.current = undefined;

  if (editor.value === 'open') {
    return (
      <Editor
        fen={search.filter.fen?.trim() || STANDARD_FEN}
        chess960={search.filter.chess960 ?? false}
        facing="white"
        doneLabel={t.search.submit}
        takesUnchanged
        onDone={(position) => {
          if (position) controller.type({ fen: position.start.fen, chess960: position.chess960 });
          editor.value = 'closed';
        }}
      />
    );
  }

  const canSearch = controller.isFiltered.value || (collection ? [collection] : collections).some(({ games }) => games);
  return (
    <>
      <Header />
      <main class={styles.page}>
        <div>
          {topRow}
          <h1 ref={heading} tabIndex={-1}>
            <bdi>{title}</bdi>
          </h1>
          <p class="muted">{note}</p>
        </div>
        <div class={styles.actions}>{actions}</div>
        <Importing collections={collections} current={collection?.id} />
        {canSearch && (
          <SearchForm
            controller={controller}
            label={collection ? t.search.inCollection : t.search.inAll}
            isBackFromEditor={editor.value === 'closed'}
            onSetUp={() => {
              editor.value = 'open';
            }}
          />
        )}
        {canSearch && controller.listsGames.value ? (
          <Results
            controller={controller}
            collections={collections}
            fileName={t.search.fileName(title)}
            arrival={arrival.current}
          />
        ) : (
          children
        )}
      </main>
    </>
  );
}
