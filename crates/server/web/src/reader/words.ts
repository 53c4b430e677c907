// A recorded move in signs and in words.

import type { RecordedPly } from '../api/protocol';
import { sentences } from '../game/words';
import { language, t } from '../i18n';
import { notation } from '../i18n/notation';
import { prose, type Step } from './steps';

/** The glyphs up to this number judge the move, and touch it. The others judge the position. */
const LAST_MOVE_GLYPH = 6;

const PAWNS = new Intl.NumberFormat(language, { minimumFractionDigits: 2 });

export const numbered = ({ number, color }: Pick<RecordedPly, 'number' | 'color'>): string =>
  `${number}${color === 'white' ? '.' : '…'}`;

export function signs({ glyphs }: RecordedPly): string {
  const sign = (glyph: number) => t.reader.glyphs[glyph]?.[0] ?? `$${glyph}`;
  return glyphs.map((glyph) => `${glyph > LAST_MOVE_GLYPH ? '\u00a0' : ''}${sign(glyph)}`).join('');
}

export const sanOf = (ply: RecordedPly): string => (ply.played ? notation(ply.played) : '--');

export function evaluationText({ centipawns, mate }: Pick<RecordedPly, 'centipawns' | 'mate'>): string | undefined {
  const signed = (value: number, text: string) => `${value < 0 ? '−' : value > 0 && mate === null ? '+' : ''}${text}`;
  if (mate !== null) return `#${signed(mate, String(Math.abs(mate)))}`;
  return centipawns === null ? undefined : signed(centipawns, PAWNS.format(Math.abs(centipawns) / 100));
}

const spokenMove = (ply: RecordedPly): string => (ply.played ? t.move(ply.played) : t.reader.passes);

export function moveLabel(ply: RecordedPly): string {
  const meanings = ply.glyphs.flatMap((glyph) => t.reader.glyphs[glyph]?.[1] ?? []);
  return t.list([t.moves.label(ply.number, ply.color, spokenMove(ply)), ...meanings]);
}

/** All that a sighted reader takes in at this step. */
export function narration(step: Step, result: string | undefined): string {
  const { ply, previous, board, choices, comments, opensVariation } = step;
  const others = previous?.choices.flatMap((other) => (other !== step && other.ply ? spokenMove(other.ply) : [])) ?? [];
  return sentences(
    opensVariation && t.reader.variation,
    ply ? moveLabel(ply) : t.reading.start,
    board.check && t.reading.check,
    ...comments.map(prose),
    others.length > 0 && t.reader.others(others),
    choices.length === 0 && (result ?? t.reader.endOfLine),
  );
}
