// The board with its players, and the panel with the moves and the tools.

import { signal } from '@preact/signals';
import { BookOpen, Cpu, Ellipsis, MessageSquareText } from 'lucide-preact';
import { useCallback, useEffect, useMemo } from 'preact/hooks';
import { otherColor } from '../../api/game';
import { toBoardMoves } from '../../board/squares';
import { Editor } from '../../features/analysis/Editor';
import { findTag, pairing } from '../../features/pgn/tags';
import { t } from '../../i18n';
import { isEngineWithheld } from '../../live/fair-play';
import frame from '../../play/frame.module.css';
import { PlayBoard } from '../../play/PlayBoard';
import { Scoresheet } from '../../play/Scoresheet';
import { StepButtons } from '../../play/StepButtons';
import type { Step } from '../../play/steps';
import { isEngineOn, isEngineOnInGames } from '../../storage/preferences';
import { announce } from '../../ui/announce';
import { classes } from '../../ui/classes';
import { Header } from '../../ui/Header';
import { lazy } from '../../ui/lazy';
import { useTitle } from '../../ui/page';
import { ToolbarButton } from '../../ui/ToolbarButton';
import { ActionRow, startNewBoard } from './Actions';
import styles from './AnalysisScreen.module.css';
import { BoardDialogs } from './BoardDialogs';
import { BoardHeading } from './BoardHeading';
import { EngineLines } from './EngineLines';
import { keyHelp, useBoardKeys } from './keys';
import { MoveEntry } from './MoveEntry';
import { focusComment, NotesPanel } from './NotesPanel';
import { PlayerBar } from './PlayerBar';
import { SaveNotice } from './SaveStatus';
import type { Session } from './session';

const Explorer = lazy(async () => (await import('../../features/explorer/Explorer')).Explorer, ['explorer']);

/** What is open beside the moves or, on a phone, in their place. It stays open from one game to the next. */
const openTool = signal<'notes' | 'explorer' | undefined>(undefined);

function toggleTool(tool: typeof openTool.value): void {
  openTool.value = openTool.value === tool ? undefined : tool;
}

function openNotes(shouldFocus: boolean): void {
  openTool.value = 'notes';
  if (shouldFocus) focusComment();
}

function MainBoard({ session, onKey }: { session: Session; onKey(key: string): boolean }) {
  const { controller, pen } = session;
  const isDrawing = pen.isOn.value;
  const [playable, drawn, started] = [controller.boardState.value, controller.marks.value, pen.marks.value];
  const marks = useMemo(() => [...drawn, ...started], [drawn, started]);
  const boardState = useMemo(
    () => (isDrawing ? { ...playable, ...toBoardMoves(), movableColor: undefined } : playable),
    [playable, isDrawing],
  );
  return (
    <div class={frame.boardArea}>
      <PlayBoard
        moves={controller.moves}
        boardState={boardState}
        marks={marks}
        onPress={(square) => pen.press(square)}
        onRelease={(square) => pen.release(square)}
        onDraw={(mark) => pen.take(mark)}
        onRead={announce}
        onKey={onKey}
        keys={keyHelp()}
      />
    </div>
  );
}

function BoardWithPanel({ session }: { session: Session }) {
  const { controller, source, pen } = session;
  const { tags, game } = controller.study.value;
  const [step, line, facing] = [controller.step.value, controller.line.value, controller.facing.value];
  const isScoresheet = session.isScoresheet.value;
  const tool = openTool.value;
  const engineSwitch = source.kind === 'free' ? isEngineOn : isEngineOnInGames;
  const wantsEngine = engineSwitch.value;
  const withEngine = wantsEngine && !isEngineWithheld.value;
  const isNamed = Boolean(findTag(tags, 'White') ?? findTag(tags, 'Black'));
  const hasPlayers = isNamed || game.line.plies.some((ply) => ply.clock_ms !== null);
  const untitled = source.kind === 'free' ? t.titles.analysis : isScoresheet ? t.scoresheet.title : t.titles.game;
  const title = isNamed ? pairing(tags) : untitled;

  useTitle(t.pageTitle(title));
  useEffect(() => controller.engine.analyse(line, { withEngine }), [controller, line, withEngine]);
  // Pieces cannot be moved while the pen is on, so it must not stay on out of sight.
  useEffect(() => void (tool !== 'notes' && pen.isOn.value && pen.toggle()), [pen, tool]);
  const goTo = useCallback((chosen: Step) => controller.goTo(chosen), [controller]);
  const onKey = useBoardKeys(session, { openNotes, withEngine });
  const empty = source.kind === 'free' ? t.analysis.empty : isScoresheet ? t.scoresheet.empty : t.pgn.noMoves;

  return (
    <div class={classes(frame.page, styles.page)} data-has-players={hasPlayers} data-tool={tool}>
      <Header />
      <main class={frame.main}>
        <BoardHeading session={session} title={title} />
        {hasPlayers && (
          <div class={styles.bars}>
            <PlayerBar tags={tags} step={step} color={otherColor(facing)} place="far" />
            <PlayerBar tags={tags} step={step} color={facing} place="near" />
          </div>
        )}
        <MainBoard session={session} onKey={onKey} />
        <div class={classes(frame.panel, styles.panel)}>
          <MoveEntry session={session} />
          <SaveNotice session={session} />
          <div class={styles.content}>
            <EngineLines controller={controller} isOn={wantsEngine} isBrief={hasPlayers || isScoresheet || !!tool} />
            <div class={styles.moves}>
              <Scoresheet
                game={game}
                steps={controller.steps.value}
                current={step}
                empty={empty}
                hidesResult={game.result === '*'}
                onChoose={goTo}
              />
            </div>
            {tool && (
              <div class={styles.tool}>
                {tool === 'notes' && <NotesPanel session={session} />}
                {tool === 'explorer' && (
                  <Explorer
                    source={source.kind === 'library' ? source.collection : undefined}
                    line={line}
                    fen={step.board.fen}
                    onPlay={(uci) => void controller.moves.play(uci)}
                  />
                )}
              </div>
            )}
          </div>
          <section class={classes(frame.toolbar, styles.toolbar)} aria-label={t.board.actions}>
            <ToolbarButton
              icon={MessageSquareText}
              label={t.notes.title}
              pressed={tool === 'notes'}
              onClick={() => toggleTool('notes')}
            />
            <ToolbarButton
              icon={BookOpen}
              label={t.analysis.explorer}
              pressed={tool === 'explorer'}
              onClick={() => toggleTool('explorer')}
            />
            <ToolbarButton
              icon={Cpu}
              label={t.analysis.engine}
              pressed={wantsEngine}
              onClick={() => {
                engineSwitch.value = !wantsEngine;
              }}
            />
            <ToolbarButton icon={Ellipsis} label={t.analysis.more} onClick={() => session.show('more')} />
            <StepButtons current={step} onChoose={goTo} />
          </section>
          <ActionRow session={session} />
        </div>
        <BoardDialogs session={session} />
      </main>
    </div>
  );
}

export function AnalysisScreen({ session }: { session: Session }) {
  const { controller } = session;
  if (session.dialog.value !== 'setUp') return <BoardWithPanel session={session} />;
  return (
    <Editor
      fen={controller.step.value.board.fen}
      chess960={controller.game.value.chess960}
      facing={controller.facing.value}
      doneLabel={t.editor.done}
      onDone={(origin) => (origin ? startNewBoard(session, origin) : session.show(undefined))}
    />
  );
}
