//! Move ordering: the TT move, good captures, the killer, other quiet moves by history, and last bad captures.
//!
//! Most nodes need only one move, so a stage's moves are not scored until it is reached.

use touchmove_rules::{Move, MoveList, Piece, Position, Role};

use super::{
    history::{self, Context, History, PieceTo},
    move_scores::MoveScores,
    parameters,
    see::{piece_value, see_ge},
};
use crate::types::{packed_move::PackedMove, value::Value};

/// A legal move, with the facts about it that the search asks for repeatedly.
#[derive(Clone, Copy)]
pub struct PickedMove {
    pub legal: Move,
    pub packed: PackedMove,
    /// The captured piece, or `None` for a quiet move. A promotion that captures nothing has the king here, so that it
    /// is treated as a capture.
    pub victim: Option<Role>,
    piece_to: u16,
}

impl PickedMove {
    #[inline(always)]
    pub fn new(position: &Position, legal: Move) -> PickedMove {
        let is_capture = position.color_bits(!position.turn()) >> legal.to() as u8 & 1 == 1 || legal.is_en_passant();
        let victim = if is_capture { position.captured_by(legal) } else { legal.promotion().map(|_| Role::King) };
        let piece_to = history::piece_to(Piece { color: position.turn(), role: legal.role() }, legal.to());
        PickedMove { legal, packed: PackedMove::new(legal), victim, piece_to: piece_to as u16 }
    }

    #[inline(always)]
    pub fn piece_to(&self) -> PieceTo {
        self.piece_to.into()
    }

    /// Whether this captures a piece that is worth far less than `shortfall`. The evaluation can put half as much again on it.
    #[inline(always)]
    pub fn is_futile_capture(&self, shortfall: Value) -> bool {
        self.legal.promotion().is_none() && self.victim.is_some_and(|victim| 3 * piece_value(victim) < 2 * shortfall)
    }

    /// The move's score in the capture history, or in the quiet histories.
    #[inline(always)]
    pub fn history(&self, position: &Position, history: &History, context: Context) -> i32 {
        match self.victim {
            Some(victim) => history.capture(self.piece_to(), victim),
            None => history.quiet_scorer(position.turn(), context)(self.packed, self.piece_to()),
        }
    }
}

#[derive(Clone, Copy, Default, PartialEq)]
enum Stage {
    #[default]
    TtMove,
    ScoreCaptures,
    GoodCaptures,
    ScoreQuiets,
    Quiets,
    BadCaptures,
}

/// Yields a node's moves in order. Each ply has one, whose buffers are reused.
#[derive(Default)]
pub struct MovePicker {
    list: MoveList,
    /// The scores of the current stage's remaining moves.
    scores: MoveScores,
    bad_captures: Vec<PickedMove>,
    stage: Stage,
    tt_move: PackedMove,
    killer: PackedMove,
    context: Context,
    pub skip_quiets: bool,
    pub skip_bad_captures: bool,
    /// The moves that were searched and did not raise alpha. They get a history penalty after a cutoff.
    pub searched: Vec<PickedMove>,
}

impl MovePicker {
    /// Starts on all the legal moves.
    #[inline(always)]
    pub fn start(&mut self, position: &Position, tt_move: PackedMove, killer: PackedMove, context: Context) {
        position.list_moves(&mut self.list);
        (self.killer, self.context) = (killer, context);
        self.reset(tt_move, false);
    }

    /// Starts on the captures and promotions that do not lose material, for the quiescence search.
    #[inline(always)]
    pub fn start_captures(&mut self, position: &Position, tt_move: PackedMove) {
        position.list_captures(&mut self.list);
        self.reset(tt_move, true);
    }

    #[inline(always)]
    fn reset(&mut self, tt_move: PackedMove, captures_only: bool) {
        (self.stage, self.tt_move) = (Stage::TtMove, tt_move);
        (self.skip_quiets, self.skip_bad_captures) = (captures_only, captures_only);
        self.bad_captures.clear();
        self.searched.clear();
    }

    /// Whether no moves were generated.
    pub fn is_empty(&self) -> bool {
        self.list.is_empty()
    }

