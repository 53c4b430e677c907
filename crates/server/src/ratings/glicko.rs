//! How Touchmove uses Glicko-2: each game is rated at once, and a rating grows less certain with each idle week.

use std::time::Duration;

use skillratings::{
    Outcomes,
    glicko2::{Glicko2Config, Glicko2Rating, decay_deviation, glicko2},
};
use touchmove_protocol::{BySeat, Timestamp};

use crate::store::{RatingRow, UnratedResult};

const IDLE_PERIOD: Duration = Duration::from_hours(7 * 24);
/// The figure that lichess uses.
const MAX_SETTLED_DEVIATION: f64 = 110.0;

/// The rating at this time, given the player's last. A new player has 1500, with a deviation of 350.
pub fn at(last: Option<&RatingRow>, time: Timestamp) -> Glicko2Rating {
    let Some(&RatingRow { rating, deviation, volatility, at, .. }) = last else { return Glicko2Rating::new() };
    let idle_periods = time.saturating_duration_since(at).as_secs() / IDLE_PERIOD.as_secs();
    (0..idle_periods).fold(Glicko2Rating { rating, deviation, volatility }, |rating, _| decay_deviation(&rating))
}

pub fn is_provisional(rating: &Glicko2Rating) -> bool {
    rating.deviation > MAX_SETTLED_DEVIATION
}

pub fn after(host: Option<&RatingRow>, guest: Option<&RatingRow>, result: &UnratedResult) -> BySeat<RatingRow> {
    let outcome = match result.host_half_points {
        0 => Outcomes::LOSS,
        1 => Outcomes::DRAW,
        _ => Outcomes::WIN,
    };
    let time = result.ended_at;
    let (new_host, new_guest) = glicko2(&at(host, time), &at(guest, time), &outcome, &Glicko2Config::new());
    let row = |last: Option<&RatingRow>, Glicko2Rating { rating, deviation, volatility }| RatingRow {
        number: last.map_or(1, |last| last.number + 1),
        game: result.game.clone(),
        at: time,
        rating,
        deviation,
        volatility,
    };
    BySeat { host: row(host, new_host), guest: row(guest, new_guest) }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_rating_grows_less_certain_with_each_idle_week() {
        let start = Timestamp::default();
        let last =
            RatingRow { number: 9, game: String::new(), at: start, rating: 1700.0, deviation: 60.0, volatility: 0.06 };
        assert_eq!(at(Some(&last), start + IDLE_PERIOD / 2).deviation, 60.0);
        // Step 6 of Glickman's paper, 52 times: the square root of 60² + 52 × (0.06 × 173.7178)².
        let after_a_year = at(Some(&last), start + IDLE_PERIOD * 52);
        assert!((after_a_year.deviation - 96.173).abs() < 0.001, "{after_a_year:?}");
        assert_eq!(after_a_year.rating, 1700.0);
    }
}
