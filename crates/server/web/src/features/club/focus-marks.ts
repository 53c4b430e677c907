// The coach's arrows and circles, and the class's answers, as marks on a board.

import type { AnswerCount, CoachsBoard } from '../../api/protocol';
import type { Mark } from '../../board/chessground';
import { shapeMarks } from '../../board/shapes';

/** More arrows than this would hide the position. */
const MAX_ANSWER_ARROWS = 8;
const THINNEST_ARROW = 5;
const THICKEST_ARROW = 15;

/** The more often a move was given, the thicker its arrow. Promotions on one square share an arrow. */
export function answerMarks(answers: readonly AnswerCount[]): Mark[] {
  const arrows = new Map<string, Pick<AnswerCount, 'from' | 'to' | 'count'>>();
  for (const { from, to, count } of answers) {
    arrows.set(from + to, { from, to, count: count + (arrows.get(from + to)?.count ?? 0) });
  }
  const shown = [...arrows.values()].sort((a, b) => b.count - a.count).slice(0, MAX_ANSWER_ARROWS);
  const most = shown[0]?.count ?? 1;
  const widthFor = (count: number) => Math.round(THINNEST_ARROW + ((THICKEST_ARROW - THINNEST_ARROW) * count) / most);
  return shown.map((arrow) => ({ ...arrow, tone: 'capture', width: widthFor(arrow.count) }));
}

/** What the class may see. A coach's feed has the answers before they are revealed. */
export const focusMarks = ({ shapes, question }: CoachsBoard): Mark[] => [
  ...shapeMarks(shapes),
  ...answerMarks(question?.is_revealed ? question.answers : []),
];
