//! Handing out a node's moves, the most promising first. Most nodes need only one, so each stage waits for its turn.

use std::hint::select_unpredictable;

use touchmove_rules::{Move, MoveList, Piece, Position, Role};

use super::{
    history::{Arrival, Context, History},
    move_scores::Ranking,
    see::{gains_at_least, worth},
};
use crate::{search::transposition::Packed, types::keys::placement_index};

#[derive(Clone, Copy)]
pub struct Candidate {
    pub legal: Move,
    pub packed: Packed,
    /// For a promotion that captures nothing, this is the king.
    pub victim: Option<Role>,
    arrival: u16,
}

impl Candidate {
    #[inline(always)]
    pub fn new(position: &Position, legal: Move) -> Candidate {
        let is_capture = position.color_bits(!position.turn()) >> legal.to() as u8 & 1 == 1 || legal.is_en_passant();
        let victim = if is_capture { position.captured_by(legal) } else { legal.promotion().map(|_| Role::King) };
        let arrival = placement_index((legal.to(), Piece { color: position.turn(), role: legal.role() }));
        Candidate { legal, packed: Packed::of(legal), victim, arrival: arrival as u16 }
    }

    #[inline(always)]
    pub fn arrival(&self) -> Arrival {
        self.arrival.into()
    }

    #[inline(always)]
    pub fn history(&self, position: &Position, history: &History, context: Context) -> i32 {
        match self.victim {
            Some(victim) => history.capture(self.arrival(), victim),
            None => history.quiet_ranks(position.turn(), context)(self.packed, self.arrival()),
        }
    }
}

#[derive(Clone, Copy, Default, PartialEq)]
enum Stage {
    #[default]
    Hint,
    Sorting,
    GoodCaptures,
    Quiets,
    BadCaptures,
}

/// One for each ply, used again and again.
#[derive(Default)]
pub struct Picker {
    list: MoveList,
    /// The moves of this stage that are left.
    ranking: Ranking,
    bad_captures: Vec<Candidate>,
    stage: Stage,
    hint: Packed,
    killer: Packed,
    context: Context,
    pub skips_quiets: bool,
    pub skips_bad_captures: bool,
    /// The moves that have been searched and did no good.
    pub failed: Vec<Candidate>,
}

const KILLER_RANK: i32 = 100_000;

impl Picker {
    #[inline(always)]
    pub fn start(&mut self, position: &Position, hint: Packed, killer: Packed, context: Context) {
        position.list_moves(&mut self.list);
        (self.killer, self.context) = (killer, context);
        self.rewind(hint, false);
    }

    /// Only the captures and promotions that lose nothing.
    #[inline(always)]
    pub fn start_captures(&mut self, position: &Position, hint: Packed) {
        position.list_captures(&mut self.list);
        self.rewind(hint, true);
    }

    #[inline(always)]
    fn rewind(&mut self, hint: Packed, is_quiescent: bool) {
        (self.stage, self.hint) = (Stage::Hint, hint);
        (self.skips_quiets, self.skips_bad_captures) = (is_quiescent, is_quiescent);
        self.bad_captures.clear();
        self.failed.clear();
    }

    pub fn is_empty(&self) -> bool {
        self.list.is_empty()
    }

    #[inline(always)]
    pub fn next(&mut self, position: &Position, history: &History) -> Option<Candidate> {
        if self.stage == Stage::Hint {
            self.stage = Stage::Sorting;
            let hinted =
                (self.hint != Packed::NONE).then(|| self.list.iter().find(|&&legal| Packed::of(legal) == self.hint));
            if let Some(&legal) = hinted.flatten() {
                return Some(Candidate::new(position, legal));
            }
        }
        if self.stage == Stage::Sorting {
            self.stage = Stage::GoodCaptures;
            self.rank_captures(position, history);
        }
        if self.stage == Stage::GoodCaptures {
            while let Some(candidate) = self.take_best(position) {
                let tolerance = candidate.history(position, history, self.context) / 40 + 40;
                if gains_at_least(position, candidate.legal, -tolerance) {
                    return Some(candidate);
                }
                self.bad_captures.insert(0, candidate);
            }
            self.stage = Stage::Quiets;
            if !self.skips_quiets {
                self.rank_quiets(position, history);
            }
        }
        if self.stage == Stage::Quiets {
            if !self.skips_quiets
                && let Some(candidate) = self.take_best(position)
            {
                return Some(candidate);
            }
            self.stage = Stage::BadCaptures;
        }
        self.bad_captures.pop().filter(|_| !self.skips_bad_captures)
    }

    #[inline(always)]
    fn rank_captures(&mut self, position: &Position, history: &History) {
        let victims = position.color_bits(!position.turn());
        self.ranking.reset(self.list.len());
        for (index, &legal) in self.list.iter().enumerate().filter(|&(_, &legal)| !is_quiet(legal, victims)) {
            let candidate = Candidate::new(position, legal);
            let promotion = legal.promotion().map_or(0, |role| if role == Role::Queen { worth(role) } else { -2000 });
            let rank = 16 * (candidate.victim.map_or(0, worth) + promotion)
                + candidate.history(position, history, self.context);
            self.ranking.set(index, Some(rank));
        }
    }

    #[inline(always)]
    fn rank_quiets(&mut self, position: &Position, history: &History) {
        let (us, victims) = (position.turn(), position.color_bits(!position.turn()));
        let ranks = history.quiet_ranks(us, self.context);
        // Ranking the captures too costs less than a branch that cannot be foreseen.
        for (index, &legal) in self.list.iter().enumerate() {
            let (packed, arrival) =
                (Packed::of(legal), placement_index((legal.to(), Piece { color: us, role: legal.role() })));
            let rank = select_unpredictable(packed == self.killer, KILLER_RANK, ranks(packed, arrival));
            self.ranking.set(index, is_quiet(legal, victims).then_some(rank));
        }
    }

    #[inline(always)]
    fn take_best(&mut self, position: &Position) -> Option<Candidate> {
        loop {
            let candidate = Candidate::new(position, self.list[self.ranking.take_best()?]);
            if candidate.packed != self.hint {
                return Some(candidate);
            }
        }
    }
}

#[inline(always)]
fn is_quiet(legal: Move, victims: u64) -> bool {
    (victims >> legal.to() as u8 & 1 == 0) & !legal.is_en_passant() & legal.promotion().is_none()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::search::history::NO_ARRIVAL;

    #[test]
    fn each_move_comes_once_and_in_its_stage() {
        let position: Position = "r3k3/1P6/5p2/3pP1p1/8/5N2/8/4K2R w K d6".parse().unwrap();
        let [hint, killer] = ["Rh2", "O-O"].map(|text| Packed::of(position.read_move(text).unwrap()));
        let (mut picker, history) = (Picker::default(), History::new());
        picker.start(&position, hint, killer, [NO_ARRIVAL; 2]);
        let mut order: Vec<_> =
            std::iter::from_fn(|| picker.next(&position, &history)).map(|next| position.san(next.legal)).collect();
        let place = |san: &str| order.iter().position(|found| found == san).unwrap();
        assert!((place("Rh2"), place("bxa8=Q+")) == (0, 1) && place("exd6") < place("O-O"));
        assert!(place("O-O") < place("Kd1") && place("Kd1") < place("Nxg5"));
        order.sort();
        order.dedup();
        assert_eq!(order.len(), position.legal_moves().len());
    }
}
