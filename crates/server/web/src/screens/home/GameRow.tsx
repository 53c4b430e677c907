// One game in a list of the first screen.

import { ChartSpline, Download } from 'lucide-preact';
import type { ComponentChildren, Ref } from 'preact';
import { isEnding } from '../../api/game';
import { pgnLink } from '../../api/http';
import type { GameSummary } from '../../api/protocol';
import { Diagram } from '../../board/Diagram';
import { t } from '../../i18n';
import { opponentAnimal } from '../../live/names';
import { hasBegun } from '../../live/summary';
import { Animal } from '../../pictures/Animal';
import { me } from '../../player/current';
import { routes } from '../../routing/routes';
import { classes } from '../../ui/classes';
import { useRerenderEvery } from '../../ui/timers';
import styles from './GameRow.module.css';
import { gameFacts, gameStatus, gameTitle, type ListedGame, pairing, timeLeft, waitingFacts } from './game-text';

const URGENT_MS = 6 * 3_600_000;
const CLOCK_REFRESH_MS = 30_000;

/** One of the games that the server lists for the player. */
export const asMine = (game: GameSummary): ListedGame => ({ ...game, ownName: me.value?.name ?? undefined });

function useTimeLeft(game: GameSummary): string | undefined {
  const text = timeLeft(game, Date.now());
  useRerenderEvery(text ? CLOCK_REFRESH_MS : undefined);
  return text;
}

function GameLink({ game, children }: { game: ListedGame; children: ComponentChildren }) {
  const animal = game.both_seats ? undefined : opponentAnimal(game);
  return (
    <a class={styles.link} href={routes.game.link({ id: game.id })}>
      <Diagram class={styles.diagram} fen={game.fen} facing={(!game.both_seats && game.you) || 'white'} />
      <span class={styles.details}>
        <span class={styles.title}>
          {animal && <Animal id={animal} size={24} />}
          <strong>{gameTitle(game)}</strong>
        </span>
        {children}
      </span>
    </a>
  );
}

export function GameRow({ game }: { game: ListedGame }) {
  const isOver = isEnding(game.status);
  useTimeLeft(game);
  return (
    <li class={classes('card', styles.row, isOver && !hasBegun(game) && styles.unplayed)}>
      <GameLink game={game}>
        <span class={styles.status}>{gameStatus(game)}</span>
        <span class={styles.facts}>{gameFacts(game, Date.now())}</span>
      </GameLink>
      {isOver && game.plies > 0 && !game.small_game && (
        <a
          class="icon-button"
          href={routes.review.link({ id: game.id })}
          aria-label={t.reviewOf(pairing(game))}
          title={t.titles.review}
        >
          <ChartSpline />
        </a>
      )}
      {hasBegun(game) && (
        <a
          class="icon-button"
          href={pgnLink(game.id)}
          download
          aria-label={t.myGames.download(pairing(game))}
          title={t.downloadPgn}
        >
          <Download />
        </a>
      )}
    </li>
  );
}

interface WaitingProps {
  game: GameSummary;
  /** On a phone it then has two lines and no board. */
  isSlim?: boolean;
  rowRef?: Ref<HTMLLIElement>;
}

/** A game or a challenge that waits for the player. The heading above it says which. */
export function WaitingRow({ game, isSlim, rowRef }: WaitingProps) {
  const left = useTimeLeft(game);
  const isUrgent = game.deadline !== null && game.deadline - Date.now() < URGENT_MS;
  return (
    <li ref={rowRef} class={classes('card', styles.row, styles.waiting, isSlim && styles.slim)}>
      <GameLink game={game}>
        {left && <span class={classes(styles.status, isUrgent && styles.urgent)}>{left}</span>}
        <span class={styles.facts}>{waitingFacts(game)}</span>
      </GameLink>
    </li>
  );
}
