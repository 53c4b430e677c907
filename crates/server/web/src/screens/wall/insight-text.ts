// The sentence for something that the class does not know.

import type { Insight } from '../../api/protocol';
import type { PositionToTeach } from '../../features/club/position-to-teach';
import { t } from '../../i18n';

export function describeInsight({ kind, topic, players }: Pick<Insight, 'kind' | 'topic' | 'players'>): string {
  const deeds: Partial<Record<string, string>> = t.insights.deeds[kind];
  return t.insights.sentence(players.length, deeds[topic] ?? t.insights.otherDeeds[kind]);
}

/** The insight's example, with its sentence and the move that was played. */
export function positionOf(insight: Insight): PositionToTeach {
  const { fen, played } = insight;
  return {
    fen,
    shapes: played ? [{ from: played.from, to: played.to, brush: 'red' }] : [],
    caption: `${describeInsight(insight)} ${played ? t.insights.examplePlayed : t.insights.example}`,
  };
}
