// The row above the panel: what is on the board, whether it is saved, and the way to the list and its other games.

import { useSignal } from '@preact/signals';
import { ChevronLeft, ChevronRight, FilePlus2, List, Pencil } from 'lucide-preact';
import { useEffect } from 'preact/hooks';
import { searchGames } from '../../api/library';
import type { SearchRequest } from '../../api/protocol';
import { collection } from '../../features/pgn/collection';
import { describeEvent } from '../../features/pgn/tags';
import { t } from '../../i18n';
import frame from '../../play/frame.module.css';
import { playerToken } from '../../player/current';
import { redirect } from '../../routing/router';
import { routes } from '../../routing/routes';
import { type PlaceInList, placeInList, visitInList } from '../../storage/library-list';
import { classes } from '../../ui/classes';
import { IconButton } from '../../ui/IconButton';
import { useFocusOnMount } from '../../ui/page';
import { startNewBoard } from './Actions';
import styles from './BoardHeading.module.css';
import { SaveStatus } from './SaveStatus';
import type { Session } from './session';
import type { Source } from './sources';

/** The list that the game is in, with links to it and to the games on either side. */
type Neighbours = { link: string } & Partial<
  Record<'position' | 'total', number> & Record<'previous' | 'next', string>
>;

function neighboursInPgn(number: number): Neighbours {
  const games = collection.current.value?.games ?? [];
  const linkTo = (index: number) => (index < 0 ? undefined : routes.pgnGame.link({ number: index + 1 }));
  return {
    link: routes.pgnList.link(),
    position: number,
    total: games.length,
    previous: linkTo(games.findLastIndex((game, index) => game.pgn && index + 1 < number)),
    next: linkTo(games.findIndex((game, index) => game.pgn && index + 1 > number)),
  };
}

async function fetchPage(search: SearchRequest) {
  const answer = await searchGames(search, playerToken.peek());
  return answer.ok ? answer.value : undefined;
}

/** The list that the user came from or, failing that, the game's collection. */
export function listLink(source: Source): string {
  if (source.kind === 'free' || source.kind === 'pgn') return routes.library.link();
  const place = source.kind === 'library' ? placeInList(source.address) : undefined;
  return place?.link ?? routes.library.link({ collection: source.collection.id });
}

function useNeighbours(source: Source): Neighbours | undefined {
  const address = source.kind === 'library' ? source.address : undefined;
  const place = useSignal<PlaceInList | undefined>(address && placeInList(address));
  useEffect(() => {
    if (!address) return;
    void visitInList(address, fetchPage).then((found) => {
      place.value = found;
    });
  }, [address, place]);
  if (source.kind === 'free') return undefined;
  if (source.kind === 'pgn') return neighboursInPgn(source.number);
  const { previous, next, ...counts } = place.value ?? {};
  const [before, after] = [previous, next].map((game) => game && routes.libraryGame.link(game));
  return { ...counts, link: listLink(source), previous: before, next: after };
}

function ListNavigation({ link, total = 0, previous, next }: Neighbours) {
  const button = (icon: typeof ChevronLeft, label: string, to: string | undefined) =>
    total > 1 && <IconButton icon={icon} label={label} dimmed={!to} onClick={() => to && redirect(to)} />;
  return (
    <nav class={styles.buttons} aria-label={t.pgn.games}>
      {button(ChevronLeft, t.pgn.previousGame, previous)}
      {button(ChevronRight, t.pgn.nextGame, next)}
      <a class="icon-button" href={link} aria-label={t.pgn.allGames} title={t.pgn.allGames}>
        <List />
      </a>
    </nav>
  );
}

export function BoardHeading({ session, title }: { session: Session; title: string }) {
  const heading = useFocusOnMount<HTMLHeadingElement>();
  const neighbours = useNeighbours(session.source);
  const { position, total = 0 } = neighbours ?? {};
  const counter = position && total > 1 ? t.pgn.counter(position, total) : undefined;
  const event = describeEvent(session.controller.study.value.tags);
  return (
    <div class={classes(frame.heading, styles.heading)}>
      <div class={styles.texts}>
        <h1 ref={heading} class={classes(counter && 'visually-hidden')} tabIndex={-1}>
          {title}
        </h1>
        {counter && <strong class={styles.counter}>{counter}</strong>}
        {counter && (
          <strong class={styles.shortCounter} aria-hidden="true">
            {position}/{total}
          </strong>
        )}
        <p>
          <SaveStatus session={session} />
          <bdi class="muted">{event}</bdi>
        </p>
      </div>
      {neighbours ? (
        <ListNavigation {...neighbours} />
      ) : (
        <div class={styles.buttons}>
          <IconButton icon={FilePlus2} label={t.analysis.newBoard} onClick={() => startNewBoard(session)} />
          <IconButton icon={Pencil} label={t.analysis.setUp} onClick={() => session.show('setUp')} />
        </div>
      )}
    </div>
  );
}
