// Draws the moves, and the squares of an idea or a fault, that the server names.

import type { DrillFault, DrillIdea, Move } from '../../api/protocol';
import type { Mark, MarkTone } from '../../board/chessground';

const LINE_WIDTH = 5;

export const arrow = (move: Move | null | undefined, tone: MarkTone): Mark[] =>
  move ? [{ from: move.from, to: move.to, tone }] : [];

export function squareMarks(subject: DrillIdea | DrillFault, tone: MarkTone): Mark[] {
  if ('corners' in subject) {
    const { corners } = subject;
    return corners.map((from, index) => ({ from, to: corners[(index + 1) % corners.length], tone, width: LINE_WIDTH }));
  }
  if ('ends' in subject) return [{ from: subject.ends[0], to: subject.ends[1], tone, width: LINE_WIDTH }];
  if ('squares' in subject) return subject.squares.map((from) => ({ from, tone }));
  return 'square' in subject ? [{ from: subject.square, tone }] : [];
}
