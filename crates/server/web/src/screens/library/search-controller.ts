// A search of the library: what is asked for, the page of games found, and the address that keeps both.

import { computed, type Signal, signal } from '@preact/signals';
import type { Answer } from '../../api/answer';
import { LatestAnswer } from '../../api/latest-answer';
import type { GameFilter, GameOrder, SearchRequest, SearchResult } from '../../api/protocol';
import { type Cancel, TYPING_DELAY_MS } from '../../api/retry';
import type { LibrarySearch } from '../../routing/library-search';

export const PAGE_SIZE = 50;

export interface SearchPorts {
  searchGames(search: SearchRequest): Promise<Answer<SearchResult>>;
  /** Puts the search in the page's address, with no new step in the history. */
  keepInAddress(search: LibrarySearch): void;
}

export const pageCount = (total: number): number => Math.max(1, Math.ceil(total / PAGE_SIZE));

const isGiven = (value: unknown) => (typeof value === 'string' ? value.trim() !== '' : Boolean(value));

export const givenFields = (filter: GameFilter): GameFilter =>
  Object.fromEntries(Object.entries(filter).filter(([, value]) => isGiven(value)));

export class SearchController {
  readonly search: Signal<LibrarySearch>;
  readonly found: LatestAnswer<LibrarySearch, SearchResult>;
  readonly isFiltered = computed(() => Object.keys(givenFields(this.search.value.filter)).length > 0);
  /** With no collection and nothing asked for, the screen lists the collections and no games. */
  readonly listsGames = computed(() => this.isFiltered.value || this.search.value.collection !== undefined);
  private delayMs = 0;

  constructor(
    search: LibrarySearch,
    readonly usualOrder: GameOrder,
    private readonly ports: SearchPorts,
  ) {
    this.search = signal(search);
    this.found = new LatestAnswer((asked) =>
      ports.searchGames({ ...this.requestFor(asked), offset: ((asked.page ?? 1) - 1) * PAGE_SIZE, limit: PAGE_SIZE }),
    );
  }

  /** All the games of a search, whatever its page. */
  requestFor({ collection, filter, order = this.usualOrder }: LibrarySearch): SearchRequest {
    return { filter: { ...givenFields(filter), ...(collection && { collections: [collection] }) }, order };
  }

  /** Fetches the games. Cancel it, and call it again, when `search` changes. */
  run(): Cancel {
    const search = this.search.value;
    const delayMs = this.delayMs;
    const keep = () => this.ports.keepInAddress(search);
    // Safari refuses more than a few changes of address a second.
    const timer = delayMs ? setTimeout(keep, delayMs) : void keep();
    const stopAsking = this.listsGames.value ? this.found.ask(search, delayMs) : undefined;
    if (!stopAsking) this.found.last.value = this.found.refusal.value = undefined;
    // An address may name a page that the list no longer has.
    const stopWatching = this.found.last.subscribe((last) => {
      const pages = pageCount(last?.value.total ?? 0);
      if (last?.question === search && (search.page ?? 1) > pages) this.showPage(pages);
    });
    return () => {
      clearTimeout(timer);
      stopAsking?.();
      stopWatching();
    };
  }

  type(change: GameFilter): void {
    this.change({ filter: { ...this.search.value.filter, ...change }, page: 1 }, TYPING_DELAY_MS);
  }

  /** Searches for what was typed without waiting for a pause. */
  submit(): void {
    this.change({});
  }

  /** Empties the fields, and leaves the text of the search box. */
  clear(): void {
    this.change({ filter: { text: this.search.value.filter.text }, page: 1 });
  }

  sort(order: GameOrder): void {
    this.change({ order: order === this.usualOrder ? undefined : order, page: 1 });
  }

  showPage(page: number): void {
    this.change({ page: Math.min(Math.max(1, page), pageCount(this.found.last.peek()?.value.total ?? 0)) });
  }

  /** Takes a search that came with the address. */
  replace(search: LibrarySearch): void {
    this.change(search);
  }

  private change(change: Partial<LibrarySearch>, delayMs = 0): void {
    this.delayMs = delayMs;
    this.search.value = { ...this.search.peek(), ...change };
  }
}
