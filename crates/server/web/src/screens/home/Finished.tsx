// The player's finished games, with a search by the opponent's name.

import { useEffect, useMemo } from 'preact/hooks';
import { fetchFinishedGames } from '../../api/lists';
import { t } from '../../i18n';
import { announce } from '../../ui/announce';
import { FinishedController } from './finished-controller';
import { asMine, GameRow } from './GameRow';
import styles from './MyGames.module.css';
import { Section } from './Section';
import { searchShownNames } from './search';

/** No name is longer than this. */
const MAX_SEARCH_CHARS = 64;

export function Finished({ token, revision }: { token: string; revision: string }) {
  const list = useMemo(
    () => new FinishedController(searchShownNames((search, before) => fetchFinishedGames(token, search, before))),
    [token],
  );
  useEffect(() => {
    list.refresh();
    return () => list.close();
  }, [list, revision]);
  const [found, failure] = [list.found.value, list.failure.value];
  const noneFound = found?.search && !found.games.length ? t.myGames.noneFound(found.search) : undefined;
  useEffect(() => {
    if (found?.search) announce(noneFound ?? t.myGames.found(found.games.length, found.hasMore));
  }, [found?.search]);
  if (!found?.games.length && !found?.search && !failure) return null;

  return (
    <Section
      title={t.myGames.finished}
      tools={
        <input
          type="search"
          class={styles.search}
          aria-label={t.myGames.search}
          placeholder={t.myGames.search}
          maxLength={MAX_SEARCH_CHARS}
          autoComplete="off"
          value={list.search.value}
          onInput={(event) => list.type(event.currentTarget.value)}
        />
      }
      note={
        failure ? (
          <p class="caution" role="status">
            {failure}
          </p>
        ) : (
          noneFound && <p class="muted">{noneFound}</p>
        )
      }
      more={!!found?.hasMore && { label: t.myGames.more, onClick: () => list.showMore() }}
      isSearched={list.search.value !== ''}
    >
      {found?.games.map((game) => (
        <GameRow key={game.id} game={asMine(game)} />
      ))}
    </Section>
  );
}
