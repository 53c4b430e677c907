//! Compares a mistake with what people of some rating play in its position.
//!
//! Only the likely moves have scores. The others count neither as good nor as bad, so each share is a lower bound.

use std::ops::RangeInclusive;

use touchmove_rules::Move;

use super::{
    game_analysis::{Alternative, PositionAnalysis},
    scale::MIN_MISTAKE_DROP,
};

/// The ratings that a review can be compared with, on lichess's scale.
pub const COMPARED_RATINGS: RangeInclusive<u32> = 100..=3000;
/// A casual player's.
const DEFAULT_RATING: u32 = 1200;
/// The model has seen few people outside these.
pub const KNOWN_RATINGS: RangeInclusive<u32> = 600..=2200;

/// Real people go wrong less often than so high an estimate says, about half the time. So the words for it say "many".
const MIN_COMMON_SHARE: f32 = 0.6;
/// This is well over half, since the mistake itself suggests that the position is harder than it looks to the model.
const MIN_AVOIDED_SHARE: f32 = 0.75;

/// A suggested move gives up less than this. It is just under an inaccuracy's 5 points, since searches differ a little.
pub const MAX_EASIER_LOSS: f64 = 4.0;

/// What people do in the position of a mistake.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Slip {
    /// Many make a mistake that is about as bad.
    Common,
    /// Most make none.
    Avoidable,
}

impl Slip {
    /// The name in JSON, such as `"common"`.
    pub const fn as_str(self) -> &'static str {
        match self {
            Slip::Common => "common",
            Slip::Avoidable => "avoidable",
        }
    }
}

/// An estimate of how people of one rating fare in the position of a mistake.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Comparison {
    /// Their rating.
    pub rating: u32,
    /// The share of them, from 0 to 1, who make a mistake that gives up at least half as much.
    pub as_bad: f32,
    /// The share who make no mistake, and give up less than half as much.
    pub good: f32,
    /// `None` if neither share is high enough.
    pub slip: Option<Slip>,
    /// The good move that they are likeliest to find, and the play that would follow. It is empty if that is the best move.
    pub easier_line: Vec<Move>,
}

/// The ratings to compare White and Black with: each side's own if it is `known`, else its opponent's, else `fallback`.
pub fn ratings_to_compare(known: [Option<u32>; 2], fallback: Option<u32>) -> [u32; 2] {
    // PGN files write 0 or 1 for a player without a rating.
    let [white, black] = known.map(|rating| rating.filter(|rating| rating >= COMPARED_RATINGS.start()));
    [white.or(black), black.or(white)].map(|rating| {
        rating.or(fallback).unwrap_or(DEFAULT_RATING).clamp(*COMPARED_RATINGS.start(), *COMPARED_RATINGS.end())
    })
}

/// The moves that have scores in the position of a mistake.
#[derive(Clone, Debug, PartialEq)]
pub struct ScoredMoves {
    /// Each move, with the points of winning chance that it gives up.
    losses: Vec<(Move, f64)>,
    /// What the mistake gave up.
    drop: f64,
    /// The lines that can be suggested. The first stands for the best move.
    good_lines: Vec<Vec<Move>>,
}

impl ScoredMoves {
    /// Returns `None` if there is no best move.
    pub fn new(before: &PositionAnalysis, played: Move, drop: f64) -> Option<ScoredMoves> {
        let best = *before.line.first()?;
        let others = before.alternatives.iter().filter(|other| other.line[0] != played);
        let loss = |other: &Alternative| other.loss(before.score);
        let good = others.clone().filter(|other| other.is_confirmed() && loss(other) < MAX_EASIER_LOSS);
        Some(ScoredMoves {
            losses: others.map(|other| (other.line[0], loss(other))).chain([(best, 0.0), (played, drop)]).collect(),
            drop,
            good_lines: [vec![best]].into_iter().chain(good.map(|other| other.line.clone())).collect(),
        })
    }