    #[inline(always)]
    pub fn next(&mut self, position: &Position, history: &History) -> Option<PickedMove> {
        if self.stage == Stage::TtMove {
            self.stage = Stage::ScoreCaptures;
            if let Some(legal) = self.find(self.tt_move) {
                return Some(PickedMove::new(position, legal));
            }
        }
        if self.stage == Stage::ScoreCaptures {
            self.stage = Stage::GoodCaptures;
            self.score_captures(position, history);
        }
        if self.stage == Stage::GoodCaptures {
            while let Some(picked) = self.take_best(position) {
                let tolerance =
                    picked.history(position, history, self.context) / 40 + parameters::good_capture_tolerance();
                if see_ge(position, picked.legal, -tolerance) {
                    return Some(picked);
                }
                self.bad_captures.insert(0, picked);
            }
            self.stage = Stage::ScoreQuiets;
            let enemies = position.color_bits(!position.turn());
            if !self.skip_quiets
                && self.killer != self.tt_move
                && let Some(legal) = self.find(self.killer).filter(|&legal| is_quiet(legal, enemies))
            {
                return Some(PickedMove::new(position, legal));
            }
        }
        if self.stage == Stage::ScoreQuiets {
            self.stage = Stage::Quiets;
            if !self.skip_quiets {
                self.score_quiets(position, history);
            }
        }
        if self.stage == Stage::Quiets {
            if !self.skip_quiets
                && let Some(picked) = self.take_best(position)
            {
                return Some(picked);
            }
            self.stage = Stage::BadCaptures;
        }
        self.bad_captures.pop().filter(|_| !self.skip_bad_captures)
    }

    #[inline(always)]
    fn find(&self, packed: PackedMove) -> Option<Move> {
        if packed == PackedMove::NONE {
            return None;
        }
        // Comparing the origins first is quicker than packing every move.
        let is_it = |legal: &Move| legal.from() as usize == packed.squares() % 64 && PackedMove::new(*legal) == packed;
        self.list.iter().copied().find(is_it)
    }

    /// Scores by most valuable victim (MVV) and capture history.
    #[inline(always)]
    fn score_captures(&mut self, position: &Position, history: &History) {
        let enemies = position.color_bits(!position.turn());
        self.scores.reset(self.list.len());
        for (index, &legal) in self.list.iter().enumerate().filter(|&(_, &legal)| !is_quiet(legal, enemies)) {
            let picked = PickedMove::new(position, legal);
            let promotion =
                legal.promotion().map_or(0, |role| if role == Role::Queen { piece_value(role) } else { -2000 });
            let score = 16 * (picked.victim.map_or(0, piece_value) + promotion)
                + picked.history(position, history, self.context);
            self.scores.set(index, Some(score));
        }
    }

    #[inline(always)]
    fn score_quiets(&mut self, position: &Position, history: &History) {
        let (us, enemies) = (position.turn(), position.color_bits(!position.turn()));
        let history_score = history.quiet_scorer(us, self.context);
        // Scoring the captures too is cheaper than an unpredictable branch.
        for (index, &legal) in self.list.iter().enumerate() {
            let packed = PackedMove::new(legal);
            let piece_to = history::piece_to(Piece { color: us, role: legal.role() }, legal.to());
            let is_due = is_quiet(legal, enemies) & (packed != self.killer);
            self.scores.set(index, is_due.then_some(history_score(packed, piece_to)));
        }
    }

    /// Removes the current stage's best move. The TT move is skipped, since it came first.
    #[inline(always)]
    fn take_best(&mut self, position: &Position) -> Option<PickedMove> {
        loop {
            let picked = PickedMove::new(position, self.list[self.scores.take_best()?]);
            if picked.packed != self.tt_move {
                return Some(picked);
            }
        }
    }
}

/// Uses `&` rather than `&&`, to avoid branches.
#[inline(always)]
fn is_quiet(legal: Move, enemies: u64) -> bool {
    (enemies >> legal.to() as u8 & 1 == 0) & !legal.is_en_passant() & legal.promotion().is_none()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_move_comes_once_and_in_its_stage() {
        let position: Position = "r3k3/1P6/5p2/3pP1p1/8/5N2/8/4K2R w K d6".parse().unwrap();
        let [tt_move, killer] = ["Rh2", "O-O"].map(|text| PackedMove::new(position.read_move(text).unwrap()));
        let (mut picker, history) = (MovePicker::default(), History::new());
        picker.start(&position, tt_move, killer, Context::default());
        let mut order: Vec<_> =
            std::iter::from_fn(|| picker.next(&position, &history)).map(|next| position.san(next.legal)).collect();
        let index_of = |san: &str| order.iter().position(|found| found == san).unwrap();
        assert!((index_of("Rh2"), index_of("bxa8=Q+")) == (0, 1) && index_of("exd6") < index_of("O-O"));
        assert!(index_of("O-O") < index_of("Kd1") && index_of("Kd1") < index_of("Nxg5"));
        order.sort();
        order.dedup();
        assert_eq!(order.len(), position.legal_moves().len());
    }
}
