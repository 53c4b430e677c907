// Arrows and circles that somebody has drawn, as marks on a board.

import type { Brush, Shape } from '../api/protocol';
import type { Mark, MarkTone } from './chessground';

export const BRUSH_TONES: Record<Brush, MarkTone> = {
  green: 'move',
  red: 'refused',
  blue: 'block',
  yellow: 'attention',
};

export const shapeMarks = (shapes: readonly Shape[]): Mark[] =>
  shapes.map(({ from, to, brush }) => ({ from, to: to ?? undefined, tone: BRUSH_TONES[brush] }));