    /// `probabilities` are those of people with this rating.
    pub fn compare(&self, rating: u32, probabilities: &[(Move, f32)]) -> Comparison {
        let probability = |legal: Move| probabilities.iter().find(|(it, _)| *it == legal).map_or(0.0, |(_, it)| *it);
        let share = |counts: &dyn Fn(f64) -> bool| {
            let counted = self.losses.iter().filter(|&&(_, loss)| counts(loss));
            counted.map(|&(legal, _)| probability(legal)).sum::<f32>()
        };
        let as_bad = share(&|loss| loss >= MIN_MISTAKE_DROP.max(self.drop / 2.0));
        let good = share(&|loss| loss < MIN_MISTAKE_DROP.min(self.drop / 2.0));
        // Beyond the ratings that the model knows, say only what holds all the more there.
        let slip = if as_bad >= MIN_COMMON_SHARE && rating <= *KNOWN_RATINGS.end() {
            Some(Slip::Common)
        } else if good >= MIN_AVOIDED_SHARE && rating >= *KNOWN_RATINGS.start() {
            Some(Slip::Avoidable)
        } else {
            None
        };
        let easier =
            self.good_lines[1..].iter().filter(|line| probability(line[0]) > probability(self.good_lines[0][0]));
        let easiest = easier.max_by(|one, other| probability(one[0]).total_cmp(&probability(other[0])));
        Comparison { rating, as_bad, good, slip, easier_line: easiest.cloned().unwrap_or_default() }
    }
}

#[cfg(test)]
mod tests {
    use touchmove_rules::Position;

    use super::*;
    use crate::types::value::Score;

    fn read(text: &str) -> Move {
        Position::default().read_move(text).unwrap()
    }

    /// The best move is e4, and f3 was played. The others give up about 1, 2, 2, 7, 13 and 32 points, and h4 has no score.
    fn compare(drop: f64, rating: u32, probabilities: &[(&str, f32)]) -> Comparison {
        let mut before = PositionAnalysis::new(Score::Centipawns(0), vec![read("e4")]);
        for (text, centipawns, plies) in
            [("d4", -10, 2), ("Nf3", -20, 2), ("c4", -20, 1), ("a3", -80, 2), ("b4", -150, 1), ("g4", -400, 1)]
        {
            before
                .alternatives
                .push(Alternative { score: Score::Centipawns(centipawns), line: vec![read(text); plies] });
        }
        let probabilities: Vec<_> = probabilities.iter().map(|&(text, it)| (read(text), it)).collect();
        ScoredMoves::new(&before, read("f3"), drop).unwrap().compare(rating, &probabilities)
    }

    #[test]
    fn a_claim_rests_on_all_the_moves_that_are_about_as_bad_or_on_the_good_ones() {
        use Slip::*;
        for (drop, probabilities, expected, why) in [
            (20.0, &[("f3", 0.05), ("b4", 0.3), ("g4", 0.3), ("e4", 0.35)][..], Some(Common), "other mistakes count"),
            (40.0, &[("f3", 0.05), ("b4", 0.9), ("e4", 0.05)], None, "much smaller ones do not"),
            (20.0, &[("f3", 0.7), ("e4", 0.3)], Some(Common), "the mistake itself counts"),
            (20.0, &[("f3", 0.2), ("e4", 0.1), ("d4", 0.3), ("a3", 0.4)], Some(Avoidable), "any good move avoids it"),
            (11.0, &[("f3", 0.1), ("e4", 0.1), ("a3", 0.8)], None, "a move that is nearly as bad does not"),
            (20.0, &[("f3", 0.5), ("e4", 0.5)], None, "it is in between"),
            (20.0, &[("f3", 0.01), ("e4", 0.29), ("h4", 0.7)], None, "a move without a score is neither"),
        ] {
            assert_eq!(compare(drop, 1500, probabilities).slip, expected, "{why}");
        }
    }

    #[test]
    fn beginners_are_not_told_that_most_avoid_it_nor_masters_that_many_go_wrong() {
        let slips = |probabilities| [300, 2700].map(|rating| compare(20.0, rating, probabilities).slip);
        assert_eq!(slips(&[("e4", 1.0)]), [None, Some(Slip::Avoidable)]);
        assert_eq!(slips(&[("f3", 1.0)]), [Some(Slip::Common), None]);
    }

    #[test]
    fn the_easier_move_is_the_likeliest_good_one_unless_that_is_the_best() {
        let easier = |probabilities| compare(20.0, 1500, probabilities).easier_line.first().copied();
        assert_eq!(easier(&[("a3", 0.35), ("c4", 0.3), ("Nf3", 0.2), ("d4", 0.1), ("e4", 0.05)]), Some(read("Nf3")));
        assert_eq!(easier(&[("f3", 0.5), ("e4", 0.3), ("d4", 0.2)]), None);
    }

    #[test]
    fn a_side_without_a_rating_takes_its_opponents_and_then_the_fallback() {
        assert_eq!(ratings_to_compare([Some(1000), Some(3500)], Some(700)), [1000, 3000]);
        assert_eq!(ratings_to_compare([Some(0), Some(1800)], Some(700)), [1800, 1800]);
        assert_eq!(ratings_to_compare([None, None], Some(700)), [700, 700]);
        assert_eq!(ratings_to_compare([None, None], None), [DEFAULT_RATING; 2]);
    }
}
