// The lists below the ways to start a game: games to continue, recent opponents and finished games.

import { useSignal } from '@preact/signals';
import { TrendingUp, WifiOff } from 'lucide-preact';
import { useRef } from 'preact/hooks';
import { fetchFinishedGames, fetchOpponents } from '../../api/lists';
import type { GameSummary, Opponent } from '../../api/protocol';
import { useAnswer } from '../../api/use-answer';
import { t } from '../../i18n';
import { isFeedLost, lastEndedAt, openGames } from '../../live/feed';
import { me, playerToken } from '../../player/current';
import { routes } from '../../routing/routes';
import { CLAIM_PREFIX } from '../../storage/my-games';
import { playerStorage, storageRevision } from '../../storage/safe-storage';
import { classes } from '../../ui/classes';
import { useHeldFor } from '../../ui/timers';
import { Finished } from './Finished';
import { asMine, GameRow } from './GameRow';
import styles from './MyGames.module.css';
import { Opponents } from './Opponents';
import { sortOpenGames } from './order';
import { fetchLatestGames, listRecentOpponents } from './recent-opponents';
import { Section, useFirstRows } from './Section';
import { useBrowserGames } from './use-browser-games';
import { useSteady } from './use-steady';

const FIRST_ROWS = 6;
/** A connection that is back within this time is not worth a message. */
const OUTAGE_DELAY_MS = 1500;

function ToContinue({ games }: { games: GameSummary[] }) {
  const { rows, more } = useFirstRows(games, FIRST_ROWS);
  return (
    <Section title={t.myGames.toContinue} more={more}>
      {rows.map((game) => (
        <GameRow key={game.id} game={asMine(game)} />
      ))}
    </Section>
  );
}

/** The finished games wait for the opponents, which would otherwise push them down. */
function History({ token, revision, open }: { token: string; revision: string; open: GameSummary[] }) {
  const key = `${token} ${revision}`;
  const players = useAnswer(() => fetchOpponents(token), key);
  const games = useAnswer(() => fetchLatestGames((search, before) => fetchFinishedGames(token, search, before)), key);
  const latest = useRef<{ players: Opponent[]; games: GameSummary[] } | undefined>(undefined);
  if (players?.ok && games?.ok) latest.current = { players: players.value.opponents, games: games.value };
  if (!latest.current) return null;
  const opponents = listRecentOpponents(latest.current.players, [...open, ...latest.current.games]);
  return (
    <>
      {opponents.length > 0 && <Opponents opponents={opponents} />}
      <Finished token={token} revision={revision} />
    </>
  );
}

export function MyGames() {
  // Another tab may start a game, and games that are taken over join the player's lists.
  void storageRevision.value;
  const isTakingOver = playerStorage.keys(CLAIM_PREFIX).length > 0;
  const token = playerToken.value;
  const open = useSteady(openGames.value);
  const endedAt = useSteady(lastEndedAt.value);
  const revision = `${endedAt} ${isTakingOver}`;
  const browserCount = useSignal(FIRST_ROWS);
  const inBrowser = useBrowserGames(browserCount.value, revision);
  const onlyHere = inBrowser?.games.filter(({ id }) => !open?.some((game) => game.id === id)) ?? [];
  const { toContinue } = sortOpenGames(open ?? []);
  const isOut = useHeldFor(isFeedLost.value || (!!me.value && !token) || !!inBrowser?.isIncomplete, OUTAGE_DELAY_MS);
  const showsRatings = me.value?.shows_ratings;
  if (!toContinue.length && !onlyHere.length && !endedAt && !isOut && !showsRatings) return null;

  return (
    <section class={styles.myGames} aria-labelledby="my-games">
      <div class={styles.heading}>
        <h2 id="my-games">{t.myGames.title}</h2>
        {showsRatings && (
          <a class="button small" href={routes.ratings.link()}>
            <TrendingUp />
            {t.myGames.rating}
          </a>
        )}
      </div>
      {isOut && (
        <p class={classes('caution', styles.offline)} role="status">
          <WifiOff />
          {t.myGames.unreachable}
        </p>
      )}
      {toContinue.length > 0 && <ToContinue games={toContinue} />}
      {token && endedAt !== undefined && <History token={token} revision={revision} open={open ?? []} />}
      {onlyHere.length > 0 && (
        <Section
          title={t.myGames.onlyHere}
          more={
            !!inBrowser?.hasMore && {
              label: t.myGames.more,
              onClick() {
                browserCount.value += FIRST_ROWS;
              },
            }
          }
        >
          {onlyHere.map((game) => (
            <GameRow key={game.id} game={game} />
          ))}
        </Section>
      )}
    </section>
  );
}
