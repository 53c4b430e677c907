//! Converts scores to winning chances, judgements and accuracy, by lichess's formulas.

use crate::types::value::Score;

/// No score counts for more than this, a mate included.
const MAX_CENTIPAWNS: i32 = 1000;

/// The percentage that scales our scores to those of a long search by Stockfish, which the formulas expect.
const CALIBRATION: i32 = 107;

/// The points of winning chance that a [`Judgement::Mistake`] gives up.
pub const MIN_MISTAKE_DROP: f64 = 10.0;

/// How bad a move is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Judgement {
    /// It gives up 5 points of winning chance or more.
    Inaccuracy,
    /// It gives up 10 or more.
    Mistake,
    /// It gives up 15 or more.
    Blunder,
}

impl Judgement {
    /// The name in JSON, such as `"blunder"`.
    pub const fn as_str(self) -> &'static str {
        match self {
            Judgement::Inaccuracy => "inaccuracy",
            Judgement::Mistake => "mistake",
            Judgement::Blunder => "blunder",
        }
    }

    pub(super) fn from_drop(drop: f64) -> Option<Judgement> {
        let grades = [(15.0, Judgement::Blunder), (MIN_MISTAKE_DROP, Judgement::Mistake), (5.0, Judgement::Inaccuracy)];
        grades.into_iter().find_map(|(min_drop, judgement)| (drop >= min_drop).then_some(judgement))
    }
}

/// Converts a search's score to the scale of a review.
pub fn calibrate(score: Score) -> Score {
    match score {
        Score::Centipawns(centipawns) => Score::Centipawns(centipawns * CALIBRATION / 100),
        mate => mate,
    }
}

/// The winning chance, from 0 to 100, of the side whose score it is. A side that is mated has `Mate(0)`.
pub fn winning_chance(score: Score) -> f64 {
    let centipawns = match score {
        Score::Centipawns(centipawns) => centipawns.clamp(-MAX_CENTIPAWNS, MAX_CENTIPAWNS),
        Score::Mate(moves) if moves > 0 => MAX_CENTIPAWNS,
        Score::Mate(_) => -MAX_CENTIPAWNS,
    };
    100.0 / (1.0 + (-0.003_682_08 * f64::from(centipawns)).exp())
}

/// One side's accuracy, from 0 to 100. `chances` are the winning chances of either side in every position. `drops` has
/// the ply of each of this side's moves, and the winning chance that it gave up.
pub fn accuracy(chances: &[f64], drops: impl Iterator<Item = (usize, f64)>) -> Option<f64> {
    let window = ((chances.len() - 1) / 10).clamp(2, 8);
    let (mut count, mut inverse_sum, mut weighted_sum, mut total_weight) = (0.0, 0.0, 0.0, 0.0);
    for (ply, drop) in drops {
        let accuracy = (103.1668 * (-0.043_544 * drop).exp() - 2.1669).clamp(0.0, 100.0);
        // A move counts for more where the game is swinging.
        let first = (ply + 2).saturating_sub(window);
        let weight = standard_deviation(&chances[first..first + window]).clamp(0.5, 12.0);
        count += 1.0;
        inverse_sum += 1.0 / accuracy.max(1.0);
        weighted_sum += weight * accuracy;
        total_weight += weight;
    }
    // The mean of the harmonic mean and the weighted mean.
    (count > 0.0).then(|| (count / inverse_sum).midpoint(weighted_sum / total_weight))
}

fn standard_deviation(values: &[f64]) -> f64 {
    let mean = values.iter().sum::<f64>() / values.len() as f64;
    (values.iter().map(|value| (value - mean).powi(2)).sum::<f64>() / values.len() as f64).sqrt()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_formulas_give_their_known_values() {
        assert_eq!(
            [0, 100, 5000].map(|centipawns| winning_chance(Score::Centipawns(centipawns)).round()),
            [50.0, 59.0, 98.0]
        );
        assert_eq!(winning_chance(Score::Mate(9)), winning_chance(Score::Mate(1)));
        assert_eq!(accuracy(&[50.0, 50.0], [(0, 0.0)].into_iter()), Some(100.0));
        assert_eq!(accuracy(&[50.0, 40.0], [(0, 10.0)].into_iter()).map(f64::round), Some(65.0));
        assert_eq!(accuracy(&[50.0], std::iter::empty()), None);
    }
}
