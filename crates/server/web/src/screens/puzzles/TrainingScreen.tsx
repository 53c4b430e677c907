// One puzzle after another: at the player's rating, with a theme, or those that are due again.

import { useSignal } from '@preact/signals';
import { SkipForward } from 'lucide-preact';
import { useRef } from 'preact/hooks';
import type { PuzzleInfo, PuzzleRating } from '../../api/protocol';
import { ChosenPuzzle } from '../../features/puzzles/ChosenPuzzle';
import { isTheme, type Theme } from '../../features/puzzles/themes';
import { t } from '../../i18n';
import { redirect } from '../../routing/router';
import { routes } from '../../routing/routes';
import { Notice } from '../../ui/Notice';
import { ratingOffset } from './difficulty';
import { PuzzleFrame } from './PuzzleFrame';
import styles from './puzzles.module.css';

/** How many of the latest puzzles are not given again. */
const MAX_SKIPPED = 100;

function RatingNote({ rating: { value, is_provisional, change } }: { rating: PuzzleRating }) {
  return (
    <>
      <span>
        {t.puzzles.yourRating} <strong>{t.puzzles.rating(value, is_provisional)}</strong>
      </span>
      {change !== 0 && (
        <b class={change > 0 ? styles.gain : styles.loss}>{change > 0 ? `+${change}` : `−${-change}`}</b>
      )}
    </>
  );
}

export function TrainingScreen({ mode, firstId }: { mode: 'rated' | 'due' | Theme; firstId?: string }) {
  const number = useSignal(0);
  const rating = useSignal<PuzzleRating | undefined>(undefined);
  const isNoneLeft = useSignal(false);
  const shown = useRef<string[]>([]);
  const theme = isTheme(mode) ? t.puzzleThemes[mode] : undefined;
  const title = theme?.title ?? (mode === 'due' ? t.puzzles.due.title : t.titles.puzzles);
  const id = number.value ? undefined : firstId;
  // The address must not go on naming a puzzle that has been left.
  const next = () => (id ? redirect(routes.puzzles.link({ mode })) : number.value++);

  function onChosen(puzzle: PuzzleInfo | null, latest?: PuzzleRating): void {
    if (puzzle) shown.current = [...shown.current, puzzle.id].slice(-MAX_SKIPPED);
    isNoneLeft.value = !puzzle;
    rating.value = latest;
  }

  if (isNoneLeft.value) {
    const textIfChosen = mode === 'due' ? t.puzzles.due.none : t.puzzles.noneLeft;
    const text = id ? t.puzzles.noSuchPuzzle : textIfChosen;
    return <Notice title={title} text={text} link={routes.puzzles.link()} label={t.puzzles.all} />;
  }
  return (
    <PuzzleFrame title={title}>
      <ChosenPuzzle
        key={number.value}
        choice={{ id, is_due: mode === 'due', theme: theme && mode, offset: ratingOffset(), skip: shown.current }}
        isRated
        intro={theme?.note}
        onChosen={onChosen}
        onResult={(result) => {
          // A loss is told with its cause, and is not left standing beside the solution.
          if (result.rating) rating.value = result.rating;
        }}
        cost={({ rating }) => (rating?.change ? t.puzzles.ratingFalls(rating.value) : undefined)}
        nextLabel={t.learn.next}
        onNext={next}
        buttons={
          <button type="button" class="button" onClick={next}>
            <SkipForward />
            {t.puzzles.skip}
          </button>
        }
      >
        {rating.value && <RatingNote rating={rating.value} />}
      </ChosenPuzzle>
    </PuzzleFrame>
  );
}
