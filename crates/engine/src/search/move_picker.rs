//! Handing out a node's moves, the most promising first. Most nodes need only one, so each stage waits for its turn.

use std::hint::select_unpredictable;

use touchmove_rules::{Move, MoveList, Piece, Position, Role};

use super::{
    history::{History, PieceTo, PreviousMoves},
    move_scores::MoveScores,
    see::{piece_value, see_ge},
};
use crate::{search::transposition::PackedMove, types::keys::piece_square_index};

#[derive(Clone, Copy)]
pub struct PickedMove {
    pub legal: Move,
    pub packed: PackedMove,
    /// For a promotion that captures nothing, this is the king.
    pub victim: Option<Role>,
    piece_to: u16,
}

impl PickedMove {
    #[inline(always)]
    pub fn new(position: &Position, legal: Move) -> PickedMove {
        let is_capture = position.color_bits(!position.turn()) >> legal.to() as u8 & 1 == 1 || legal.is_en_passant();
        let victim = if is_capture { position.captured_by(legal) } else { legal.promotion().map(|_| Role::King) };
        let piece_to = piece_square_index((legal.to(), Piece { color: position.turn(), role: legal.role() }));
        PickedMove { legal, packed: PackedMove::new(legal), victim, piece_to: piece_to as u16 }
    }

    #[inline(always)]
    pub fn piece_to(&self) -> PieceTo {
        self.piece_to.into()
    }

    #[inline(always)]
    pub fn history(&self, position: &Position, history: &History, previous_moves: PreviousMoves) -> i32 {
        match self.victim {
            Some(victim) => history.capture(self.piece_to(), victim),
            None => history.quiet_scorer(position.turn(), previous_moves)(self.packed, self.piece_to()),
        }
    }
}

#[derive(Clone, Copy, Default, PartialEq)]
enum Stage {
    #[default]
    TtMove,
    ScoreCaptures,
    GoodCaptures,
    Quiets,
    BadCaptures,
}

/// One for each ply, used again and again.
#[derive(Default)]
pub struct MovePicker {
    list: MoveList,
    /// The moves of this stage that are left.
    scores: MoveScores,
    bad_captures: Vec<PickedMove>,
    stage: Stage,
    tt_move: PackedMove,
    killer: PackedMove,
    previous_moves: PreviousMoves,
    pub skip_quiets: bool,
    pub skip_bad_captures: bool,
    /// The moves that have been searched and did no good.
    pub searched: Vec<PickedMove>,
}

const KILLER_SCORE: i32 = 100_000;

impl MovePicker {
    #[inline(always)]
    pub fn start(
        &mut self,
        position: &Position,
        tt_move: PackedMove,
        killer: PackedMove,
        previous_moves: PreviousMoves,
    ) {
        position.list_moves(&mut self.list);
        (self.killer, self.previous_moves) = (killer, previous_moves);
        self.reset(tt_move, false);
    }

    /// Only the captures and promotions that lose nothing.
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

    pub fn is_empty(&self) -> bool {
        self.list.is_empty()
    }

    #[inline(always)]
    pub fn next(&mut self, position: &Position, history: &History) -> Option<PickedMove> {
        if self.stage == Stage::TtMove {
            self.stage = Stage::ScoreCaptures;
            let found = (self.tt_move != PackedMove::NONE)
                .then(|| self.list.iter().find(|&&legal| PackedMove::new(legal) == self.tt_move));
            if let Some(&legal) = found.flatten() {
                return Some(PickedMove::new(position, legal));
            }
        }
        if self.stage == Stage::ScoreCaptures {
            self.stage = Stage::GoodCaptures;
            self.score_captures(position, history);
        }
        if self.stage == Stage::GoodCaptures {
            while let Some(picked) = self.take_best(position) {
                let tolerance = picked.history(position, history, self.previous_moves) / 40 + 40;
                if see_ge(position, picked.legal, -tolerance) {
                    return Some(picked);
                }
                self.bad_captures.insert(0, picked);
            }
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
    fn score_captures(&mut self, position: &Position, history: &History) {
        let enemies = position.color_bits(!position.turn());
        self.scores.reset(self.list.len());
        for (index, &legal) in self.list.iter().enumerate().filter(|&(_, &legal)| !is_quiet(legal, enemies)) {
            let picked = PickedMove::new(position, legal);
            let promotion =
                legal.promotion().map_or(0, |role| if role == Role::Queen { piece_value(role) } else { -2000 });
            let score = 16 * (picked.victim.map_or(0, piece_value) + promotion)
                + picked.history(position, history, self.previous_moves);
            self.scores.set(index, Some(score));
        }
    }

    #[inline(always)]
    fn score_quiets(&mut self, position: &Position, history: &History) {
        let (us, enemies) = (position.turn(), position.color_bits(!position.turn()));
        let history_score = history.quiet_scorer(us, self.previous_moves);
        // Ranking the captures too costs less than a branch that cannot be foreseen.
        for (index, &legal) in self.list.iter().enumerate() {
            let (packed, piece_to) =
                (PackedMove::new(legal), piece_square_index((legal.to(), Piece { color: us, role: legal.role() })));
            let score = select_unpredictable(packed == self.killer, KILLER_SCORE, history_score(packed, piece_to));
            self.scores.set(index, is_quiet(legal, enemies).then_some(score));
        }
    }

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

#[inline(always)]
fn is_quiet(legal: Move, enemies: u64) -> bool {
    (enemies >> legal.to() as u8 & 1 == 0) & !legal.is_en_passant() & legal.promotion().is_none()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::search::history::NO_MOVE;

    #[test]
    fn each_move_comes_once_and_in_its_stage() {
        let position: Position = "r3k3/1P6/5p2/3pP1p1/8/5N2/8/4K2R w K d6".parse().unwrap();
        let [tt_move, killer] = ["Rh2", "O-O"].map(|text| PackedMove::new(position.read_move(text).unwrap()));
        let (mut picker, history) = (MovePicker::default(), History::new());
        picker.start(&position, tt_move, killer, [NO_MOVE; 2]);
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
