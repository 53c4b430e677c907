//! The computer opponents, from a beginner to full strength.

mod beginner;
mod clock;
mod draws;
mod known_openings;
mod specs;
mod style;

pub use clock::time_for_move;
pub use draws::{FIRST_LEVEL_TO_RESIGN, offers_draw, resigns, welcomes_draw};
pub use known_openings::KnownOpening;
use specs::{LEVELS, LevelSpec};
pub use specs::{RATINGS, style_for_rating};
use touchmove_rules::{Game, Move};

use crate::{
    people::move_probabilities,
    random,
    search::{Limits, RootPosition},
    types::value::Value,
};

/// A computer opponent.
///
/// ```
/// use touchmove_engine::Level;
/// use touchmove_rules::Game;
///
/// let mut game = Game::default();
/// for text in ["f3", "e5", "g4"] {
///     game.play(text)?;
/// }
/// let choice = Level::new(9).unwrap().choose(&game, 1, || false).unwrap();
/// assert_eq!(game.position().san(choice.chosen), "Qh4#");
/// # Ok::<(), touchmove_rules::Refusal>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Level {
    rating: u32,
}

/// A level's move.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Choice {
    /// The move to play.
    pub chosen: Move,
    /// The fraction of [`time_for_move`] that a person would take over this move. It is small for an obvious move.
    pub hesitation: f32,
}

impl Level {
    /// The level with this number, counting from 0 for the easiest.
    pub fn new(number: u32) -> Option<Level> {
        Level::all().nth(number as usize)
    }

    /// An opponent of any rating, from the easiest level's to the hardest's. It goes by the nearest level's name.
    pub fn with_rating(rating: u32) -> Level {
        Level { rating: rating.clamp(*RATINGS.start(), *RATINGS.end()) }
    }

    /// Every level, the easiest first.
    pub fn all() -> impl Iterator<Item = Level> {
        LEVELS.iter().map(|spec| Level { rating: spec.style.rating })
    }

    /// The level's number, from 0.
    pub fn number(self) -> u32 {
        let nearest = (0..).zip(&LEVELS).min_by_key(|(_, spec)| spec.style.rating.abs_diff(self.rating));
        nearest.map_or(0, |(number, _)| number)
    }

    /// The level's name, in English.
    pub fn name(self) -> &'static str {
        self.spec().name
    }

    /// One line about how the level plays, in English.
    pub fn description(self) -> &'static str {
        self.spec().description
    }

    /// The level's estimated rating, on lichess's scale.
    pub fn rating(self) -> u32 {
        self.rating
    }

    /// Chooses a move, unless there is no legal one.
    ///
    /// The same game and seed give the same move on any machine. `is_out_of_time` is polled thousands of times a
    /// second. Once it returns true, the best move so far is chosen.
    pub fn choose(self, game: &Game, seed: u64, is_out_of_time: impl Fn() -> bool + Sync) -> Option<Choice> {
        let root = RootPosition::from_game(game);
        let result = style_for_rating(self.rating).search(&root, Limits::default(), seed, &is_out_of_time, |_| {});
        let chosen = *result.line.first()?;
        Some(Choice { chosen, hesitation: hesitation(&root, self.rating, result.value, seed) })
    }

    fn spec(self) -> &'static LevelSpec {
        &LEVELS[self.number() as usize]
    }
}

/// People think longest where they disagree most about the move, which its entropy measures, and where it matters: not in
/// the opening, which they play from memory, nor in a game that is decided.
fn hesitation(root: &RootPosition, rating: u32, value: Value, seed: u64) -> f32 {
    const HARDEST_ENTROPY: f32 = 2.6;
    const OPENING_MOVES: f32 = 10.0;
    const DECISIVE_VALUE: f32 = 1500.0;
    let position = root.position();
    let probabilities = move_probabilities(root, rating);
    let entropy: f32 = probabilities.iter().map(|(_, probability)| -probability * probability.max(1e-9).ln()).sum();
    // A game from a set position has a low move number too.
    let is_full_board = position.pieces().count() >= 26;
    let novelty = if is_full_board { (position.fullmove_number() as f32 / OPENING_MOVES).min(1.0) } else { 1.0 };
    let suspense = 1.0 / (1.0 + (value as f32 / DECISIVE_VALUE).powi(2));
    let difficulty = (entropy / HARDEST_ENTROPY).min(1.0) * novelty * suspense;
    0.1 + 0.9 * difficulty * (0.7 + 0.3 * random::fraction(!seed, 0))
}
