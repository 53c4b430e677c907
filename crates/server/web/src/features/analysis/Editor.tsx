// The position editor, which takes the whole screen.

import { useSignal } from '@preact/signals';
import { Eraser, X } from 'lucide-preact';
import { useEffect, useId, useLayoutEffect, useMemo } from 'preact/hooks';
import { isTemporary } from '../../api/answer';
import { COLORS } from '../../api/game';
import { fetchPosition, isServerUp, previewPosition } from '../../api/http';
import type { Color, Refused, Square, Wing } from '../../api/protocol';
import { clearWhenServerIsUp, TYPING_DELAY_MS } from '../../api/retry';
import { PieceIcon } from '../../board/PieceIcon';
import { ReadOnlyBoard } from '../../board/ReadOnlyBoard';
import { type Piece, parsePieces, ROLES_BY_VALUE } from '../../board/squares';
import { t } from '../../i18n';
import frame from '../../play/frame.module.css';
import { announce } from '../../ui/announce';
import { classes } from '../../ui/classes';
import { Header } from '../../ui/Header';
import { IconButton } from '../../ui/IconButton';
import { useFocusOnMount } from '../../ui/page';
import { RadioChips } from '../../ui/RadioChips';
import layout from './analysis.module.css';
import styles from './Editor.module.css';
import {
  castlingWings,
  EMPTY_FEN,
  hasFileLetters,
  parseFields,
  STANDARD_FEN,
  withFields,
  withPiece,
  withRight,
} from './fen';
import type { StartPosition } from './tree';

const PIECES = COLORS.flatMap((color) => ROLES_BY_VALUE.map((role): Piece => ({ color, role })));
/** The castling rights, each with its letter in a FEN. */
const RIGHTS: { right: string; color: Color; wing: Wing }[] = [
  { right: 'K', color: 'white', wing: 'kingside' },
  { right: 'Q', color: 'white', wing: 'queenside' },
  { right: 'k', color: 'black', wing: 'kingside' },
  { right: 'q', color: 'black', wing: 'queenside' },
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
  doneLabel: string;
  /** Whether `onDone` receives the position even if it has not been changed. */
  takesUnchanged?: boolean;
  /** Receives the new position, or undefined to leave the board as it was. */
  onDone(origin?: StartPosition): void;
}

