// Edits the comments, arrows and glyphs of a move. Commands that are not being edited, such as `[%clk]`, are kept.

import type { Brush, PgnGame, Shape, Square } from '../../api/protocol';
import { COMMANDS, type Step, stripCommands } from '../../play/steps';
import { withLine, withPly } from './tree';

/** A move's own comments, those before its line's first move, or those after its variation has closed. */
export type CommentSlot = 'comments' | 'preface' | 'afterword';

/** The starting position's own comments are the game's preface. */
export function commentsIn({ ply, branch }: Step, slot: CommentSlot): string[] {
  return slot === 'comments' ? (ply?.comments ?? branch.line.preface) : branch.line[slot];
}

export function withComments(game: PgnGame, step: Step, slot: CommentSlot, comments: string[]): PgnGame {
  if (slot === 'comments' && step.ply) return withPly(game, step, { comments });
  return withLine(game, step.branch, { ...step.branch.line, [slot === 'comments' ? 'preface' : slot]: comments });
}

export const textOf = (comments: readonly string[]): string => comments.map(stripCommands).filter(Boolean).join(' ');

export const commandsOf = (comments: readonly string[]): string[] =>
  comments.flatMap((comment) => comment.match(COMMANDS) ?? []);

/** Typed text as PGN keeps it. What looks like a command gets a space, so that it stays text. */
export const tidyText = (typed: string): string =>
  typed
    .replace(/\[(?=%|#\])/g, '[ ')
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .trim();

export function joinComment(commands: readonly string[], text: string): string[] {
  const comment = [...commands, text].join(' ').trim();
  return comment ? [comment] : [];
}

export const withText = (comments: readonly string[], typed: string): string[] =>
  joinComment(commandsOf(comments), tidyText(typed));

const BRUSHES: Record<string, Brush> = { G: 'green', R: 'red', B: 'blue', Y: 'yellow' };
const SHAPE_COMMANDS = /\[%c[as]l\s[^\]]*\]/g;
const SHAPE = /^([A-Z])([a-h][1-8])([a-h][1-8])?$/;

/** Such as `Ge2e4` and `Rd4`, from `[%cal Ge2e4]` and `[%csl Rd4]`. */
const shapeCodes = (comments: readonly string[]): string[] =>
  comments
    .flatMap((comment) => comment.match(SHAPE_COMMANDS) ?? [])
    .flatMap((list) => list.slice(5, -1).match(/[^\s,]+/g) ?? []);

export const shapesOf = (comments: readonly string[]): Shape[] =>
  shapeCodes(comments).flatMap((code) => {
    const [, letter = '', from, to] = SHAPE.exec(code) ?? [];
    return from ? { from: from as Square, to: (to as Square) ?? null, brush: BRUSHES[letter] ?? 'green' } : [];
  });

export const withoutShapes = (comments: readonly string[]): string[] =>
  comments.flatMap((comment) => {
    const rest = comment.replace(SHAPE_COMMANDS, '');
    return rest === comment ? comment : joinComment([], rest.replace(/ +/g, ' '));
  });

/** Draws a shape. One on the same squares is recoloured, or erased if it has this colour already. */
export function withShape(comments: readonly string[], { from, to, brush }: Shape): string[] {
  const squares = from + (to ?? '');
  const drawn = brush.charAt(0).toUpperCase() + squares;
  const old = shapeCodes(comments);
  const codes = old.filter((code) => code.slice(1) !== squares).concat(old.includes(drawn) ? [] : drawn);
  const command = (name: string, list: string[]) => (list.length ? [`[%${name} ${list.join()}]`] : []);
  const [circles, arrows] = [codes.filter(({ length }) => length <= 3), codes.filter(({ length }) => length > 3)];
  const [first = '', ...rest] = withoutShapes(comments);
  return [...joinComment([...command('csl', circles), ...command('cal', arrows)], first), ...rest];
}

/** A move has one judgement, and so has a position. These are the first and the last glyph of each kind. */
const EXCLUSIVE_GLYPHS = [
  [1, 6],
  [10, 21],
] as const;

/** Adds the glyph, or removes it if it is there. */
export function toggleGlyph(glyphs: readonly number[], glyph: number): number[] {
  if (glyphs.includes(glyph)) return glyphs.filter((other) => other !== glyph);
  const [first, last] = EXCLUSIVE_GLYPHS.find(([low, high]) => low <= glyph && glyph <= high) ?? [glyph, glyph];
  return [...glyphs.filter((other) => other < first || other > last), glyph].sort((a, b) => a - b);
}
