//! Finds the lines in which somebody scores worst, weighing each by its number of games.

use std::collections::HashSet;

use touchmove_protocol::Tally;
use touchmove_rules::Move;

use super::openings::{Openings, Visit};

pub const MIN_RESULTS: u32 = 5;
const MAX_LINES: usize = 5;
/// How far a line's score must be below the person's own, as a share of the points and in standard errors.
const MIN_SHORTFALL: f64 = 0.1;
const MIN_STANDARD_ERRORS: f64 = 1.0;

pub struct Worst {
    pub moves: Vec<Move>,
    pub is_beyond_chance: bool,
}

struct Candidate<'a> {
    key: u64,
    visits: &'a [Visit],
    standard_errors: f64,
}

fn results(tally: Tally) -> u32 {
    tally.wins + tally.draws + tally.losses
}

/// The mean result, if a draw counts this much.
fn mean(tally: Tally, draw: f64) -> f64 {
    (f64::from(tally.wins) + draw * f64::from(tally.draws)) / f64::from(results(tally))
}

/// The surest first. Most of each line's games are in no line before it.
pub fn lines(openings: &Openings<'_>) -> Vec<Worst> {
    let overall = openings.tally(openings.start());
    let score = mean(overall, 0.5);
    let deviation = (mean(overall, 0.25) - score * score).sqrt();

    let mut compared = 0.0;
    let mut candidates = Vec::new();
    for (key, visits) in openings.all() {
        let tally = openings.tally(visits);
        if results(tally) < MIN_RESULTS {
            continue;
        }
        compared += 1.0;
        let shortfall = score - mean(tally, 0.5);
        let standard_errors = shortfall * f64::from(results(tally)).sqrt() / deviation;
        if shortfall >= MIN_SHORTFALL && standard_errors >= MIN_STANDARD_ERRORS {
            candidates.push(Candidate { key, visits, standard_errors });
        }
    }
    // The positions of one line have the same games, and the first of them says most.
    let place = |it: &Candidate<'_>| (it.visits[0].ply, it.key);
    candidates.sort_by(|a, b| b.standard_errors.total_cmp(&a.standard_errors).then(place(a).cmp(&place(b))));
    // The more lines are compared, the worse the worst is by chance alone. A normal variable passes this bound with a
    // probability of about 0.025 / `compared`.
    let beyond_chance = (2.0 * f64::ln(5.0 * compared)).sqrt();

    let (mut lines, mut covered) = (Vec::new(), HashSet::new());
    for Candidate { visits, standard_errors, .. } in candidates {
        let repeated = visits.iter().filter(|visit| covered.contains(&visit.game)).count();
        if lines.len() < MAX_LINES && 2 * repeated < visits.len() {
            covered.extend(visits.iter().map(|visit| visit.game));
            lines.push(Worst {
                moves: openings.usual_order(visits),
                is_beyond_chance: standard_errors >= beyond_chance,
            });
        }
    }
    lines
}
