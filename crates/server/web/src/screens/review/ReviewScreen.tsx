// The layout of a review's screen, and its keys.

import { ArrowUpDown, ChevronLeft, ChevronRight, ChevronsRight, ClipboardList, Microscope } from 'lucide-preact';
import type { Color, Ply, Square } from '../../api/protocol';
import { ReadOnlyBoard } from '../../board/ReadOnlyBoard';
import { rowsFacing } from '../../board/squares';
import { openAnalysis } from '../../features/analysis/hand-over';
import { t } from '../../i18n';
import frame from '../../play/frame.module.css';
import { stepCountForKey } from '../../play/keys';
import { MoveList } from '../../play/MoveList';
import { go } from '../../routing/router';
import { announce } from '../../ui/announce';
import { classes } from '../../ui/classes';
import { Header } from '../../ui/Header';
import { IconButton } from '../../ui/IconButton';
import { useGlobalKeys } from '../../ui/keys';
import { lazy } from '../../ui/lazy';
import { useFocusOnMount, useTitle } from '../../ui/page';
import { ToolbarButton } from '../../ui/ToolbarButton';
import type { ReviewController } from './controller';
import { Graph } from './Graph';
import { MoveCard } from './MoveCard';
import styles from './ReviewScreen.module.css';
import { Summary, showSummary } from './Summary';
import signsStyles from './signs.module.css';
import { isError, SIGNS, type Verdict, verdictAt } from './text';

const ReviewExplorer = lazy(async () => (await import('./ReviewExplorer')).ReviewExplorer, ['explorer']);

const keyHelp = (): [string, string][] => [
  [',', t.moves.previous],
  ['.', t.moves.next],
  [t.keys.nextError.toUpperCase(), t.review.nextError],
  [t.keys.flip.toUpperCase(), t.board.flipTitle],
];

/** The verdict's sign, such as `??`, on the corner of the move's target square. */
function Badge({ square, facing, verdict }: { square: Square; facing: Color; verdict: Verdict }) {
  const index = rowsFacing(facing).flat().indexOf(square);
  const style = { '--column': index % 8, '--row': Math.floor(index / 8) };
  return (
    <span
      key={square}
      class={classes(signsStyles.sign, signsStyles.onBoard)}
      data-verdict={verdict}
      style={style}
      aria-hidden="true"
    >
      {SIGNS[verdict]}
    </span>
  );
}

export function ReviewScreen({ controller, error }: { controller: ReviewController; error: string | undefined }) {
  const heading = useFocusOnMount<HTMLHeadingElement>();
  const game = controller.game.value;
  const shown = controller.shownPlies.value;
  const path = controller.path.value;
  const facing = controller.facing.value;
  const last = path.at(-1);
  const variation = controller.variation.value;
  const verdict = variation ? undefined : verdictAt(game, shown - 1);
  const title = t.reviewOf(t.versus(controller.subject.names.white, controller.subject.names.black));
  useTitle(t.pageTitle(title));

  function onKey(key: string): boolean {
    const stepCount = stepCountForKey(key);
    if (stepCount !== undefined) controller.step(stepCount);
    else if (key === t.keys.nextError) controller.showNextError();
    else if (key === t.keys.flip) controller.flip();
    else if (key === 'Escape') controller.showPlies(controller.shownPlies.value);
    else return false;
    return true;
  }
  useGlobalKeys(onKey);

  function notableVerdict(index: number) {
    const kind = verdictAt(game, index);
    return kind && (isError(kind) || kind === 'bestMoment')
      ? { kind, sign: SIGNS[kind] ?? '', name: t.review.verdicts[kind] }
      : undefined;
  }
  function analyse(line: readonly Ply[]): void {
    const { link, isOnBoard, names } = controller.subject;
    if (isOnBoard) go(`${link}?moves=${line.map(({ uci }) => uci).join()}`);
    else
      openAnalysis(game, game.plies, line, facing, [
        ['White', names.white],
        ['Black', names.black],
      ]);
  }

  return (
    <div class={classes(frame.page, styles.review)}>
      <Header />
      <main class={frame.main}>
        <h1 ref={heading} class="visually-hidden" tabIndex={-1}>
          {title}
        </h1>
        <div class={classes(frame.boardArea, variation && styles.inVariation)}>
          <ReadOnlyBoard
            board={last?.after ?? game.start}
            facing={facing}
            lastMove={last}
            marks={controller.marks.value}
            onRead={announce}
            onKey={onKey}
            keys={keyHelp()}
          />
          {last && verdict && SIGNS[verdict] && <Badge square={last.to} facing={facing} verdict={verdict} />}
        </div>
        <Graph controller={controller} />
        <div class={classes(frame.panel, styles.panel)}>
          <MoveCard controller={controller} error={error} />
          <section class={frame.toolbar} aria-label={t.board.actions}>
            <ToolbarButton icon={Microscope} label={t.review.analyse} onClick={() => analyse(path)} />
            <ToolbarButton icon={ArrowUpDown} label={t.board.flip} onClick={() => controller.flip()} />
            {controller.nextError.value ? (
              <ToolbarButton
                icon={ChevronsRight}
                label={t.review.nextError}
                onClick={() => controller.showNextError()}
              />
            ) : (
              <ToolbarButton icon={ClipboardList} label={t.review.summary} onClick={showSummary} />
            )}
            <IconButton
              icon={ChevronLeft}
              label={t.moves.previous}
              dimmed={!shown}
              onClick={() => controller.step(-1)}
            />
            <IconButton
              icon={ChevronRight}
              label={t.moves.next}
              dimmed={!variation && shown === game.plies.length}
              onClick={() => controller.step(1)}
            />
          </section>
          <MoveList
            class={styles.moves}
            plies={game.plies}
            shown={shown}
            verdictFor={notableVerdict}
            onView={(count) => controller.showPlies(count)}
          />
        </div>
        <div class={styles.side}>
          <div class={styles.explorer}>
            <ReviewExplorer controller={controller} onAnalyse={analyse} />
          </div>
          <Summary controller={controller} />
        </div>
      </main>
    </div>
  );
}
