//! Exact results, from our own tables or the host's Syzygy files, under the rules that tables leave out: castling,
//! repetition and the fifty-move rule.

use std::{cmp::Reverse, sync::Arc};

use touchmove_rules::{Color, Move, Position, Role};

use super::{
    lone_king,
    outcome::Outcome,
    piece_count,
    side::Side,
    syzygy::{self, SyzygyTables},
    tables,
};
use crate::types::value::{DRAW, Value};

/// The least value of a position that is known to be won. It is less than a win against a lone king, so that the search
/// still takes the last defender.
pub const KNOWN_WIN: Value = 2400;

/// The tables that one search uses.
#[derive(Clone)]
pub struct Tablebases {
    syzygy: Option<Arc<SyzygyTables>>,
    max_men: u32,
    has_rook_tables: bool,
}

/// What a move leads to with best play.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ExactMove {
    pub legal: Move,
    /// For the side that plays it.
    pub outcome: Outcome,
    /// The plies to the next capture, pawn move or mate, this move included. A loser gains nothing by making such a
    /// move, so its count goes on to the one after. It is 0 in a draw.
    pub plies: u32,
    /// The plies to mate, where the tables tell: when a lone king can take nothing without drawing.
    pub mate_plies: Option<u32>,
}

/// A position's result for the side to move, and its distance as [`tables::distance`] counts it.
type Verdict = (Outcome, u32);

const DRAWN: Verdict = (Outcome::Draw, 0);

impl ExactMove {
    /// The higher the better: a win is best soon, and a loss late.
    pub fn merit(&self) -> (Outcome, i64) {
        let plies = if self.mate_plies == Some(1) { 0 } else { i64::from(self.plies) };
        (self.outcome, -plies * self.outcome as i64)
    }
}

impl Tablebases {
    /// Ours, and the Syzygy files that are in use now.
    pub fn current() -> Tablebases {
        let syzygy = syzygy::in_use();
        let max_men = syzygy.as_ref().map_or(0, |files| files.max_men()).max(tables::MAX_MEN);
        Tablebases { syzygy, max_men, has_rook_tables: false }
    }

    /// Ours alone, so that a drill is the same on every host, with the few rook endings that only drills need.
    pub fn for_drills() -> Tablebases {
        Tablebases { syzygy: None, max_men: tables::MAX_MEN, has_rook_tables: true }
    }

    /// The value for the side to move, if a capture or pawn move has just led to a position in the tables. Wins differ
    /// by their material, so that the search does not give pieces away to reach one.
    #[inline(always)]
    pub fn value_after_zeroing(&self, position: &Position) -> Option<Value> {
        if piece_count(position) > self.max_men || position.halfmove_clock() != 0 {
            return None;
        }
        self.value(position)
    }

    #[cold]
    fn value(&self, position: &Position) -> Option<Value> {
        let outcome = self.outcome(position).filter(|_| position.castling_bits() == 0)?;
        if outcome == Outcome::Draw {
            return Some(DRAW);
        }
        let points = |color| {
            let side = Side { position, color };
            (side.points() + side.bits(Role::Pawn).count_ones()) as Value
        };
        let lead = (points(position.turn()) - points(!position.turn())) * outcome as Value;
        Some(lone_king::evaluate(position).unwrap_or((KNOWN_WIN + 100 * lead.clamp(0, 20)) * outcome as Value))
    }

    /// The result for the side to move, without castling and with the halfmove clock at 0.
    pub fn outcome(&self, position: &Position) -> Option<Outcome> {
        match piece_count(position) {
            ..=tables::MAX_MEN => Some(tables::outcome(position)),
            men if men <= self.max_men => self.syzygy.as_ref()?.outcome(position),
            _ if self.has_rook_tables => tables::rook::verdict(position).map(|(outcome, _)| outcome),
            _ => None,
        }
    }

