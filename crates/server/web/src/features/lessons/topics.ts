// Which lesson teaches what somebody got wrong.

import type { t } from '../../i18n';

type LessonId = keyof typeof t.lessons;

/** A topic is a refusal's code or a review's theme. One that no lesson teaches is left out. */
const TOPICS_BY_LESSON: Partial<Record<LessonId, string[]>> = {
  board: ['no_piece'],
  turns: ['not_your_piece', 'not_your_turn'],
  pawn: ['pawn_blocked', 'pawn_nothing_to_capture', 'pawn_double_step_used', 'wrong_pattern.pawn'],
  rook: ['path_blocked', 'wrong_pattern.rook'],
  bishop: ['wrong_pattern.bishop'],
  queen: ['wrong_pattern.queen'],
  knight: ['wrong_pattern.knight'],
  king: ['king_into_check', 'wrong_pattern.king'],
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
