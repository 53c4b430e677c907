// Connects the search for this browser's own games to the real network and storage.

import { useSignal } from '@preact/signals';
import { useEffect } from 'preact/hooks';
import { SEATS } from '../../api/game';
import { fetchGame } from '../../api/http';
import { poll, RETRY_DELAY_MS } from '../../api/retry';
import { me } from '../../player/current';
import { carrySeatsOver, findMyGame, listMyGames } from '../../storage/my-games';
import { type BrowserGames, type BrowserGamesPorts, findBrowserGames } from './browser-games';

const portsFor = (playerId: string | undefined): BrowserGamesPorts => ({
  playerId,
  fetchGame,
  heldIds: () => listMyGames().flatMap(({ id, isClaimed }) => (isClaimed ? [] : id)),
  seats: (id) => SEATS.filter((seat) => findMyGame(id)?.tokens[seat]),
  carrySeatsOver,
});

/** Retries until every game is loaded, and starts again when `revision` changes or another tab starts a game. */
export function useBrowserGames(count: number, revision: string): BrowserGames | undefined {
  const found = useSignal<BrowserGames | undefined>(undefined);
  const playerId = me.value?.id;
  useEffect(
    () =>
      poll({
        request: () => findBrowserGames(portsFor(playerId), count, found.value?.games ?? []),
        onResult(latest) {
          found.value = latest;
        },
        nextDelayMs: ({ isIncomplete }) => (isIncomplete ? RETRY_DELAY_MS : undefined),
      }),
    [count, revision, playerId, listMyGames()[0]?.id],
  );
  return found.value;
}
