import { useSignal } from '@preact/signals';
import { Lightbulb, SkipForward } from 'lucide-preact';
import { useEffect, useMemo } from 'preact/hooks';
import { language, t } from '../i18n';
import { Attempt } from '../learn/attempt';
import { Actions, Stage, Words } from '../learn/Exercise';
import { homeLink } from '../route';
import { Header } from '../ui/Header';
import { IconButton } from '../ui/IconButton';
import { Notice } from '../ui/Notice';
import { useTitle } from '../ui/page';
import { allPuzzles, duePuzzles, markSolved, type Puzzle, putOff } from './puzzles';

function attemptAt(puzzle: Puzzle): Attempt {
  const { fen, color, last, played, answer, reasons } = puzzle;
  const text = { say: t.retry.say(t.move(played)), ask: t.retry.ask(color), moral: reasons[language] };
  const attempt: Attempt = new Attempt({ fen, last, goal: { type: 'best', move: answer.uci } }, text, () => {
    if (!attempt.hasFailed.value) markSolved(puzzle);
  });
  return attempt;
}

interface Props {
  puzzle: Puzzle;
  number: number;
  total: number;
  onNext(): void;
}

function PuzzleScreen({ puzzle, number, total, onNext }: Props) {
  const attempt = useMemo(() => attemptAt(puzzle), [puzzle]);
  const hasFailed = attempt.hasFailed.value;
  useEffect(() => {
    if (hasFailed) putOff(puzzle);
  }, [hasFailed, puzzle]);
  useTitle(t.pageTitle(t.retry.title));
  const reveal = () => attempt.reveal(puzzle.answer.uci, t.retry.answer(t.move(puzzle.answer)));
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
          <button type="button" class="button" onClick={reveal}>
            <Lightbulb />
            {t.retry.show}
          </button>
        </Actions>
        <p class="steps soft">{t.retry.place(number, total)}</p>
      </main>
    </div>
  );
}

function NoneDue({ onAgain }: { onAgain(puzzles: Puzzle[]): void }) {
  const left = allPuzzles();
  const text = left.length ? t.retry.later(left.length) : t.retry.none;
  return (
    <Notice title={t.retry.done} text={text} link={homeLink} label={t.menu.home}>
      {left.length > 0 && (
        <button type="button" class="button" onClick={() => onAgain(left)}>
          {t.retry.now}
        </button>
      )}
    </Notice>
  );
}

export function RetryPage() {
  const round = useSignal({ puzzles: useMemo(duePuzzles, []), index: 0 });
  const { puzzles, index } = round.value;
  const puzzle = puzzles[index];
  const goTo = (puzzles: Puzzle[], index = 0) => {
    round.value = { puzzles, index };
  };
  if (!puzzle) return <NoneDue onAgain={goTo} />;
  const onNext = () => goTo(puzzles, index + 1);
  return <PuzzleScreen key={puzzle.fen} puzzle={puzzle} number={index + 1} total={puzzles.length} onNext={onNext} />;
}
