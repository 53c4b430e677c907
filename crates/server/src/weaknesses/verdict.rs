//! Whether two rates differ by more than chance would explain.

use std::{iter::Sum, ops::Sub};

use touchmove_protocol::WeaknessVerdict;

/// How many standard errors apart the rates must be. Chance gives each verdict once in a hundred rows.
const MIN_STANDARD_ERRORS: f64 = 2.33;
/// On each side of the comparison.
const MIN_GAMES: usize = 5;
/// If the two rates were the same, each side must expect this many errors. With fewer, the test is not sound.
const MIN_EXPECTED_ERRORS: f64 = 3.0;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Count {
    pub errors: u32,
    pub out_of: u32,
}

impl Count {
    pub fn rate(self) -> f64 {
        f64::from(self.errors) / f64::from(self.out_of.max(1))
    }
}

impl Sum for Count {
    fn sum<I: Iterator<Item = Count>>(counts: I) -> Count {
        let add = |sum: Count, it: Count| Count { errors: sum.errors + it.errors, out_of: sum.out_of + it.out_of };
        counts.fold(Count::default(), add)
    }
}

impl Sub for Count {
    type Output = Count;

    fn sub(self, part: Count) -> Count {
        Count { errors: self.errors - part.errors, out_of: self.out_of - part.out_of }
    }
}

/// Compares a row with its baseline. Each has a count for every game, in the same order.
///
/// Errors come in runs, so one wild game must not make a verdict. The variance is therefore measured between games, and
/// is never taken to be less than that of independent moves.
pub fn compare(row: &[Count], baseline: &[Count]) -> Option<WeaknessVerdict> {
    let [ours, theirs]: [Count; 2] = [row, baseline].map(|counts| counts.iter().copied().sum());
    let pooled = [ours, theirs].into_iter().sum::<Count>().rate();
    let has_enough = |counts: &[Count], total: Count| {
        counts.iter().filter(|count| count.out_of > 0).count() >= MIN_GAMES
            && pooled.min(1.0 - pooled) * f64::from(total.out_of) >= MIN_EXPECTED_ERRORS
    };
    if !has_enough(row, ours) || !has_enough(baseline, theirs) {
        return None;
    }
    let residual = |game: &Count, total: Count| {
        (f64::from(game.errors) - total.rate() * f64::from(game.out_of)) / f64::from(total.out_of)
    };
    let by_game = row.iter().zip(baseline).map(|(one, other)| (residual(one, ours) - residual(other, theirs)).powi(2));
    let by_move = pooled * (1.0 - pooled) * (1.0 / f64::from(ours.out_of) + 1.0 / f64::from(theirs.out_of));
    let distance = (ours.rate() - theirs.rate()) / by_game.sum::<f64>().max(by_move).sqrt();
    let verdict = if distance > 0.0 { WeaknessVerdict::Worse } else { WeaknessVerdict::Better };
    (distance.abs() >= MIN_STANDARD_ERRORS).then_some(verdict)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn games(errors: &[u32], out_of: u32) -> Vec<Count> {
        errors.iter().map(|&errors| Count { errors, out_of }).collect()
    }

    #[test]
    fn a_steady_difference_is_a_verdict_either_way() {
        let (high, low) = (games(&[4; 10], 20), games(&[1; 10], 20));
        assert_eq!(compare(&high, &low), Some(WeaknessVerdict::Worse));
        assert_eq!(compare(&low, &high), Some(WeaknessVerdict::Better));
    }

    #[test]
    fn few_games_few_errors_a_small_difference_or_one_wild_game_are_none() {
        assert_eq!(compare(&games(&[10; 4], 20), &games(&[0; 4], 20)), None);
        assert_eq!(compare(&games(&[1; 5], 200), &games(&[0; 5], 200)), None);
        assert_eq!(compare(&games(&[2; 10], 20), &games(&[1; 10], 20)), None);
        assert_eq!(compare(&games(&[31, 1, 1, 1, 1, 1, 1, 1, 1, 1], 40), &games(&[1; 10], 40)), None);
        assert_eq!(compare(&[], &[]), None);
    }
}
