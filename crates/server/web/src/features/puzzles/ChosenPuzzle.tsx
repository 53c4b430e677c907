// Asks the server for a puzzle, and shows it. It goes in an `ExerciseFrame`.

import { useEffect } from 'preact/hooks';
import type { PuzzleChoice, PuzzleInfo, PuzzleRating } from '../../api/protocol';
import { useAnswer } from '../../api/use-answer';
import { t } from '../../i18n';
import { ExercisePlaceholder } from '../../play/exercise/ExerciseFrame';
import { PuzzleExercise, type PuzzleOptions } from './PuzzleExercise';
import { choosePuzzle, playPuzzle } from './server';
import { isTheme } from './themes';

interface Props extends PuzzleOptions {
  choice: PuzzleChoice;
  isRated: boolean;
  intro?: string;
  /** `puzzle` is missing if none fits the choice. */
  onChosen?(puzzle: PuzzleInfo | null, rating?: PuzzleRating): void;
}

/** Its rating, and what there was to see in it. */
function describe({ rating, themes }: PuzzleInfo): string {
  const names = themes.filter(isTheme).filter((theme) => theme !== 'mate' && theme !== 'middlegame');
  return t.puzzles.about(rating, names.map((theme) => t.puzzleThemes[theme].title).slice(0, 3));
}

/** It asks once, so give it a new `key` for the next puzzle. */
export function ChosenPuzzle({ choice, isRated, intro, onChosen, ...options }: Props) {
  const answer = useAnswer(() => choosePuzzle(choice), '');
  useEffect(() => {
    if (answer?.ok) onChosen?.(answer.value.puzzle, answer.value.rating);
    else if (answer?.why.code === 'not_found') onChosen?.(null);
  }, [answer]);
  const puzzle = answer?.ok && answer.value.puzzle;
  if (!puzzle) return <ExercisePlaceholder message={answer?.ok === false ? answer.why.message : undefined} />;
  return (
    <PuzzleExercise
      {...options}
      start={puzzle.start}
      words={{ intro, afterwards: describe(puzzle) }}
      play={(attempt) => playPuzzle({ id: puzzle.id, attempt, is_rated: isRated })}
    />
  );
}
