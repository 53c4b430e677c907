// Words for what the server says about a drill.

import type { DrillFault, DrillIdea, DrillResult, DrillStatus, DrillTheme } from '../../api/protocol';
import { t } from '../../i18n';
import { joinSentences } from '../../i18n/sentences';

export function describeGoal(theme: DrillTheme, { is_to_win }: DrillResult): string {
  const { promote, winPawn, mate, hold } = t.drills.goals;
  const others: Partial<Record<DrillTheme, string>> = { queen_against_pawn: winPawn, two_bishops: mate };
  return is_to_win ? (others[theme] ?? promote) : hold;
}

export const describeIdea = (idea: DrillIdea): string =>
  (t.drills.ideas[idea.type] as (idea: DrillIdea) => string)(idea);

/** What went wrong, what it costs, and what was right. */
export function describeMistake(
  { fault, loses, better }: Extract<DrillStatus, { type: 'mistake' }>,
  { is_to_win }: DrillResult,
): string {
  return joinSentences(
    (t.drills.faults[fault.type] as (fault: DrillFault) => string)(fault),
    loses ? t.drills.nowLost : t.drills.nowDrawn,
    better && (is_to_win ? t.drills.keptWin : t.drills.keptDraw)(t.move(better)),
  );
}
