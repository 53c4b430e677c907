// The games and challenges that wait for the player. They fill a space of a fixed size, however many there are.

import { useSignal } from '@preact/signals';
import { useEffect, useId, useRef } from 'preact/hooks';
import type { GameSummary } from '../../api/protocol';
import { t } from '../../i18n';
import { joinSentences } from '../../i18n/sentences';
import { lastFinished, openGames } from '../../live/feed';
import { addMark } from '../../live/marks';
import { markOf, rematchRequests } from '../../live/news';
import { announce } from '../../ui/announce';
import { Dialog } from '../../ui/Dialog';
import { WaitingRow } from './GameRow';
import { gameTitle } from './game-text';
import { sortOpenGames } from './order';
import { useSteady } from './use-steady';
import styles from './Waiting.module.css';

/** The rows of both lists together. The others are in a dialog, so that a keyboard soon gets past them too. */
const MAX_ROWS = 4;
const MAX_CHALLENGE_ROWS = 2;

/** A challenge or a request for a rematch that has been in view here needs no notice. */
function ChallengeRow({ game, isSlim }: { game: GameSummary; isSlim: boolean }) {
  const mark = markOf({ kind: game.offers_rematch ? 'rematch' : 'challenge', game });
  const row = useRef<HTMLLIElement>(null);
  useEffect(() => {
    const observer = new IntersectionObserver(
      (entries) => entries.some(({ intersectionRatio }) => intersectionRatio >= 0.75) && addMark(mark),
      { threshold: 0.75 },
    );
    if (row.current) observer.observe(row.current);
    return () => observer.disconnect();
  }, [mark]);
  return <WaitingRow game={game} isSlim={isSlim} rowRef={row} />;
}

function toRow(game: GameSummary, isSlim: boolean) {
  const Row = game.your_move ? WaitingRow : ChallengeRow;
  return <Row key={game.id} game={game} isSlim={isSlim} />;
}

interface ListProps {
  title: string;
  games: GameSummary[];
  rows: number;
  isSlim: boolean;
}

function WaitingList({ title, games, rows, isSlim }: ListProps) {
  const headingId = useId();
  const showsAll = useSignal(false);
  const show = (all: boolean) => () => {
    showsAll.value = all;
  };
  return (
    <section class={styles.list} aria-labelledby={headingId}>
      <div class={styles.heading}>
        <h2 id={headingId}>{title}</h2>
        {games.length > rows && (
          <button type="button" aria-haspopup="dialog" aria-describedby={headingId} onClick={show(true)}>
            {t.myGames.all(games.length)}
          </button>
        )}
      </div>
      <ul class={styles.rows}>{games.slice(0, rows).map((game) => toRow(game, isSlim))}</ul>
      {showsAll.value && (
        <Dialog title={title} onClose={show(false)}>
          <ul class={styles.all}>{games.map((game) => toRow(game, false))}</ul>
        </Dialog>
      )}
    </section>
  );
}

/** Tells a screen reader of each game that joins the list. Those that were there at first can be read as usual. */
function useArrivals(games: GameSummary[] | undefined): void {
  const known = useRef(games);
  useEffect(() => {
    for (const game of games ?? []) {
      const isNew = known.current?.every(({ id }) => id !== game.id);
      if (isNew) announce(joinSentences(t.status.yourMove, gameTitle(game)));
    }
    known.current = games;
  });
}

export function Waiting() {
  const games = useSteady(openGames.value);
  const finished = useSteady(lastFinished.value) ?? [];
  const { yourMove, challenges: sent } = sortOpenGames(games ?? []);
  const challenges = [...sent, ...rematchRequests({ open: games ?? [], finished })];
  useArrivals(games && yourMove);
  if (!yourMove.length && !challenges.length) return null;
  const challengeRows = Math.min(challenges.length, Math.max(MAX_CHALLENGE_ROWS, MAX_ROWS - yourMove.length));
  const hasBoth = yourMove.length > 0 && challenges.length > 0;
  return (
    <div
      class={styles.waiting}
      data-single={yourMove.length + challenges.length === 1 || undefined}
      data-both={hasBoth || undefined}
    >
      {yourMove.length > 0 && (
        <WaitingList title={t.status.yourMove} games={yourMove} rows={MAX_ROWS - challengeRows} isSlim={hasBoth} />
      )}
      {challenges.length > 0 && (
        <WaitingList title={t.myGames.challenges} games={challenges} rows={challengeRows} isSlim={hasBoth} />
      )}
    </div>
  );
}
