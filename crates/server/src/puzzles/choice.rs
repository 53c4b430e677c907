//! Chooses a player's next puzzle.

use std::{
    collections::HashSet,
    hash::{DefaultHasher, Hash, Hasher},
    sync::LazyLock,
};

use rand::{
    Rng, SeedableRng,
    distr::{Alphanumeric, SampleString},
    rngs::SmallRng,
};
use touchmove_engine::puzzles::{THEMES, built_in};
use touchmove_protocol::{PlayerId, PuzzleChoice};

use super::{catalogue::theme_bits, error::PuzzleError};
use crate::{common::clock, store::Store};

/// Puzzles are this much below the player's rating, so that they solve about two in three.
const EASE: f64 = 100.0;
/// Among puzzles within about this much of the wanted rating, chance decides.
const SPREAD: f64 = 150.0;
/// A puzzle that the player knows is given again only if no new one comes within this of the wanted rating.
const REPEAT_PENALTY: f64 = 600.0;
/// How many built-in puzzles reach the final choice, and how many imported ones from each of [`IMPORTED_OFFSETS`].
const FINALISTS: usize = 12;
const IMPORTED_OFFSETS: [f64; 5] = [-100.0, -50.0, 0.0, 50.0, 100.0];

static BUILT_IN_THEME_BITS: LazyLock<Vec<i64>> =
    LazyLock::new(|| built_in().iter().map(|puzzle| theme_bits(puzzle.themes)).collect());

/// The puzzle's id, or `None` if no puzzle fits the choice. `rating` is the player's.
pub async fn choose(
    store: &Store,
    player: &PlayerId,
    rating: f64,
    choice: &PuzzleChoice,
) -> Result<Option<String>, PuzzleError> {
    if choice.id.is_some() {
        return Ok(choice.id.clone());
    }
    let results = store.puzzle_results(player).await?;
    let skipped: HashSet<&str> = choice.skip.iter().flatten().map(String::as_str).collect();
    if choice.is_due == Some(true) {
        let due = results.iter().filter_map(|result| Some((result.due_at?, &result.puzzle)));
        let due = due.filter(|(at, id)| *at <= clock::now() && !skipped.contains(id.as_str()));
        return Ok(due.min().map(|(_, id)| id.clone()));
    }
    let mut seed = DefaultHasher::new();
    (player.as_str(), results.len(), &choice.theme, choice.rating, choice.offset, &choice.skip).hash(&mut seed);
    let wanted = Wanted {
        rating: choice.rating.map_or(rating - EASE, f64::from) + f64::from(choice.offset.unwrap_or(0)),
        theme_bits: checked_theme_bits(choice.theme.as_deref())?,
        known: results.iter().map(|result| result.puzzle.as_str()).collect(),
        skipped,
    };
    wanted.choose(store, &mut SmallRng::seed_from_u64(seed.finish())).await
}

/// The ids of up to `count` different puzzles, for nobody in particular.
pub async fn draw(store: &Store, theme: Option<&str>, rating: u16, count: usize) -> Result<Vec<String>, PuzzleError> {
    let (theme_bits, mut rng, mut ids) =
        (checked_theme_bits(theme)?, SmallRng::seed_from_u64(rand::random()), Vec::new());
    while ids.len() < count {
        let skipped = ids.iter().map(String::as_str).collect();
        let wanted = Wanted { rating: rating.into(), theme_bits, known: HashSet::new(), skipped };
        let Some(id) = wanted.choose(store, &mut rng).await? else { break };
        ids.push(id);
    }
    Ok(ids)
}

fn checked_theme_bits(theme: Option<&str>) -> Result<i64, PuzzleError> {
    match theme {
        Some(theme) if !THEMES.contains(&theme) => Err(PuzzleError::NoSuchTheme { known: &THEMES }),
        _ => Ok(theme.map_or(0, theme_bits)),
    }
}

struct Wanted<'a> {
    rating: f64,
    theme_bits: i64,
    known: HashSet<&'a str>,
    skipped: HashSet<&'a str>,
}

impl Wanted<'_> {
    /// Finds some puzzles by the ratings that they came with, and chooses among those by their present ones.
    async fn choose(&self, store: &Store, rng: &mut SmallRng) -> Result<Option<String>, PuzzleError> {
        let mut finalists = self.built_in(rng);
        for offset in IMPORTED_OFFSETS {
            let rating = (self.rating + offset) as i64;
            // A random id is where to start. In a small collection, few puzzles or none may follow it.
            for first_id in [Alphanumeric.sample_string(rng, 5), String::new()] {
                let found = store.imported_puzzles_near(rating, self.theme_bits, &first_id, FINALISTS as i64).await?;
                let is_enough = found.len() == FINALISTS;
                finalists.extend(found.into_iter().map(|(id, rating)| (id, rating as f64)));
                if is_enough {
                    break;
                }
            }
        }
        finalists.retain(|(id, _)| !self.skipped.contains(id.as_str()));
        let current = store.puzzle_ratings(&finalists.iter().map(|(id, _)| id.as_str()).collect::<Vec<_>>()).await?;
        let costs = finalists.into_iter().map(|(id, rating)| {
            (self.cost(&id, current.get(&id).map_or(rating, |(current, _)| current.rating), rng), id)
        });
        Ok(costs.min_by(|(one, _), (other, _)| one.total_cmp(other)).map(|(_, id)| id))
    }

    fn built_in(&self, rng: &mut SmallRng) -> Vec<(String, f64)> {
        let suitable = built_in()
            .iter()
            .zip(BUILT_IN_THEME_BITS.iter())
            .filter(|(puzzle, bits)| *bits & self.theme_bits == self.theme_bits && !self.skipped.contains(puzzle.id));
        let mut costs: Vec<_> =
            suitable.map(|(puzzle, _)| (self.cost(puzzle.id, puzzle.rating.into(), rng), puzzle)).collect();
        if costs.len() > FINALISTS {
            costs.select_nth_unstable_by(FINALISTS, |(one, _), (other, _)| one.total_cmp(other));
        }
        costs.iter().take(FINALISTS).map(|(_, puzzle)| (puzzle.id.into(), puzzle.rating.into())).collect()
    }

    fn cost(&self, id: &str, rating: f64, rng: &mut SmallRng) -> f64 {
        let penalty = if self.known.contains(id) { REPEAT_PENALTY } else { 0.0 };
        ((rating - self.rating).abs() - SPREAD / 2.0).max(0.0) + SPREAD * rng.random::<f64>() + penalty
    }
}
