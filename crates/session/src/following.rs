//! The level that follows a player: how a result moves it, and how strong it is between two levels.
//!
//! A place counts in levels and not in ratings, so a stored one keeps its meaning if the levels are rated anew.

use touchmove_engine::Level;
use touchmove_protocol::FollowingPlace;

/// Low, so that a beginner wins early. A club player is past it after three games.
pub const FIRST_PLACE: FollowingPlace = FollowingPlace { level: 2.0, settled: 0, run: 0 };

/// The steps, in tenths of a level. Each turn from winning to losing, or back, takes the next smaller one.
const STEPS: [i32; 5] = [20, 10, 5, 3, 2];
/// From this result in a row the level is probably far out, as when a child has improved, and the steps grow again.
const LONG_RUN: i32 = 4;

fn tenths(place: FollowingPlace) -> i32 {
    (place.level * 10.0).round() as i32
}

fn highest_tenths() -> i32 {
    10 * (Level::all().count() as i32 - 1)
}

/// The place, in whole tenths, unless it lies outside the levels.
pub fn checked_place(place: FollowingPlace) -> Option<FollowingPlace> {
    let level = f64::from(tenths(place)) / 10.0;
    (0..=highest_tenths()).contains(&tenths(place)).then_some(FollowingPlace { level, ..place })
}

/// The place after a game in which the player scored 0, 1 or 2 half points. A draw changes nothing.
pub fn place_after(place: FollowingPlace, half_points: u32) -> FollowingPlace {
    let direction = half_points as i32 - 1;
    if direction == 0 {
        return place;
    }
    let smaller = |settled: usize| settled.saturating_add(1).min(STEPS.len() - 1);
    let (settled, run) = (place.settled.min(STEPS.len() - 1), place.run.clamp(-LONG_RUN, LONG_RUN));
    let (mut settled, mut run) = match run * direction {
        ..0 => (smaller(settled), direction),
        length if length + 1 >= LONG_RUN => (settled.saturating_sub(1), LONG_RUN * direction),
        _ => (settled, run + direction),
    };
    let wanted = tenths(place).saturating_add(direction * STEPS[settled]);
    let reached = wanted.clamp(0, highest_tenths());
    if reached != wanted {
        // Otherwise a child's first win, after many losses to the easiest level, would be met with the largest step.
        (settled, run) = (smaller(settled), 0);
    }
    FollowingPlace { level: f64::from(reached) / 10.0, settled, run }
}

/// The opponent at this place, whose rating lies between those of the levels on either side.
pub fn level_at(place: FollowingPlace) -> Level {
    let tenths = tenths(place).clamp(0, highest_tenths()).unsigned_abs();
    let [below, above] = [tenths / 10, tenths.div_ceil(10)].map(|number| Level::new(number).map_or(0, Level::rating));
    Level::with_rating(below + (above - below) * (tenths % 10) / 10)
}
