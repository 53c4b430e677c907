import { useSignal } from '@preact/signals';
import { Eraser, X } from 'lucide-preact';
import { useEffect, useId, useMemo } from 'preact/hooks';
import { isTemporary } from '../../api/answer';
import { fetchSpot, isServerUp, previewPosition } from '../../api/http';
import type { Color, Refused, Role, Square, Wing } from '../../api/protocol';
import { clearWhenServerIsUp, TYPING_DELAY_MS } from '../../api/retry';
import { PieceIcon } from '../../board/PieceIcon';
import { ReadOnlyBoard } from '../../board/ReadOnlyBoard';
import { type Piece, parsePieces } from '../../board/squares';
import {
  changed,
  EMPTY_FEN,
  fieldsOf,
  hasFileLetters,
  USUAL_FEN,
  wingsOf,
  withPiece,
  withRight,
} from '../../features/analysis/draft';
import type { Origin } from '../../features/analysis/tree';
import setupStyles from '../../features/setup/setup.module.css';
import { t } from '../../i18n';
import frame from '../../play/frame.module.css';
import { announce } from '../../ui/announce';
import { classes } from '../../ui/classes';
import { IconButton } from '../../ui/IconButton';
import { useFocusOnMount } from '../../ui/page';
import { RadioChips } from '../../ui/RadioChips';
import analysisPageStyles from './AnalysisPage.module.css';
import styles from './Editor.module.css';

const ROLES: readonly Role[] = ['king', 'queen', 'rook', 'bishop', 'knight', 'pawn'];
const PIECES = (['white', 'black'] as const).flatMap((color) => ROLES.map((role): Piece => ({ color, role })));
const RIGHTS: [string, Color, Wing][] = [
  ['K', 'white', 'kingside'],
  ['Q', 'white', 'queenside'],
  ['k', 'black', 'kingside'],
  ['q', 'black', 'queenside'],
];

function Palette({ chosen, onChoose }: { chosen: Piece | undefined; onChoose(piece: Piece | undefined): void }) {
  const name = useId();
  return (
    <fieldset class={styles.palette}>
      <legend class="visually-hidden">{t.editor.pieces}</legend>
      {[...PIECES, undefined].map((piece) => {
        const label = piece ? t.piece(piece.color, piece.role) : t.editor.eraser;
        return (
          <label key={label} title={label}>
            <input
              type="radio"
              name={name}
              aria-label={label}
              checked={piece === chosen}
              onChange={() => onChoose(piece)}
            />
            {piece ? <PieceIcon class={styles.piece} {...piece} /> : <Eraser />}
          </label>
        );
      })}
    </fieldset>
  );
}

interface Props {
  fen: string;
  chess960: boolean;
  facing: Color;
  /** With nothing, to leave the analysis as it was. */
  onDone(origin?: Origin): void;
}

