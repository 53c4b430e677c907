import './analysis.css';
import { useSignal } from '@preact/signals';
import { ArrowUpDown, ChevronLeft, ChevronRight, Keyboard, Pencil, Trash2, Undo2 } from 'lucide-preact';
import { useCallback, useEffect, useMemo } from 'preact/hooks';
import { fetchSpot } from '../../api/http';
import { useAnswer } from '../../api/retry';
import { Board } from '../../board/Board';
import { USUAL_FEN } from '../../features/analysis/draft';
import { type Notebook, savedNotebook } from '../../features/analysis/saved-analysis';
import { blankGame } from '../../features/analysis/tree';
import { language, t } from '../../i18n';
import { stepForKey } from '../../play/keys';
import { focusMoveBox, MoveBox } from '../../play/MoveBox';
import { Scoresheet } from '../../play/Scoresheet';
import type { Step } from '../../play/steps';
import { announce } from '../../ui/announce';
import { Header } from '../../ui/Header';
import { IconButton } from '../../ui/IconButton';
import { useFreeKeys } from '../../ui/keys';
import { Loading } from '../../ui/Loading';
import { useFocusOnMount, useTitle } from '../../ui/page';
import { Tool } from '../../ui/ToolbarButton';
import { Desk, engineOn } from './controller';
import { Editor } from './Editor';
import { EngineLines, readLines } from './EngineLines';

const KEYS: [string, string][] = [...t.reader.keys, [t.keys.hint.toUpperCase(), t.analysis.lines], ['/', t.moves.type]];

function DeskScreen({ desk, onSetUp }: { desk: Desk; onSetUp(): void }) {
  const heading = useFocusOnMount<HTMLHeadingElement>();
  const step = desk.step.value;
  const [course, withEngine] = [desk.course.value, engineOn.value];
  useEffect(() => desk.study(course, withEngine), [desk, course, withEngine]);
  const choose = useCallback((chosen: Step) => desk.choose(chosen), [desk]);

  function onKey(key: string): boolean {
    const next = stepForKey(desk.step.value, key);
    if (next) choose(next);
    else if (key === t.keys.flip) desk.flip();
    else if (key === t.keys.hint) readLines(desk);
    else if (key === '/') focusMoveBox();
    else return false;
    return true;
  }
  useFreeKeys(onKey);

  return (
    <main class="game">
      <div class="board-head">
        <h1 ref={heading} tabIndex={-1}>
          {t.analysis.title}
        </h1>
        <IconButton icon={Keyboard} class="typing" label={t.moves.type} onClick={focusMoveBox} />
        <label>
          {t.analysis.engine}
          <input
            type="checkbox"
            checked={withEngine}
            onChange={() => {
              engineOn.value = !withEngine;
            }}
          />
        </label>
      </div>
      <div class="stage">
        <Board
          scene={desk.scene.value}
          marks={desk.marks.value}
          onMove={(move) => desk.play(move)}
          onRefused={(from, to) => from !== to && desk.play(from + to)}
          onRead={announce}
          onKey={onKey}
          keys={KEYS}
        />
      </div>
      <div class="panel">
        <MoveBox onTyped={(text) => desk.play(text, language)} />
        <EngineLines desk={desk} />
        <Scoresheet
          game={desk.game.value}
          steps={desk.steps.value}
          current={step}
          empty={t.analysis.empty}
          onChoose={choose}
        />
        <section class="toolbar" aria-label={t.game.actions}>
          <Tool icon={Pencil} label={t.analysis.setUp} onClick={onSetUp} />
          <Tool icon={ArrowUpDown} label={t.game.flip} onClick={() => desk.flip()} />
          <Tool
            icon={Trash2}
            label={t.analysis.remove}
            title={t.analysis.removeTitle}
            idle={!step.ply}
            onClick={() => desk.remove()}
          />
          <Tool
            icon={Undo2}
            label={t.analysis.undo}
            title={t.analysis.undoTitle}
            idle={!desk.canUndo.value}
            onClick={() => desk.undo()}
          />
          <IconButton icon={ChevronLeft} label={t.moves.previous} idle={!step.previous} onClick={() => onKey(',')} />
          <IconButton icon={ChevronRight} label={t.moves.next} idle={!step.choices.length} onClick={() => onKey('.')} />
        </section>
      </div>
    </main>
  );
}

function Opened({ notebook }: { notebook: Notebook }) {
  const desk = useMemo(() => new Desk(notebook), []);
  const isEditing = useSignal(false);
  const edit = (is: boolean) => {
    isEditing.value = is;
  };
  return (
    <div class={`game-page analysis${isEditing.value ? ' editing' : ''}`}>
      <Header />
      {isEditing.value ? (
        <Editor
          fen={desk.step.value.board.fen}
          chess960={desk.game.value.chess960}
          facing={desk.notebook.value.facing}
          onDone={(origin) => {
            if (origin) desk.setUp(origin);
            edit(false);
          }}
        />
      ) : (
        <DeskScreen desk={desk} onSetUp={() => edit(true)} />
      )}
    </div>
  );
}

function Fresh() {
  const answer = useAnswer(() => fetchSpot({ fen: USUAL_FEN, chess960: false, moves: [] }), '');
  if (!answer?.ok) return <Loading title={t.analysis.title} problem={answer?.why.message} />;
  return <Opened notebook={{ game: blankGame(answer.value), place: [], facing: 'white' }} />;
}

export function AnalysisPage() {
  const saved = useMemo(savedNotebook, []);
  useTitle(t.pageTitle(t.analysis.title));
  return saved ? <Opened notebook={saved} /> : <Fresh />;
}
