// A player's finished games: as many as are wanted, of those that match a search.

import { signal } from '@preact/signals';
import type { Answer } from '../../api/answer';
import type { GameList, GameSummary } from '../../api/protocol';
import { type Cancel, poll, retryIfTemporary, TYPING_DELAY_MS } from '../../api/retry';

const FIRST_ROWS = 6;
const MORE_ROWS = 20;

export type FetchPage = (search: string, before?: string) => Promise<Answer<GameList>>;

export interface Found {
  search: string;
  games: GameSummary[];
  hasMore: boolean;
}

export class FinishedController {
  /** As it was typed. */
  readonly search = signal('');
  /** The latest result. It stays while the next is being fetched, and if that fails. */
  readonly found = signal<Found | undefined>(undefined);
  readonly failure = signal<string | undefined>(undefined);
  private wanted = FIRST_ROWS;
  /** The pages fetched so far for this search, joined. */
  private fetched: GameList | undefined;
  private cancel: Cancel | undefined;

  constructor(private readonly fetchPage: FetchPage) {}

  /** Fetches the list afresh, and as far as it was shown. */
  refresh(): void {
    this.fetched = undefined;
    this.load(0);
  }

  type(search: string): void {
    this.search.value = search;
    this.wanted = FIRST_ROWS;
    this.fetched = undefined;
    this.load(TYPING_DELAY_MS);
  }

  showMore(): void {
    this.wanted = (this.found.value?.games.length ?? 0) + MORE_ROWS;
    this.load(0);
  }

  close(): void {
    this.cancel?.();
  }

  private get needsPage(): boolean {
    return !this.fetched || (this.fetched.next !== null && this.fetched.games.length < this.wanted);
  }

  private load(firstDelayMs: number): void {
    this.cancel?.();
    const search = this.search.peek().trim();
    if (!this.needsPage) {
      this.show(search);
      return;
    }
    this.cancel = poll({
      firstDelayMs,
      request: () => this.fetchPage(search, this.fetched?.next ?? undefined),
      onResult: (page) => {
        this.failure.value = page.ok ? undefined : page.why.message;
        if (!page.ok) return;
        this.fetched = { games: [...(this.fetched?.games ?? []), ...page.value.games], next: page.value.next };
        if (!this.needsPage) this.show(search);
      },
      nextDelayMs: (page) => (page.ok && this.needsPage ? 0 : retryIfTemporary(page)),
    });
  }

  private show(search: string): void {
    const { games = [], next = null } = this.fetched ?? {};
    const hasMore = games.length > this.wanted || next !== null;
    this.found.value = { search, games: games.slice(0, this.wanted), hasMore };
  }
}
