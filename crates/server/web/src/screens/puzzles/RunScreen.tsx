// A streak or a timed run: its rules, its puzzles, and its result.

import { Check, Heart, Play, Timer } from 'lucide-preact';
import { useEffect, useMemo } from 'preact/hooks';
import { ChosenPuzzle } from '../../features/puzzles/ChosenPuzzle';
import { t } from '../../i18n';
import { routes } from '../../routing/routes';
import { announce } from '../../ui/announce';
import { Header } from '../../ui/Header';
import { usesKeyboard } from '../../ui/modality';
import { useFocusOnMount, useTitle } from '../../ui/page';
import { bestScore, runPorts } from './browser-ports';
import { PuzzleFrame } from './PuzzleFrame';
import styles from './puzzles.module.css';
import { RunController, type RunKind } from './run-controller';

const TICK_MS = 250;
const NEXT_DELAY_MS = 700;
const WARNING_SECONDS = 30;

interface Props {
  kind: RunKind;
  controller: RunController;
}

/** Before the first run it has only the rules. */
function Summary({ kind, controller }: Props) {
  const heading = useFocusOnMount<HTMLHeadingElement>();
  const { title, rules } = t.puzzles[kind];
  const [hasRun, best] = [controller.run.value !== undefined, bestScore(kind)];
  useTitle(t.pageTitle(title));
  return (
    <>
      <Header />
      <main class={`card ${styles.summary}`}>
        <h1 ref={heading} tabIndex={-1}>
          {title}
        </h1>
        {hasRun && <p class={styles.score}>{t.puzzles.score(controller.score.value)}</p>}
        {best > 0 && <p>{t.puzzles.best(best)}</p>}
        <p class="muted">{rules}</p>
        <button type="button" class="button primary" onClick={() => controller.start()}>
          <Play />
          {hasRun ? t.puzzles.again : t.puzzles.start}
        </button>
        {controller.missedIds.value.map((id, index) => (
          <a key={id} class="button" href={routes.puzzles.link({ mode: 'rated', id })}>
            {t.puzzles.seeMiss(index + 1)}
          </a>
        ))}
        <a href={routes.puzzles.link()}>{t.puzzles.all}</a>
      </main>
    </>
  );
}

function Standing({ kind, controller }: Props) {
  const timeLeftMs = controller.timeLeftMs.value;
  const seconds = timeLeftMs && Math.ceil(timeLeftMs / 1000);
  useEffect(() => {
    if (seconds === WARNING_SECONDS) announce(t.puzzles.secondsLeft(seconds));
  }, [seconds]);
  return (
    <>
      <strong class={styles.figure}>
        <Check /> {t.puzzles.score(controller.score.value)}
      </strong>
      {kind === 'timed' && seconds !== undefined && (
        <>
          <strong class={styles.figure} role="timer">
            <Timer /> {Math.floor(seconds / 60)}:{String(seconds % 60).padStart(2, '0')}
          </strong>
          <strong class={styles.figure} role="img" aria-label={t.puzzles.missesLeft(controller.missesLeft.value)}>
            <Heart /> {controller.missesLeft.value}
          </strong>
        </>
      )}
    </>
  );
}

function useClock({ kind, controller }: Props): void {
  const isRunning = kind === 'timed' && controller.isRunning.value;
  useEffect(() => {
    if (!isRunning) return;
    let last = Date.now();
    const timer = setInterval(() => {
      const now = Date.now();
      controller.spend(Math.max(0, now - last));
      last = now;
    }, TICK_MS);
    return () => clearInterval(timer);
  }, [isRunning]);
}

/** Call it before the miss is counted. */
function describeMiss({ missesLeft, score }: RunController): string {
  return missesLeft.value > 1 ? t.puzzles.missesLeft(missesLeft.value - 1) : t.puzzles.endsWith(score.value);
}

function RunPuzzle({ kind, controller }: Props) {
  const result = controller.result.value;
  const nextLabel = controller.isOver.value ? t.puzzles.finish : t.learn.next;
  const next = () => controller.next();
  useClock({ kind, controller });
  useEffect(() => {
    if (!result?.isSolved || usesKeyboard()) return;
    const timer = setTimeout(next, NEXT_DELAY_MS);
    return () => clearTimeout(timer);
  }, [result]);
  return (
    <PuzzleFrame title={t.puzzles[kind].title}>
      <ChosenPuzzle
        key={controller.number.value}
        choice={controller.choice}
        isRated={false}
        hasHints={result !== undefined}
        onChosen={(puzzle) => controller.onShown(puzzle?.id)}
        onResult={(result) => controller.onResult(result)}
        cost={() => (result ? undefined : describeMiss(controller))}
        nextLabel={nextLabel}
        onNext={next}
        buttons={
          result && (
            <button type="button" class="button" onClick={next}>
              {nextLabel}
            </button>
          )
        }
      >
        <Standing kind={kind} controller={controller} />
      </ChosenPuzzle>
    </PuzzleFrame>
  );
}

export function RunScreen({ kind }: { kind: RunKind }) {
  const controller = useMemo(() => new RunController(kind, runPorts(kind)), [kind]);
  const Screen = controller.run.value && !controller.isClosed.value ? RunPuzzle : Summary;
  return <Screen kind={kind} controller={controller} />;
}
