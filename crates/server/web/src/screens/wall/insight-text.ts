// The sentence for something that the class does not know, and the lesson that teaches it.

import type { Insight } from '../../api/protocol';
import type { PositionToTeach } from '../../features/club/position-to-teach';
import { t } from '../../i18n';

type LessonId = keyof typeof t.lessons;

/** A topic is a refusal's code or a review's theme. One that no lesson teaches is left out. */
const TOPICS_BY_LESSON: Partial<Record<LessonId, string[]>> = {
  board: ['no_piece'],
  turns: ['not_your_piece', 'not_your_turn'],
  pawn: ['pawn_blocked', 'pawn_nothing_to_capture', 'pawn_double_step_used'],
  rook: ['path_blocked'],
  king: ['king_into_check'],
  capture: ['own_piece_on_target', 'hanging_piece', 'underdefended_piece', 'recapture'],
  promotion: ['promotion_required', 'promotion_invalid', 'promotion'],
  castling: ['castle_right_lost', 'castle_path_blocked', 'castle_in_check', 'castle_through_check'],
  passant: ['en_passant_expired'],
  check: ['pinned'],
  escape: ['check_not_answered'],
  checkmate: ['mate'],
  stalemate: ['stalemate'],
  draws: ['repetition', 'perpetual_check', 'fifty_moves'],
  material: ['drawn_ending'],
  worth: ['bad_trade', 'material'],
  fork: ['fork'],
  pin: ['pin'],
  skewer: ['skewer'],
  discovery: ['discovered_attack'],
  defender: ['removed_defender'],
  backRank: ['back_rank_mate'],
};

export const lessonFor = (topic: string): LessonId | undefined =>
  (Object.keys(TOPICS_BY_LESSON) as LessonId[]).find((lesson) => TOPICS_BY_LESSON[lesson]?.includes(topic));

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
