// Formats moves, evaluations, clocks and results, for display and for screen readers.

import type { Move, PgnPly, Ply } from '../api/protocol';
import { language, t } from '../i18n';
import { notation } from '../i18n/notation';
import { joinSentences } from '../i18n/sentences';
import { type Step, stripCommands } from './steps';

/**
 * Glyphs up to this number, such as `!`, judge the move and follow it without a space. The others judge the
 * position.
 */
const LAST_MOVE_GLYPH = 6;

const PAWNS = new Intl.NumberFormat(language, { minimumFractionDigits: 2 });

export const moveNumberText = ({ number, color }: Pick<PgnPly, 'number' | 'color'>): string =>
  `${number}${color === 'white' ? '.' : '…'}`;

export function glyphText({ glyphs }: PgnPly): string {
  const sign = (glyph: number) => t.moves.glyphs[glyph]?.[0] ?? `$${glyph}`;
  return glyphs.map((glyph) => `${glyph > LAST_MOVE_GLYPH ? '\u00a0' : ''}${sign(glyph)}`).join('');
}

export const pgnPlyNotation = (ply: PgnPly): string => (ply.played ? notation(ply.played) : '--');

export function evaluationText({ centipawns, mate }: Pick<PgnPly, 'centipawns' | 'mate'>): string | undefined {
  if (mate !== null) return `#${mate < 0 ? '−' : ''}${Math.abs(mate)}`;
  if (centipawns === null) return undefined;
  const pawns = PAWNS.format(Math.abs(centipawns) / 100);
  if (centipawns === 0) return pawns;
  return centipawns < 0 ? `−${pawns}` : `+${pawns}`;
}

const spokenMove = (ply: PgnPly): string => (ply.played ? t.move(ply.played) : t.moves.passes);

/** The word for the `+` or `#` that ends a move's notation, if it has one. */
function checkWord(move: Pick<Move, 'san'> | null): string[] {
  if (move?.san.endsWith('#')) return [t.moves.checkmate];
  return move?.san.endsWith('+') ? [t.moves.check] : [];
}

export const plyLabel = (ply: Ply): string =>
  t.list([t.moves.label(ply.number, ply.color, t.move(ply)), ...checkWord(ply)]);

export function pgnPlyLabel(ply: PgnPly): string {
  const meanings = ply.glyphs.flatMap((glyph) => t.moves.glyphs[glyph]?.[1] ?? []);
  return t.list([t.moves.label(ply.number, ply.color, spokenMove(ply)), ...checkWord(ply.played), ...meanings]);
}

/** Describes for a screen reader all that the screen shows at this step. `result` is added at the end of a line. */
export function describeStep(step: Step, result: string | undefined): string {
  const { ply, previous, board, choices, comments, opensVariation } = step;
  const others = previous?.choices.flatMap((other) => (other !== step && other.ply ? spokenMove(other.ply) : [])) ?? [];
  return joinSentences(
    opensVariation && t.moves.variation,
    ply ? pgnPlyLabel(ply) : t.describe.start,
    !ply?.played && board.check && t.describe.check,
    ...comments.map(stripCommands),
    others.length > 0 && t.moves.others(others),
    choices.length === 0 && (result ?? t.moves.endOfLine),
  );
}

export function describePly(ply: Ply | undefined): string {
  if (!ply) return t.describe.start;
  const check = ply.san.endsWith('#') ? t.describe.checkmate : t.describe.check;
  return joinSentences(t.describe.played(ply.color, t.move(ply)), ply.after.check && check);
}

/** Formats a time as a chess clock does: rounded down, and with tenths in the last ten seconds. */
export function clockText(ms: number, { hasTenths = ms < 10_000 } = {}): string {
  const twoDigits = (number: number) => String(number).padStart(2, '0');
  const seconds = Math.floor(ms / 1000);
  const hours = Math.floor(seconds / 3600);
  const minutes = Math.floor(seconds / 60) % 60;
  const whole = `${hours ? `${hours}:${twoDigits(minutes)}` : minutes}:${twoDigits(seconds % 60)}`;
  return hasTenths ? `${whole}.${Math.floor(ms / 100) % 10}` : whole;
}

export const resultText = (result: string): string => result.replaceAll('1/2', '½').replace('-', '–').replace('*', '');
