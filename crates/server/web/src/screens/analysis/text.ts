// The sentences that only the analysis board builds.

import type { Evaluation, PositionInfo, Shape } from '../../api/protocol';
import { t } from '../../i18n';
import { evaluationText } from '../../play/move-text';

export function describeEnding({ status }: PositionInfo): string | undefined {
  if (status === 'ongoing') return undefined;
  return t.analysis.over[status === 'checkmate' || status === 'stalemate' ? status : 'drawn'];
}

export function evaluationLabel(evaluation: Evaluation): string {
  return evaluation.winner ? t.analysis.wins(evaluation.winner) : (evaluationText(evaluation) ?? '');
}

export function describeEvaluation(evaluation: Evaluation): string {
  const { centipawns, mate, winner } = evaluation;
  if (winner) return t.analysis.wins(winner);
  const color = (mate ?? centipawns ?? 0) > 0 ? 'white' : 'black';
  if (mate) return t.analysis.mates(color, Math.abs(mate));
  return centipawns ? t.analysis.ahead(color, evaluationText(evaluation)?.slice(1) ?? '') : t.analysis.equal;
}

export function describeShape({ from, to, brush }: Shape): string {
  const color = t.pen.brushes[brush];
  return to ? t.notes.arrow(color, from, to) : t.notes.circle(color, from);
}
