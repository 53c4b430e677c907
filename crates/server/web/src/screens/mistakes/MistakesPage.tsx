import './mistakes.css';
import { useSignal } from '@preact/signals';
import { Lightbulb, SkipForward } from 'lucide-preact';
import { useLayoutEffect, useMemo } from 'preact/hooks';
import { useAnswer } from '../../api/retry';
import { takeRound } from '../../features/mistakes/practice';
import { allPuzzles, duePuzzles, type Puzzle } from '../../features/mistakes/saved-mistakes';
import { t } from '../../i18n';
import { Actions, Stage, Words } from '../../play/exercise/Exercise';
import { LineOfPlay } from '../../play/LineOfPlay';
import { homeLink } from '../../routing/router';
import { Header } from '../../ui/Header';
import { IconButton } from '../../ui/IconButton';
import { Notice } from '../../ui/Notice';
import { useTitle } from '../../ui/page';
import { fetchStart, RetryAttempt } from './attempt';

interface Props {
  puzzle: Puzzle;
  number: number;
  total: number;
  onNext(): void;
}

function PuzzleScreen({ puzzle, number, total, onNext }: Props) {
  const attempt = useMemo(() => new RetryAttempt(puzzle), [puzzle]);
  const start = useAnswer(() => fetchStart(puzzle), puzzle.fen);
  useLayoutEffect(() => {
    attempt.start.value = start?.ok ? start.value : undefined;
    attempt.feedback.value = start?.ok === false ? { tone: 'wrong', text: start.why.message } : undefined;
  }, [attempt, start]);
  const plies = attempt.judged.value?.plies ?? [];
  useTitle(t.pageTitle(t.retry.title));
  return (
    <div class="game-page lesson">
      <Header />
      <main class="game">
        <div class="board-head">
          <h1>{t.retry.title}</h1>
          <IconButton icon={SkipForward} label={t.retry.skip} onClick={onNext} />
        </div>
        <div class="panel">
          <Words attempt={attempt} />
        </div>
        <Stage attempt={attempt} />
        <Actions attempt={attempt} next={number < total ? t.learn.next : t.retry.finish} onNext={onNext}>
          <button type="button" class="button" onClick={() => attempt.reveal()}>
            <Lightbulb />
            {t.retry.show}
          </button>
        </Actions>
        {plies.length > 1 ? (
          <div class="refutation">
            <LineOfPlay
              label={t.review.proof}
              plies={plies}
              current={attempt.shown.value}
              onChoose={(count) => attempt.follow(count)}
            />
          </div>
        ) : (
          <p class="steps soft">{t.retry.place(number, total)}</p>
        )}
      </main>
    </div>
  );
}

function RoundOver({ onAgain }: { onAgain(puzzles: Puzzle[]): void }) {
  // Those that were skipped are still due, and so are those of other games.
  const due = duePuzzles();
  const left = due.length ? due : allPuzzles();
  const text = left.length ? (due.length ? t.retry.waiting : t.retry.later)(left.length) : t.retry.none;
  return (
    <Notice title={due.length ? t.retry.title : t.retry.done} text={text} link={homeLink} label={t.menu.home}>
      {left.length > 0 && (
        <button type="button" class="button" onClick={() => onAgain(left)}>
          {t.retry.now}
        </button>
      )}
    </Notice>
  );
}

export function RetryPage() {
  const round = useSignal({ puzzles: useMemo(takeRound, []), index: 0 });
  const { puzzles, index } = round.value;
  const puzzle = puzzles[index];
  const goTo = (puzzles: Puzzle[], index = 0) => {
    round.value = { puzzles, index };
  };
  if (!puzzle) return <RoundOver onAgain={goTo} />;
  const onNext = () => goTo(puzzles, index + 1);
  return <PuzzleScreen key={puzzle.fen} puzzle={puzzle} number={index + 1} total={puzzles.length} onNext={onNext} />;
}