export function Editor({ fen, chess960, facing, onDone }: Props) {
  const heading = useFocusOnMount<HTMLHeadingElement>();
  const [draft, piece] = [useSignal(fen), useSignal(PIECES[0])];
  const problem = useSignal<Refused | undefined>(undefined);
  const [is960, isEdited] = [useSignal(chess960), useSignal(false)];
  /** A typed FEN, until the arbiter has said whether it is Chess960 or the box has been set by hand. */
  const typed = useSignal<string | undefined>(undefined);
  const [{ placement, turn }, rights] = [fieldsOf(draft.value), wingsOf(draft.value)];
  const board = useMemo(() => ({ fen: placement, turn, check: false, lead: 0 }), [placement, turn]);
  useEffect(() => {
    const timer = setTimeout(detectVariant, TYPING_DELAY_MS);
    return () => clearTimeout(timer);
  }, [typed.value]);
  /** Resolves to a refusal if the arbiter could not be asked. */
  async function detectVariant(): Promise<Refused | undefined> {
    const text = typed.value;
    const answer = text ? await previewPosition(text) : undefined;
    if (!answer || typed.value !== text) return undefined;
    if (!answer.ok && isTemporary(answer.why)) return answer.why;
    if (answer.ok && answer.value.chess960) is960.value = true;
    typed.value = undefined;
    return undefined;
  }
  function type(text: string): void {
    redraft(text, hasFileLetters(text));
    typed.value = text;
  }
  function redraft(text: string, marked960?: boolean): void {
    draft.value = text;
    if (marked960 !== undefined) [is960.value, typed.value] = [marked960, undefined];
    isEdited.value = true;
    problem.value = undefined;
  }
  function mark960(is: boolean): void {
    // File letters would say Chess960 all the same.
    redraft(is || !hasFileLetters(draft.value) ? draft.value : changed(draft.value, { rights }), is);
  }
  function press(square: Square): void {
    redraft(withPiece(draft.value, square, piece.value));
    const put = parsePieces(draft.value).get(square);
    announce(put ? t.editor.put(t.piece(put.color, put.role), square) : t.editor.emptied(square));
  }
  async function submit(event: Event): Promise<void> {
    event.preventDefault();
    if (!isEdited.value) return onDone();
    const undetected = await detectVariant();
    if (undetected) return refuse(undetected);
    const answer = await fetchSpot({ fen: draft.value, chess960: is960.value, moves: [] });
    if (answer.ok) onDone(answer.value);
    else refuse(answer.why);
  }
  function refuse(why: Refused): void {
    problem.value = why;
    clearWhenServerIsUp(why, problem, isServerUp);
  }

  return (
    <main class={frame.main}>
      <div class={classes(frame.heading, analysisPageStyles.heading)}>
        <h1 ref={heading} tabIndex={-1}>
          {t.editor.title}
        </h1>
        <IconButton icon={X} label={t.cancel} onClick={() => onDone()} />
      </div>
      <div class={frame.stage}>
        <ReadOnlyBoard board={board} facing={facing} lastMove={undefined} onPress={press} onRead={announce} />
      </div>
      <form class={classes(frame.panel, styles.editor, setupStyles.options)} onSubmit={submit}>
        <p class="soft">{t.editor.lead}</p>
        <Palette
          chosen={piece.value}
          onChoose={(chosen) => {
            piece.value = chosen;
          }}
        />
        {problem.value && (
          <p class="error" role="alert">
            {problem.value.message}
          </p>
        )}
        <div class="button-row">
          <button type="button" class="button" onClick={() => redraft(EMPTY_FEN)}>
            {t.editor.clear}
          </button>
          <button type="button" class="button" onClick={() => redraft(USUAL_FEN, false)}>
            {t.editor.reset}
          </button>
          <button type="submit" class="button primary">
            {t.editor.done}
          </button>
        </div>
        <RadioChips
          legend={t.editor.turn}
          labels={t.colors}
          value={turn}
          onChange={(color) => redraft(changed(draft.value, { turn: color }))}
        />
        <fieldset class={styles.rights}>
          <legend>{t.editor.castling}</legend>
          {RIGHTS.map(([right, color, wing]) => (
            <label key={right}>
              <input
                type="checkbox"
                aria-label={t.editor.right(color, wing)}
                checked={rights.includes(right)}
                onChange={(event) => redraft(withRight(draft.value, right, event.currentTarget.checked))}
              />
              {t.colors[color]} {wing === 'kingside' ? 'O-O' : 'O-O-O'}
            </label>
          ))}
          <label>
            <input type="checkbox" checked={is960.value} onChange={(event) => mark960(event.currentTarget.checked)} />
            {t.setup.startChoices.chess960}
          </label>
        </fieldset>
        <label class="field">
          <span>{t.setup.fen}</span>
          <input
            value={draft.value}
            autocapitalize="off"
            autocomplete="off"
            spellcheck={false}
            onInput={(event) => type(event.currentTarget.value)}
          />
        </label>
      </form>
    </main>
  );
}