    /// Every legal move with its result, the best first, or `None` if the position is not in the tables.
    /// `earlier_keys` are those of the game's earlier positions.
    pub fn moves(&self, position: &Position, earlier_keys: &[u64]) -> Option<Vec<ExactMove>> {
        self.outcome(position)?;
        let recent_keys = &earlier_keys[earlier_keys.len().saturating_sub(position.halfmove_clock() as usize)..];
        let is_threefold = |next: &Position| {
            let key = next.key();
            recent_keys.iter().filter(|&&earlier| earlier == key).count() >= 2
        };
        let mut moves = Vec::new();
        for legal in position.legal_moves() {
            let after = position.play_unchecked(legal);
            let can_repeat = || after.legal_moves().iter().any(|&reply| is_threefold(&after.play_unchecked(reply)));
            let (outcome, distance) = match self.verdict(&after)? {
                _ if is_threefold(&after) => DRAWN,
                (Outcome::Loss, _) if can_repeat() => DRAWN,
                verdict => verdict,
            };
            let plies = match outcome {
                Outcome::Draw => 0,
                Outcome::Loss if after.halfmove_clock() == 0 => 1,
                _ => 1 + distance,
            };
            let counts_to_mate = match outcome {
                Outcome::Loss => is_basic_mate(&after) || after.is_checkmate(),
                Outcome::Draw => false,
                Outcome::Win => is_basic_mate(position),
            };
            moves.push(ExactMove {
                legal,
                outcome: !outcome,
                plies,
                mate_plies: counts_to_mate.then_some(1 + distance),
            });
        }
        moves.sort_by_key(|exact| Reverse(exact.merit()));
        Some(moves)
    }

    /// The first move that keeps to the distance of a won or lost position. It probes less than [`Tablebases::moves`].
    pub fn next_in_line(&self, position: &Position) -> Option<Move> {
        let (outcome, distance) = self.verdict(position).filter(|&(outcome, _)| outcome != Outcome::Draw)?;
        let mut moves = position.legal_moves().to_vec();
        // Our tables have other blocks to decode only when a king moves.
        moves.sort_by_key(|legal| legal.role() == Role::King);
        moves.into_iter().find(|&legal| {
            let after = position.play_unchecked(legal);
            self.verdict(&after).is_some_and(|(next, left)| {
                next == !outcome && distance == if after.halfmove_clock() == 0 { 1 } else { 1 + left }
            })
        })
    }

    /// The position's result with its castling rights and its halfmove clock.
    pub fn verdict(&self, position: &Position) -> Option<Verdict> {
        let (outcome, distance) = if piece_count(position) > tables::MAX_MEN && self.has_rook_tables {
            tables::rook::verdict(position)?
        } else if piece_count(position) > tables::MAX_MEN {
            let outcome = self.outcome(position)?;
            // Without the file of distances, every move counts as one that makes progress.
            (outcome, self.syzygy.as_ref()?.distance(position).unwrap_or(1))
        } else if castling_matters(position) {
            self.verdict_of_best_move(position)?
        } else {
            let outcome = tables::outcome(position);
            (outcome, if outcome == Outcome::Draw { 0 } else { tables::distance(position, outcome) })
        };
        let is_too_late = distance > 0 && position.halfmove_clock().saturating_add(distance) > 100;
        Some(if outcome == Outcome::Draw || is_too_late { DRAWN } else { (outcome, distance) })
    }

    /// The same, found by looking one move ahead.
    pub(super) fn verdict_of_best_move(&self, position: &Position) -> Option<Verdict> {
        let mut verdicts = Vec::new();
        for legal in position.legal_moves() {
            let after = position.play_unchecked(legal);
            let (outcome, distance) = self.verdict(&after)?;
            verdicts.push((!outcome, if after.halfmove_clock() == 0 { 1 } else { 1 + distance }));
        }
        let best = verdicts.into_iter().max_by_key(|&(outcome, plies)| (outcome, -i64::from(plies) * outcome as i64));
        Some(match best {
            None if position.is_check() => (Outcome::Loss, 0),
            None | Some((Outcome::Draw, _)) => DRAWN,
            Some(verdict) => verdict,
        })
    }
}

/// The side that the tables show to win, leaving out castling, repetition and the halfmove clock.
pub fn table_winner(position: &Position) -> Option<Color> {
    match Tablebases::current().outcome(position)? {
        Outcome::Win => Some(position.turn()),
        Outcome::Draw => None,
        Outcome::Loss => Some(!position.turn()),
    }
}

/// Whether a side with only king and rook may castle. Any move of theirs ends that right, so it can be searched out.
/// With a third man they face a lone king, and win as surely without castling.
fn castling_matters(position: &Position) -> bool {
    let sides = Color::ALL.map(|color| position.color_bits(color));
    sides.into_iter().any(|men| men & position.castling_bits() != 0 && men.count_ones() == 2)
}

/// Whether a lone king faces one piece or two minor ones. No capture keeps such a win, so its distance is to mate.
fn is_basic_mate(position: &Position) -> bool {
    let majors = position.role_bits(Role::Rook) | position.role_bits(Role::Queen);
    lone_king::faces_only_pieces(position) && piece_count(position) <= if majors == 0 { 4 } else { 3 }
}
