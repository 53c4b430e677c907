//! Puzzles: choosing one for a player, judging their moves, and what their results change.

pub mod catalogue;
mod choice;
mod error;
pub mod file;
mod judge;
mod progress;

use std::sync::Arc;

pub use error::PuzzleError;
pub use judge::Posed;
use skillratings::glicko2::Glicko2Rating;
use tokio::sync::Semaphore;
use touchmove_engine::puzzles::THEMES;
use touchmove_protocol::{
    ChosenPuzzle, PlayerId, PuzzleAttempt, PuzzleChoice, PuzzleInfo, PuzzleRating, PuzzleRecord, PuzzleRequest,
    PuzzleResult, PuzzleStatus, ThemeRecord,
};
use touchmove_rules::Language;

use crate::{
    common::clock,
    compute::Pool,
    store::{NewResult, PuzzleRow, RatingPair, Store, StoreError},
};

/// The limit counts both queued and running attempts that need the engine.
const MAX_CONCURRENT_ATTEMPTS: usize = 256;

pub struct Puzzles {
    store: Arc<Store>,
    pool: Arc<Pool>,
    permits: Semaphore,
}

impl Puzzles {
    pub fn new(store: Arc<Store>, pool: Arc<Pool>) -> Puzzles {
        Puzzles { store, pool, permits: Semaphore::new(MAX_CONCURRENT_ATTEMPTS) }
    }

    pub async fn rating(&self, player: &PlayerId) -> Result<PuzzleRating, StoreError> {
        let rating = self.store.solver_rating(player).await?.unwrap_or(progress::NEW_SOLVER);
        Ok(progress::view(rating, rating))
    }

    pub async fn record(&self, player: &PlayerId) -> Result<PuzzleRecord, PuzzleError> {
        let (results, now) = (self.store.puzzle_results(player).await?, clock::now());
        let counts = |bits: i64| {
            let with_themes = results.iter().filter(|result| result.theme_bits & bits == bits);
            with_themes.fold((0, 0), |(tried, solved), result| (tried + 1, solved + u32::from(result.is_solved)))
        };
        let themes = THEMES.map(|theme| {
            let (tried, solved) = counts(catalogue::theme_bits(theme));
            ThemeRecord { theme: theme.into(), tried, solved }
        });
        let due = results.iter().filter(|result| result.due_at.is_some_and(|at| at <= now)).count() as u32;
        let (tried, solved) = counts(0);
        Ok(PuzzleRecord { rating: self.rating(player).await?, tried, solved, due, themes: themes.into() })
    }

    /// Asking again gives the same puzzle until the player has a new result, so that a reload is no way round a hard one.
    pub async fn choose(&self, player: &PlayerId, choice: &PuzzleChoice) -> Result<ChosenPuzzle, PuzzleError> {
        let mut chosen = ChosenPuzzle { puzzle: None, rating: self.rating(player).await? };
        if let Some(id) = choice::choose(&self.store, player, chosen.rating.value.into(), choice).await? {
            let row = catalogue::find(&self.store, &id).await?;
            let current = self.store.puzzle_ratings(&[&id]).await?.remove(&id);
            chosen.puzzle = Some(PuzzleInfo {
                rating: current.map_or(row.rating as f64, |(current, _)| current.rating).round() as u16,
                themes: row.themes.split_whitespace().map(String::from).collect(),
                start: catalogue::pose(&row).map_err(|_| PuzzleError::NoSuchPuzzle)?.start(),
                id,
            });
        }
        Ok(chosen)
    }

    /// Draws up to `count` different puzzles at random, the easiest first.
    pub async fn draw(&self, theme: Option<&str>, rating: u16, count: usize) -> Result<Vec<Posed>, PuzzleError> {
        let mut rows = Vec::new();
        for id in choice::draw(&self.store, theme, rating, count).await? {
            rows.push(catalogue::find(&self.store, &id).await?);
        }
        rows.sort_by_key(|row| row.rating);
        Ok(rows.iter().filter_map(|row| catalogue::pose(row).ok()).collect())
    }

    /// Judges a move or gives a hint. A hint counts as a miss, as a wrong move does.
    pub async fn play(
        &self,
        player: &PlayerId,
        PuzzleRequest { id, attempt, is_rated }: PuzzleRequest,
        language: Language,
    ) -> Result<PuzzleResult, PuzzleError> {
        let row = catalogue::find(&self.store, &id).await?;
        let posed = catalogue::pose(&row).map_err(|_| PuzzleError::NoSuchPuzzle)?;
        let mut result = self.judge(posed, attempt, language).await?;
        let is_solved = match result.status {
            PuzzleStatus::GoOn { .. } | PuzzleStatus::SlowerMate => return Ok(result),
            PuzzleStatus::Wrong { .. } | PuzzleStatus::Hint { .. } => false,
            PuzzleStatus::Solved { .. } => true,
        };
        let [before, after] = self.save(player, &row, is_solved, is_rated).await?;
        result.rating = Some(progress::view(before, after));
        Ok(result)
    }

    /// Judges an attempt at any puzzle, and stores nothing.
    pub async fn judge(
        &self,
        posed: Posed,
        attempt: PuzzleAttempt,
        language: Language,
    ) -> Result<PuzzleResult, PuzzleError> {
        // A move of the solution needs no engine, and so does not wait behind anybody's search.
        if posed.is_in_solution(&attempt) {
            return posed.judge(&attempt, language);
        }
        let _permit = self.permits.try_acquire().map_err(|_| PuzzleError::Full)?;
        self.pool.run_short(move || posed.judge(&attempt, language)).await.ok_or(PuzzleError::Full)?
    }

    async fn save(
        &self,
        player: &PlayerId,
        row: &PuzzleRow,
        is_solved: bool,
        is_rated: bool,
    ) -> Result<[Glicko2Rating; 2], PuzzleError> {
        let now = clock::now();
        let rate = |ratings| progress::rate(ratings, is_solved);
        let result = NewResult {
            player,
            puzzle: &row.id,
            is_solved,
            theme_bits: catalogue::theme_bits(&row.themes),
            at: now,
            initial: RatingPair { solver: progress::NEW_SOLVER, puzzle: progress::initial_rating(row) },
            rate: if is_rated { Some(&rate) } else { None },
            reschedule: &|schedule| progress::reschedule(schedule, is_solved, now),
        };
        Ok(self.store.save_puzzle_result(&result).await?)
    }
}
