//! Matches at each step of the ladder. Their output is what `matches.txt` holds.

use touchmove_protocol::Handicap;
use touchmove_rules::Color;
use touchmove_session::Tuning;

use crate::game::{Pair, points};

/// All that a side has but its king, in pawns.
const ALL_MATERIAL: usize = 39;
/// Once the giver scores no more than this at two steps running, larger odds are not worth the time.
const HOPELESS_SCORE: f64 = 0.05;

/// Prints a line for each step: the pair, the odds in pawns, and the stronger level's losses, draws and wins.
pub fn print(pair: Pair, games: usize, seed: u64) {
    let play_match = |place: Tuning| {
        let (handicap, mut counts) = (place.handicap(), [0_u32; 3]);
        let (odds, levels) = (points(&handicap), (pair.stronger.number(), pair.weaker.number()));
        let mut random = pair.random(seed, odds.into());
        for color in Color::ALL.into_iter().cycle().take(games) {
            counts[pair.play(&handicap, color, &mut random) as usize] += 1;
        }
        println!("{}:{} {odds} {} {} {}", levels.0, levels.1, counts[0], counts[1], counts[2]);
        f64::from(counts[1] + 2 * counts[2]) / (2 * games) as f64
    };
    let even_score = play_match(Tuning::default());
    climb(even_score, play_match);
    // Between equals, the other half of the ladder is the mirror image.
    if pair.stronger != pair.weaker {
        climb(1.0 - even_score, |place| 1.0 - play_match(place.mirrored()));
    }
}

/// Goes up the ladder from its first odds, until the giver has no hope.
fn climb(mut previous: f64, givers_score: impl Fn(Tuning) -> f64) {
    let nearest = |pawns| Tuning::starting_at(&Handicap { host: vec!["pawn".into(); pawns], guest: Vec::new() });
    let mut places: Vec<_> = (1..=ALL_MATERIAL).map(nearest).collect();
    places.dedup();
    for place in places {
        let score = givers_score(place);
        if score.max(previous) <= HOPELESS_SCORE {
            return;
        }
        previous = score;
    }
}
