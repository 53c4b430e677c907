// The explorer: what was played in the position on the board, in the games of the library.

import { useSignal } from '@preact/signals';
import { SlidersHorizontal } from 'lucide-preact';
import type { ComponentChildren } from 'preact';
import { useId, useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import { explore, listCollections, searchGames } from '../../api/library';
import type { Collection, GameFilter, MoveLine, Refused } from '../../api/protocol';
import { TYPING_DELAY_MS } from '../../api/retry';
import { useLatestAnswer } from '../../api/use-latest-answer';
import { t } from '../../i18n';
import { isEngineWithheld, unaidedGame } from '../../live/fair-play';
import { collectionLabel, foundPairing } from '../../play/library-text';
import { resultText } from '../../play/move-text';
import { me, playerToken } from '../../player/current';
import { searchLink } from '../../routing/library-search';
import { routes } from '../../routing/routes';
import { storedSignal } from '../../storage/safe-storage';
import { classes } from '../../ui/classes';
import { ExplorerController, type ExplorerFilter, usableFilter } from './controller';
import styles from './Explorer.module.css';
import { Choice, DateAndRatingFilters, PlayerFilters } from './FilterFields';
import { MoveTable } from './MoveTable';

const storedFilter = storedSignal<ExplorerFilter>('explorer.filter', {});

function changeFilter(change: ExplorerFilter): void {
  storedFilter.update((filter) => ({ ...filter, ...change }));
}

function clearFilter(): void {
  storedFilter.value = {};
}

interface Props {
  line: MoveLine;
  /** The position on the board. */
  fen: string;
  onPlay(uci: string): void;
  /** The collection of the game on the board. One that was opened by its link is not in the player's list. */
  source?: Collection;
}

function Status({ text, children }: { text: string; children?: ComponentChildren }) {
  return (
    <div class={styles.status}>
      <p class="muted" role="status">
        {text}
      </p>
      {children}
    </div>
  );
}

const LinkButton = ({ href, label }: { href: string; label: string }) => (
  <a class="button small" href={href}>
    {label}
  </a>
);

const EmptyLibrary = () => (
  <Status text={t.explorer.emptyLibrary}>
    <LinkButton href={routes.library.link()} label={t.explorer.importGames} />
  </Status>
);

function Refusal({ why }: { why: Refused }) {
  if (why.code === 'in_play') return <Status text={t.explorer.inPlay} />;
  if (why.code !== 'no_token') return <Status text={why.code === 'unreachable' ? t.connection.lost : why.message} />;
  return (
    <Status text={t.explorer.signedOut}>
      <LinkButton href={routes.who.link()} label={t.playing.signIn} />
    </Status>
  );
}

function Filters({ filter, collections }: { filter: ExplorerFilter; collections: Collection[] }) {
  const isOpen = useSignal(false);
  const id = useId();
  const { collection, ...fields } = filter;
  const inUse = Object.keys(fields).length;
  return (
    <>
      <div class={styles.source}>
        <Choice
          label={t.filters.collection}
          value={collection}
          choices={[
            ['', t.filters.allCollections],
            ...collections.map((choice): [string, string] => [choice.id, collectionLabel(choice)]),
          ]}
          onChoose={(chosen) => changeFilter({ collection: chosen })}
        />
        <button
          type="button"
          class={classes('button small', inUse > 0 && 'primary')}
          aria-expanded={isOpen.value}
          aria-controls={id}
          onClick={() => {
            isOpen.value = !isOpen.value;
          }}
        >
          <SlidersHorizontal />
          {t.filters.title(inUse)}
        </button>
      </div>
      <div id={id} class={styles.fields} hidden={!isOpen.value}>
        <PlayerFilters filter={fields} onChange={changeFilter} />
        <DateAndRatingFilters filter={fields} onChange={changeFilter} />
        <button type="button" class="button small" onClick={clearFilter}>
          {t.filters.clear}
        </button>
      </div>
    </>
  );
}

function Games({ controller: { games } }: { controller: ExplorerController }) {
  const last = games.last.value;
  if (!last?.value.total || games.refusal.value) return null;
  const { collections, ...filter } = last.question;
  return (
    <div class={styles.answer} aria-busy={!games.isCurrent.value}>
      <ul class={styles.games} aria-label={t.explorer.bestGames}>
        {last.value.games.map((game) => (
          <li key={`${game.collection}/${game.number}`}>
            <a href={routes.libraryGame.link(game)}>
              <bdi>{foundPairing(game)}</bdi>
              <span class="muted">{game.date?.slice(0, 4)}</span>
              <strong>{resultText(game.result)}</strong>
            </a>
          </li>
        ))}
      </ul>
      {last.value.total > last.value.games.length && (
        <a class={styles.allGames} href={searchLink({ collection: collections?.[0], filter, order: 'rating' })}>
          {t.explorer.allGames(last.value.total)}
        </a>
      )}
    </div>
  );
}

interface PositionProps extends Props {
  token: string | undefined;
  collections: Collection[];
  /** The collection to explore if none is chosen, in place of all in the player's list. */
  fallback: string | undefined;
}

function Position({ line, fen, onPlay, token, collections, fallback }: PositionProps) {
  const controller = useMemo(
    () =>
      new ExplorerController({
        explore: (filter) => explore(filter, token),
        searchGames: (search) => searchGames(search, token),
      }),
    [token],
  );
  const stored = usableFilter(storedFilter.value, collections);
  const chosen = { collection: fallback, ...stored };
  const { collection, ...fields } = chosen;
  const filter: GameFilter = {
    ...fields,
    fen,
    chess960: line.chess960,
    collections: collection ? [collection] : undefined,
  };
  const lastFen = useRef<string | undefined>(undefined);
  useLayoutEffect(() => {
    const isTyping = lastFen.current === fen;
    lastFen.current = fen;
    return controller.show(filter, isTyping ? TYPING_DELAY_MS : 0);
  }, [controller, JSON.stringify(filter)]);

  const { last, isCurrent, refusal } = controller.moves;
  function answer() {
    if (refusal.value) return <Refusal why={refusal.value} />;
    if (!last.value) return <Status text={t.loading} />;
    const { question, value } = last.value;
    if (!value.games) {
      const isFiltered = Object.values(chosen).some(Boolean);
      return (
        <div class={styles.answer} aria-busy={!isCurrent.value}>
          <Status text={isFiltered ? t.explorer.noFilteredGames : t.explorer.noGames} />
        </div>
      );
    }
    return (
      <>
        <div class={styles.answer} aria-busy={!isCurrent.value}>
          <MoveTable
            exploration={value}
            turn={question.fen?.split(' ')[1] === 'b' ? 'black' : 'white'}
            onPlay={(uci) => question.fen === fen && onPlay(uci)}
          />
        </div>
        <Games controller={controller} />
      </>
    );
  }
  return (
    <>
      <Filters filter={chosen} collections={collections} />
      {answer()}
    </>
  );
}

function Collections({ token, listed, ...props }: Props & { token?: string; listed: Collection[] }) {
  const { source } = props;
  const linked = source && !listed.some(({ id }) => id === source.id) ? source : undefined;
  const hasGames = listed.some(({ games }) => games > 0);
  if (!hasGames && !linked) return <EmptyLibrary />;
  const collections = linked ? [...listed, linked] : listed;
  return <Position {...props} token={token} collections={collections} fallback={hasGames ? undefined : linked?.id} />;
}

function Library({ token, ...props }: Props & { token: string }) {
  const { value: list, refusal } = useLatestAnswer(() => listCollections(token), token);
  if (refusal) return <Refusal why={refusal} />;
  return list ? <Collections {...props} token={token} listed={list.collections} /> : <Status text={t.loading} />;
}

function Content(props: Props) {
  const token = playerToken.value;
  if (isEngineWithheld.value) return <Status text={unaidedGame.value ? t.explorer.inClubGame : t.loading} />;
  if (token) return <Library {...props} token={token} />;
  // A private device knows its player before the server has given their token.
  return me.value ? <Status text={t.connection.lost} /> : <Collections {...props} listed={[]} />;
}

/** It takes the room that its parent gives, and scrolls inside it. */
export function Explorer(props: Props) {
  const section = useRef<HTMLElement>(null);
  useLayoutEffect(() => void section.current?.scrollTo(0, 0), [props.fen]);
  function onPlay(uci: string): void {
    // The move's row may not be there in the next position.
    if (section.current?.contains(document.activeElement)) section.current.focus({ preventScroll: true });
    props.onPlay(uci);
  }
  return (
    <section ref={section} class={styles.explorer} aria-label={t.explorer.title} tabIndex={-1}>
      <Content {...props} onPlay={onPlay} />
    </section>
  );
}
