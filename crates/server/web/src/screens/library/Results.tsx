// The games that a search has found, a page at a time.

import { ChevronLeft, ChevronRight } from 'lucide-preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Collection, GameOrder, SearchResult } from '../../api/protocol';
import { Choice } from '../../features/explorer/FilterFields';
import { GameRow, GameRows } from '../../features/pgn/GameRows';
import { t } from '../../i18n';
import { collectionLabel, foundPlayer, numberText } from '../../play/library-text';
import { type LibrarySearch, ORDERS, searchLink } from '../../routing/library-search';
import { routes } from '../../routing/routes';
import { saveList } from '../../storage/library-list';
import { IconButton } from '../../ui/IconButton';
import { DownloadButton } from './DownloadButton';
import { type useArrival, useKeptPlace } from './place';
import styles from './Search.module.css';
import { givenFields, PAGE_SIZE, pageCount, type SearchController } from './search-controller';
import { gameDetails } from './text';

function Pages({ page, pages, onChoose }: { page: number; pages: number; onChoose(page: number): void }) {
  function onTyped({ currentTarget }: { currentTarget: HTMLInputElement }): void {
    const typed = Number(currentTarget.value.replace(/\D/g, ''));
    currentTarget.value = String(page);
    if (typed) onChoose(typed);
  }
  return (
    <nav class={styles.pages} aria-label={t.search.pages}>
      <IconButton
        icon={ChevronLeft}
        label={t.search.previousPage}
        dimmed={page <= 1}
        onClick={() => page > 1 && onChoose(page - 1)}
      />
      <label>
        {t.search.page}
        <input key={page} defaultValue={String(page)} inputMode="numeric" enterkeyhint="go" onChange={onTyped} />
        {t.search.ofPages(numberText(pages))}
      </label>
      <IconButton
        icon={ChevronRight}
        label={t.search.nextPage}
        dimmed={page >= pages}
        onClick={() => page < pages && onChoose(page + 1)}
      />
    </nav>
  );
}

interface Props {
  controller: SearchController;
  /** For naming each game's collection, where the search covers several. */
  collections: Collection[];
  /** The name of a download, without its ending. */
  fileName: string;
  arrival: ReturnType<typeof useArrival>;
}

function Found({ search, found, ...props }: Props & { search: LibrarySearch; found: SearchResult }) {
  const { controller, collections, fileName, arrival } = props;
  const { total, games } = found;
  const { page = 1 } = search;
  const link = searchLink(search);
  const list = useRef<HTMLDivElement>(null);
  const isTurningPage = useRef(false);
  useKeptPlace(list, link, arrival);
  useLayoutEffect(
    () => saveList({ link, search: controller.requestFor(search), offset: (page - 1) * PAGE_SIZE, total, games }),
    [found],
  );
  useLayoutEffect(() => {
    if (isTurningPage.current) {
      list.current?.querySelector('a')?.focus({ preventScroll: true });
      list.current?.parentElement?.scrollIntoView();
    }
    isTurningPage.current = false;
  }, [page]);

  function turnPage(next: number): void {
    controller.showPage(next);
    isTurningPage.current = controller.search.value.page !== page;
  }
  function collectionOf(id: string): string | undefined {
    const collection = search.collection ? undefined : collections.find((known) => known.id === id);
    return collection && collectionLabel(collection);
  }
  const isFiltered = Object.keys(givenFields(search.filter)).length > 0;
  return (
    <section class={styles.results} aria-label={t.search.games} aria-busy={!controller.found.isCurrent.value}>
      {total > 1 && (
        <div class={styles.tools}>
          <Choice
            label={t.search.order}
            value={controller.search.value.order ?? controller.usualOrder}
            choices={ORDERS.map((order) => [order, t.search.orders[order]])}
            onChoose={(order) => controller.sort(order as GameOrder)}
          />
          {isFiltered && (
            <DownloadButton search={controller.requestFor(search)} name={fileName} label={t.search.download} />
          )}
        </div>
      )}
      <div ref={list}>
        <GameRows>
          {games.map((game) => (
            <GameRow
              key={`${game.collection}/${game.number}`}
              number={game.number}
              href={routes.libraryGame.link(game)}
              white={foundPlayer(game, 'white')}
              black={foundPlayer(game, 'black')}
              details={gameDetails(game, collectionOf(game.collection))}
              result={game.result}
            />
          ))}
        </GameRows>
      </div>
      {total > PAGE_SIZE && <Pages page={page} pages={pageCount(total)} onChoose={turnPage} />}
    </section>
  );
}

export function Results(props: Props) {
  const { found, isFiltered } = props.controller;
  const [last, refusal] = [found.last.value, found.refusal.value];
  const total = last?.value.total;
  const count = total ? t.search.found(total) : t.search.noneFound;
  return (
    <>
      <div role="status" class={styles.count}>
        {refusal ? (
          <p class="error">{refusal.code === 'unreachable' ? t.connection.lost : refusal.message}</p>
        ) : total === undefined ? (
          <p class="muted">{t.loading}</p>
        ) : (
          isFiltered.value && <p>{count}</p>
        )}
      </div>
      {last && <Found {...props} search={last.question} found={last.value} />}
    </>
  );
}
