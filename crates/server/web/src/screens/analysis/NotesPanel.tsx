// Annotating the move on the board: its comments, glyphs and arrows, and what becomes of its variation.

import { useSignal } from '@preact/signals';
import { ArrowUp, ArrowUpToLine, MoveUpRight, Redo2, Trash2, Undo2 } from 'lucide-preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { PgnPly } from '../../api/protocol';
import { type CommentSlot, commentsIn, textOf, tidyText } from '../../features/analysis/annotations';
import { t } from '../../i18n';
import { moveNumberText, pgnPlyNotation } from '../../play/move-text';
import { PenOptions } from '../../play/PenOptions';
import { IconButton } from '../../ui/IconButton';
import { ToolbarButton } from '../../ui/ToolbarButton';
import type { AnalysisController } from './controller';
import styles from './NotesPanel.module.css';
import type { Session } from './session';

const MOVE_GLYPHS = [1, 2, 3, 4, 5, 6];
const POSITION_GLYPHS = [18, 16, 14, 10, 13, 15, 17, 19];
/** Development, initiative, attack, compensation, counterplay and time trouble, for White. Black's come next. */
const SIDE_GLYPHS = [32, 36, 40, 44, 132, 138];
const [ONLY_MOVE, WHITE_IN_ZUGZWANG, NOVELTY] = [7, 22, 146];

/** The usual glyphs, and any others that the move has. */
function glyphsFor({ color, glyphs }: PgnPly): number[] {
  const side = Number(color === 'black');
  const others = [NOVELTY, ONLY_MOVE, WHITE_IN_ZUGZWANG + 1 - side, ...SIDE_GLYPHS.map((glyph) => glyph + side)];
  return [...new Set([...MOVE_GLYPHS, ...POSITION_GLYPHS, ...others, ...glyphs])];
}

/** Also works just before the panel is shown. */
export function focusComment(): void {
  queueMicrotask(() => document.querySelector<HTMLElement>(`.${styles.notes} textarea`)?.focus());
}

function CommentField({
  controller,
  slot,
  label,
}: {
  controller: AnalysisController;
  slot: CommentSlot;
  label: string;
}) {
  const field = useRef<HTMLTextAreaElement>(null);
  const stored = textOf(commentsIn(controller.step.value, slot));
  // What is stored has lost its spare spaces, so the field is rewritten only for another text.
  useLayoutEffect(() => {
    if (field.current && tidyText(field.current.value) !== stored) field.current.value = stored;
  }, [stored, controller.line.value]);
  return (
    <textarea
      ref={field}
      rows={2}
      dir="auto"
      aria-label={label}
      placeholder={label}
      onInput={(event) => controller.setComment(slot, event.currentTarget.value)}
      onKeyDown={({ key }) => key === 'Escape' && field.current?.closest('section')?.focus()}
    />
  );
}

function Glyphs({ ply, onToggle }: { ply: PgnPly; onToggle(glyph: number): void }) {
  return (
    <fieldset class={styles.glyphs}>
      <legend class="visually-hidden">{t.notes.glyphs}</legend>
      {glyphsFor(ply).map((glyph) => {
        const [sign, meaning] = t.moves.glyphs[glyph] ?? [`$${glyph}`, `$${glyph}`];
        return (
          <button
            key={glyph}
            type="button"
            aria-label={meaning}
            title={meaning}
            aria-pressed={ply.glyphs.includes(glyph)}
            onClick={() => onToggle(glyph)}
          >
            {sign}
          </button>
        );
      })}
    </fieldset>
  );
}

/** The comments around a variation are rare, so each gets a field only if it has a text, or had one at this move. */
function OuterComments({ controller }: { controller: AnalysisController }) {
  const step = controller.step.value;
  const hasText = (slot: CommentSlot) => textOf(commentsIn(step, slot)) !== '';
  const [hadPreface, hadAfterword] = useSignal([hasText('preface'), hasText('afterword')]).value;
  const isLast = step.plyIndex === step.branch.line.plies.length - 1;
  return (
    <>
      {step.opensVariation && (hadPreface || hasText('preface')) && (
        <CommentField controller={controller} slot="preface" label={t.notes.preface} />
      )}
      {isLast && (hadAfterword || hasText('afterword')) && (
        <CommentField controller={controller} slot="afterword" label={t.notes.afterword} />
      )}
    </>
  );
}

export function NotesPanel({ session: { controller, pen } }: { session: Session }) {
  const { ply, branch } = controller.step.value;
  const label = ply ? t.notes.commentOn(`${moveNumberText(ply)} ${pgnPlyNotation(ply)}`) : t.notes.introduction;
  const isDrawing = pen.isOn.value;
  return (
    <section class={styles.notes} aria-label={t.notes.title} tabIndex={-1}>
      {isDrawing ? (
        <PenOptions pen={pen} onErase={() => controller.eraseShapes()} />
      ) : (
        <>
          <CommentField controller={controller} slot="comments" label={label} />
          {branch.fork && <OuterComments key={controller.place.value.join()} controller={controller} />}
          {ply && <Glyphs ply={ply} onToggle={(glyph) => controller.toggleGlyph(glyph)} />}
        </>
      )}
      <div class={styles.tools}>
        <ToolbarButton
          icon={MoveUpRight}
          label={t.pen.draw}
          title={t.pen.title}
          pressed={isDrawing}
          onClick={() => pen.toggle()}
        />
        <ToolbarButton
          icon={ArrowUp}
          label={t.notes.promote}
          title={t.notes.promoteTitle}
          dimmed={!branch.fork}
          onClick={() => controller.promote({ toMainLine: false })}
        />
        <ToolbarButton
          icon={ArrowUpToLine}
          label={t.notes.makeMain}
          title={t.notes.makeMainTitle}
          dimmed={!branch.fork}
          onClick={() => controller.promote({ toMainLine: true })}
        />
        <ToolbarButton
          icon={Trash2}
          label={t.analysis.remove}
          title={t.analysis.removeTitle}
          dimmed={!ply}
          onClick={() => controller.deleteMove()}
        />
        <IconButton
          icon={Undo2}
          label={t.analysis.undo}
          dimmed={!controller.canUndo.value}
          onClick={() => controller.undo()}
        />
        <IconButton
          icon={Redo2}
          label={t.analysis.redo}
          dimmed={!controller.canRedo.value}
          onClick={() => controller.redo()}
        />
      </div>
    </section>
  );
}
