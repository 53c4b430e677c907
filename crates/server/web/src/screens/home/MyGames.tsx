// The list of games in which this browser has a seat.

import { useSignal } from '@preact/signals';
import { ChartSpline, Download } from 'lucide-preact';
import { useEffect } from 'preact/hooks';
import { isTemporary } from '../../api/answer';
import { isEnding, otherSeat, seatForColor } from '../../api/game';
import { fetchGame, pgnLink } from '../../api/http';
import type { GameState } from '../../api/protocol';
import { poll, RETRY_DELAY_MS } from '../../api/retry';
import { Diagram } from '../../board/Diagram';
import { language, t } from '../../i18n';
import { resultHeadline, seatLabel, statusText } from '../../play/status-text';
import { routes } from '../../routing/routes';
import { carrySeatsOver, findMyGame, listMyGames, tabSeats } from '../../storage/my-games';
import { storageRevision } from '../../storage/safe-storage';
import styles from './MyGames.module.css';

const PAGE_SIZE = 8;
const DATE_FORMAT = new Intl.DateTimeFormat(
  navigator.languages.filter((tag) => tag.startsWith(language)).concat(language),
  {
    month: 'short',
    day: 'numeric',
    hour: 'numeric',
    minute: '2-digit',
  },
);

interface LoadedGames {
  games: GameState[];
  /** Whether some games could not be fetched just now. */
  isIncomplete: boolean;
}

/** Loads this browser's latest games, and any rematch begun since. A failed fetch keeps the `previous` state. */
async function loadGames(count: number, previous: GameState[]): Promise<LoadedGames> {
  const ids = listMyGames()
    .slice(0, count)
    .map(({ id }) => id);
  const answers = await Promise.all(ids.map((id) => fetchGame(id)));
  const games = answers.flatMap((answer, index) =>
    answer.ok ? answer.value : previous.filter(({ id }) => id === ids[index]),
  );
  const withNewRematch = games.filter((game) => game.next && !findMyGame(game.next));
  for (const { id, next } of withNewRematch) if (next) carrySeatsOver(id, next);
  const isIncomplete = answers.some((answer) => !answer.ok && isTemporary(answer.why));
  return withNewRematch.length ? loadGames(count, games) : { games, isIncomplete };
}

/** Retries until every game is loaded, and starts again when `key` changes. */
function useGames(count: number, key: string): LoadedGames | undefined {
  const loaded = useSignal<LoadedGames | undefined>(undefined);
  useEffect(
    () =>
      poll({
        request: () => loadGames(count, loaded.value?.games ?? []),
        onResult(latest) {
          loaded.value = latest;
        },
        nextDelayMs: ({ isIncomplete }) => (isIncomplete ? RETRY_DELAY_MS : undefined),
      }),
    [count, key, loaded],
  );
  return loaded.value;
}

function GameRow({ game }: { game: GameState }) {
  const seats = tabSeats(findMyGame(game.id));
  const first = seatForColor(game, 'white') ?? 'host';
  const title = t.versus(seatLabel(game, seats, first), seatLabel(game, seats, otherSeat(first)));
  const isOver = isEnding(game.status);
  const facts = [DATE_FORMAT.format(game.created_at), t.moveCount(Math.ceil(game.moves.length / 2))];
  const facing = seats.length === 1 && seats[0] !== first ? 'black' : 'white';
  return (
    <li class="card">
      <a href={routes.game.link({ id: game.id })}>
        <Diagram class={styles.diagram} fen={game.fen} facing={facing} />
        <span class={styles.details}>
          <strong>{title}</strong>
          <span class={isOver ? undefined : styles.live}>
            {isOver ? resultHeadline(game, game, seats) : statusText(game, game, seats)}
          </span>
          <span class="muted">{facts.join(' · ')}</span>
        </span>
        <span class={styles.action}>{isOver ? t.myGames.open : t.myGames.resume}</span>
      </a>
      {isOver && game.moves.length > 0 && (
        <a
          class="icon-button"
          href={routes.review.link({ id: game.id })}
          aria-label={t.reviewOf(title)}
          title={t.titles.review}
        >
          <ChartSpline />
        </a>
      )}
      <a
        class="icon-button"
        href={pgnLink(game.id)}
        download
        aria-label={t.myGames.download(title)}
        title={t.downloadPgn}
      >
        <Download />
      </a>
    </li>
  );
}

export function MyGames() {
  const count = useSignal(PAGE_SIZE);
  // Subscribe to storage changes, since another tab may start a game.
  void storageRevision.value;
  const myGames = listMyGames();
  const loaded = useGames(count.value, myGames[0]?.id ?? '');
  const hasOlder = myGames.length > count.value;
  const isEmpty = loaded ? !loaded.games.length && !loaded.isIncomplete : myGames.length === 0;
  if (isEmpty && !hasOlder) return null;
  return (
    <section class={styles.myGames} aria-labelledby="my-games">
      <h2 id="my-games">{t.myGames.title}</h2>
      {!loaded && <p class="muted">{t.loading}</p>}
      {loaded?.isIncomplete && (
        <p class="caution" role="status">
          {t.myGames.unreachable}
        </p>
      )}
      <ul>
        {loaded?.games.map((game) => (
          <GameRow key={game.id} game={game} />
        ))}
      </ul>
      {hasOlder && (
        <button
          type="button"
          class="button"
          onClick={() => {
            count.value += PAGE_SIZE;
          }}
        >
          {t.myGames.more}
        </button>
      )}
    </section>
  );
}