function EditorMain({ fen, chess960, facing, doneLabel, takesUnchanged, onDone }: Props) {
  const heading = useFocusOnMount<HTMLHeadingElement>();
  const draft = useSignal(fen);
  const piece = useSignal(PIECES[0]);
  const refusal = useSignal<Refused | undefined>(undefined);
  const is960 = useSignal(chess960);
  const isEdited = useSignal(false);
  /**
   * A typed FEN whose variant is unknown. It is cleared when the server detects the variant, or the user sets
   * the Chess960 box.
   */
  const undetectedFen = useSignal<string | undefined>(undefined);
  const { placement, turn } = parseFields(draft.value);
  const rights = castlingWings(draft.value);
  const board = useMemo(() => ({ fen: placement, turn, check: false, lead: 0 }), [placement, turn]);
  useEffect(() => {
    const timer = setTimeout(detectVariant, TYPING_DELAY_MS);
    return () => clearTimeout(timer);
  }, [undetectedFen.value]);

  /** Asks the server whether the typed FEN is Chess960. Resolves to a refusal if the server could not be asked. */
  async function detectVariant(): Promise<Refused | undefined> {
    const text = undetectedFen.value;
    const answer = text ? await previewPosition(text) : undefined;
    if (!answer || undetectedFen.value !== text) return undefined;
    if (!answer.ok && isTemporary(answer.why)) return answer.why;
    if (answer.ok && answer.value.chess960) is960.value = true;
    undetectedFen.value = undefined;
    return undefined;
  }

  function onFenInput(text: string): void {
    setDraft(text, hasFileLetters(text));
    undetectedFen.value = text;
  }

  function setDraft(text: string, asChess960?: boolean): void {
    draft.value = text;
    if (asChess960 !== undefined) {
      is960.value = asChess960;
      undetectedFen.value = undefined;
    }
    isEdited.value = true;
    refusal.value = undefined;
  }

  function setChess960(isChess960: boolean): void {
    // Castling rights given as file letters would make the position Chess960 whatever the box says.
    const mustRewriteRights = !isChess960 && hasFileLetters(draft.value);
    setDraft(mustRewriteRights ? withFields(draft.value, { rights }) : draft.value, isChess960);
  }

  function onSquarePress(square: Square): void {
    setDraft(withPiece(draft.value, square, piece.value));
    const placed = parsePieces(draft.value).get(square);
    announce(placed ? t.editor.put(t.piece(placed.color, placed.role), square) : t.editor.emptied(square));
  }

  async function submit(event: Event): Promise<void> {
    event.preventDefault();
    if (!isEdited.value && !takesUnchanged) return onDone();
    const detectionFailure = await detectVariant();
    if (detectionFailure) return showRefusal(detectionFailure);
    const answer = await fetchPosition({ fen: draft.value, chess960: is960.value, moves: [] });
    if (answer.ok) onDone(answer.value);
    else showRefusal(answer.why);
  }

  function showRefusal(why: Refused): void {
    refusal.value = why;
    clearWhenServerIsUp(why, refusal, isServerUp);
  }

  return (
    <main class={frame.main}>
      <div class={classes(frame.heading, layout.heading)}>
        <h1 ref={heading} tabIndex={-1}>
          {t.editor.title}
        </h1>
        <IconButton icon={X} label={t.cancel} onClick={() => onDone()} />
      </div>
      <div class={frame.boardArea}>
        <ReadOnlyBoard board={board} facing={facing} lastMove={undefined} onPress={onSquarePress} onRead={announce} />
      </div>
      <form class={classes(frame.panel, styles.editor)} onSubmit={submit}>
        <p class="muted">{t.editor.intro}</p>
        <Palette
          chosen={piece.value}
          onChoose={(chosen) => {
            piece.value = chosen;
          }}
        />
        {refusal.value && (
          <p class="error" role="alert">
            {refusal.value.message}
          </p>
        )}
        <div class="button-row">
          <button type="button" class="button" onClick={() => setDraft(EMPTY_FEN)}>
            {t.editor.clear}
          </button>
          <button type="button" class="button" onClick={() => setDraft(STANDARD_FEN, false)}>
            {t.editor.reset}
          </button>
          <button type="submit" class="button primary">
            {doneLabel}
          </button>
        </div>
        <RadioChips
          legend={t.editor.turn}
          labels={t.colors}
          value={turn}
          onChange={(color) => setDraft(withFields(draft.value, { turn: color }))}
        />
        <fieldset class={styles.rights}>
          <legend>{t.editor.castling}</legend>
          {RIGHTS.map(({ right, color, wing }) => (
            <label key={right}>
              <input
                type="checkbox"
                aria-label={t.editor.right(color, wing)}
                checked={rights.includes(right)}
                onChange={(event) => setDraft(withRight(draft.value, right, event.currentTarget.checked))}
              />
              {t.colors[color]} {wing === 'kingside' ? 'O-O' : 'O-O-O'}
            </label>
          ))}
          <label>
            <input
              type="checkbox"
              checked={is960.value}
              onChange={(event) => setChess960(event.currentTarget.checked)}
            />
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
            onInput={(event) => onFenInput(event.currentTarget.value)}
          />
        </label>
      </form>
    </main>
  );
}

export function Editor(props: Props) {
  // The button that opened it may have been far down a page.
  useLayoutEffect(() => void scrollTo(0, 0), []);
  return (
    <div class={classes(frame.page, layout.analysis, layout.editing)}>
      <Header />
      <EditorMain {...props} />
    </div>
  );
}
