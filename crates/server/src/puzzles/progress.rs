//! What a result changes: the two ratings, as if the player had played the puzzle, and when the puzzle comes back.

use std::time::Duration;

use skillratings::{
    Outcomes,
    glicko2::{Glicko2Config, Glicko2Rating, glicko2},
};
use touchmove_protocol::{PuzzleRating, Timestamp};

use crate::store::{PuzzleRow, RatingPair, Schedule};

/// Low, so that a child's first puzzles are easy. A club player is through those in a few minutes.
pub const NEW_SOLVER: Glicko2Rating = Glicko2Rating { rating: 800.0, deviation: 350.0, volatility: 0.06 };
const MAX_SETTLED_DEVIATION: f64 = 110.0;
const MIN_RATING: f64 = 100.0;
const PUZZLE_DEVIATIONS: [f64; 2] = [50.0, 350.0];

/// The wait after a miss, and after each repetition. Each is four hours short of whole days, so that the puzzle is there for
/// somebody who practises at about the same time each day.
const INTERVAL_HOURS: [u64; 4] = [20, 3 * 24 - 4, 7 * 24 - 4, 21 * 24 - 4];

pub fn initial_rating(row: &PuzzleRow) -> Glicko2Rating {
    let deviation = (row.deviation as f64).clamp(PUZZLE_DEVIATIONS[0], PUZZLE_DEVIATIONS[1]);
    Glicko2Rating { rating: row.rating as f64, deviation, ..NEW_SOLVER }
}

pub fn rate(before: RatingPair, is_solved: bool) -> RatingPair {
    let outcome = if is_solved { Outcomes::WIN } else { Outcomes::LOSS };
    let (solver, puzzle) = glicko2(&before.solver, &before.puzzle, &outcome, &Glicko2Config::new());
    let floored = |it: Glicko2Rating| Glicko2Rating { rating: it.rating.max(MIN_RATING), ..it };
    // A newcomer's rating is only a guess, so their result says little about the puzzle.
    let puzzle = if is_provisional(&before.solver) { before.puzzle } else { floored(puzzle) };
    RatingPair { solver: floored(solver), puzzle }
}

/// A success counts only once the puzzle is due. So the right move just after a miss changes nothing, nor does a request that
/// is sent twice.
pub fn reschedule(schedule: Schedule, is_solved: bool, now: Timestamp) -> Schedule {
    let repetitions = match schedule.due_at {
        _ if !is_solved => 0,
        Some(due_at) if due_at <= now => schedule.repetitions + 1,
        _ => return schedule,
    };
    let interval = INTERVAL_HOURS.get(repetitions as usize).map(|&hours| Duration::from_hours(hours));
    Schedule { repetitions, due_at: interval.map(|interval| now + interval) }
}

pub fn view(before: Glicko2Rating, after: Glicko2Rating) -> PuzzleRating {
    let [earlier, value] = [before, after].map(|it| it.rating.round() as i32);
    PuzzleRating { value, is_provisional: is_provisional(&after), change: value - earlier }
}

fn is_provisional(rating: &Glicko2Rating) -> bool {
    rating.deviation > MAX_SETTLED_DEVIATION
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_miss_comes_back_after_one_three_seven_and_twenty_one_days_and_a_new_miss_starts_again() {
        let start = Timestamp::default();
        assert_eq!(reschedule(Schedule::default(), true, start), Schedule::default());
        let missed = reschedule(Schedule::default(), false, start);
        assert_eq!(reschedule(missed, true, start + Duration::from_mins(1)), missed);

        let (mut schedule, mut now, mut days) = (missed, start, Vec::new());
        while let Some(due_at) = schedule.due_at {
            days.push(due_at.abs_diff(now).as_secs().div_ceil(24 * 3600));
            assert_eq!(reschedule(schedule, false, start), missed);
            (schedule, now) = (reschedule(schedule, true, due_at), due_at);
        }
        assert_eq!(days, [1, 3, 7, 21]);
    }

    #[test]
    fn only_a_settled_player_moves_a_puzzles_rating() {
        let puzzle = Glicko2Rating { rating: 800.0, deviation: 250.0, ..NEW_SOLVER };
        let by_newcomer = rate(RatingPair { solver: NEW_SOLVER, puzzle }, true);
        assert!(by_newcomer.solver.rating > 900.0 && by_newcomer.puzzle == puzzle);
        let by_regular = rate(RatingPair { solver: Glicko2Rating { deviation: 80.0, ..NEW_SOLVER }, puzzle }, false);
        assert!(by_regular.solver.rating < 790.0 && by_regular.puzzle.rating > 850.0);
    }
}
