// The games and challenges that wait for the player. They fill a space of a fixed size, however many there are.

import { useSignal } from '@preact/signals';
import { useEffect, useId, useRef } from 'preact/hooks';
import type { GameSummary } from '../../api/protocol';
import { t } from '../../i18n';
import { joinSentences } from '../../i18n/sentences';
import { markChallengeSeen } from '../../live/ChallengeNotice';
import { openGames } from '../../live/feed';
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

/** A challenge that has been in view here needs no notice. */
function ChallengeRow({ game }: { game: GameSummary }) {
  const row = useRef<HTMLLIElement>(null);
  useEffect(() => {
    const observer = new IntersectionObserver(
      (entries) => entries.some(({ intersectionRatio }) => intersectionRatio >= 0.75) && markChallengeSeen(game.id),
      { threshold: 0.75 },
    );
    if (row.current) observer.observe(row.current);
    return () => observer.disconnect();
  }, [game.id]);
  return <WaitingRow game={game} rowRef={row} />;
}

const toRow = (game: GameSummary) =>
  game.challenges_you ? <ChallengeRow key={game.id} game={game} /> : <WaitingRow key={game.id} game={game} />;

function WaitingList({ title, games, rows }: { title: string; games: GameSummary[]; rows: number }) {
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
      <ul class={styles.rows}>{games.slice(0, rows).map(toRow)}</ul>
      {showsAll.value && (
        <Dialog title={title} onClose={show(false)}>
          <ul class={styles.all}>{games.map(toRow)}</ul>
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
  const { yourMove, challenges } = sortOpenGames(games ?? []);
  useArrivals(games && yourMove);
  if (!yourMove.length && !challenges.length) return null;
  const challengeRows = Math.min(challenges.length, Math.max(MAX_CHALLENGE_ROWS, MAX_ROWS - yourMove.length));
  return (
    <div class={styles.waiting} data-single={yourMove.length + challenges.length === 1 || undefined}>
      {yourMove.length > 0 && (
        <WaitingList title={t.status.yourMove} games={yourMove} rows={MAX_ROWS - challengeRows} />
      )}
      {challenges.length > 0 && <WaitingList title={t.myGames.challenges} games={challenges} rows={challengeRows} />}
    </div>
  );
}
