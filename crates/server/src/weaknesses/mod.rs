//! A player's weaknesses: the errors that reviews find in their latest games, by theme, phase, opening and clock.
//!
//! No report is stored. Each request counts the games whose reviews exist, and queues the others.

mod findings;
mod game;
mod moments;
mod queue;
mod rows;
#[cfg(test)]
mod tests;
mod topics;
mod verdict;

use std::{cmp::Reverse, collections::BTreeMap, collections::HashMap, panic, sync::Arc};

use findings::{Findings, KnownFindings};
use game::{PlayedGame, ReviewedGame};
use queue::ReviewQueue;
use tokio::{sync::Semaphore, task::spawn_blocking};
use touchmove_protocol::{PlayerId, Weakness, Weaknesses};
use touchmove_rules::Language;

use crate::{
    analysis::{Analyser, AnalysisError},
    common::TimeoutScale,
    library::ReadGame,
    store::{Store, StoreError},
};

/// How many of the latest games are looked at.
pub const MAX_GAMES: usize = 100;
const MAX_NAMES: usize = 5;

pub struct WeaknessFinder {
    store: Arc<Store>,
    queue: ReviewQueue,
    known: Arc<KnownFindings>,
    /// Requests count one at a time, so that a crowd of them takes only one core.
    turn: Arc<Semaphore>,
}

/// The latest games, by what can be said of each.
struct Sorted {
    reviewed: Vec<ReviewedGame>,
    waiting: Vec<PlayedGame>,
    withheld: usize,
}

impl WeaknessFinder {
    pub fn new(store: Arc<Store>, timeout_scale: TimeoutScale) -> WeaknessFinder {
        let queue = ReviewQueue::new(store.clone(), timeout_scale);
        WeaknessFinder { store, queue, known: Arc::default(), turn: Arc::new(Semaphore::new(1)) }
    }

    /// Reviews the games that wait. It never returns.
    pub async fn run(&self) {
        self.queue.run().await;
    }

    /// The rows so far. The games that have no review yet are queued for `reader`.
    pub async fn report(
        &self,
        reader: &PlayerId,
        games: Vec<ReadGame>,
        analyser: &Analyser,
    ) -> Result<Weaknesses, AnalysisError> {
        let total = games.len();
        let Sorted { reviewed, waiting, withheld } = self.sort(games, analyser).await?;
        let wanted: Vec<_> = waiting.iter().map(|game| (game.key.as_str(), &game.line)).collect();
        self.queue.request(reader, &wanted).await?;
        let report = move || Weaknesses {
            reviewed: reviewed.len() as u32,
            waiting: waiting.len() as u32,
            skipped: (total - reviewed.len() - waiting.len() - withheld) as u32,
            withheld: withheld as u32,
            names: names(reviewed.iter().map(|game| &game.played).chain(&waiting)),
            rows: rows::rows(&reviewed),
        };
        Ok(self.in_turn(report).await)
    }

    /// The row with this id, and its positions.
    pub async fn row(
        &self,
        games: Vec<ReadGame>,
        id: String,
        language: Language,
        analyser: &Analyser,
    ) -> Result<Weakness, AnalysisError> {
        let Sorted { reviewed, .. } = self.sort(games, analyser).await?;
        let weakness = move || Weakness {
            row: rows::rows(&reviewed).into_iter().find(|row| row.id == id),
            games: reviewed.iter().filter_map(|game| moments::game_in_row(game, &id, language)).collect(),
        };
        Ok(self.in_turn(weakness).await)
    }

    async fn sort(&self, games: Vec<ReadGame>, analyser: &Analyser) -> Result<Sorted, AnalysisError> {
        let to_played = |game: ReadGame| PlayedGame::new(game.collection, game.number, game.tree, game.color?);
        let played = self.in_turn(move || games.into_iter().filter_map(to_played).collect()).await;
        let (reviewed, waiting) = self.find_reviews(played).await?;
        let told: Vec<_> = reviewed.iter().map(|game| (&game.played.line, moments::told_plies(game))).collect();
        let is_withheld = analyser.games_to_withhold(&told).await?;
        let withheld = is_withheld.iter().filter(|&&is_withheld| is_withheld).count();
        let shown = reviewed.into_iter().zip(is_withheld).filter(|(_, is_withheld)| !is_withheld);
        Ok(Sorted { reviewed: shown.map(|(game, _)| game).collect(), waiting, withheld })
    }

    /// Divides the games into those that have a stored review and those that have none.
    async fn find_reviews(&self, games: Vec<PlayedGame>) -> Result<(Vec<ReviewedGame>, Vec<PlayedGame>), StoreError> {
        let keys = games.iter().map(|game| game.key.as_str());
        let unknown: Vec<&str> = keys.filter(|key| self.known.get(key).is_none()).collect();
        let stored: HashMap<String, String> = self.store.read_reviews(&unknown).await?.into_iter().collect();
        let known = self.known.clone();
        let divide = move || {
            let (mut reviewed, mut waiting) = (Vec::new(), Vec::new());
            for played in games {
                let findings = known.get(&played.key).or_else(|| {
                    let findings = Arc::new(Findings::from_notes(&played.line, stored.get(&played.key)?)?);
                    known.insert(played.key.clone(), findings.clone());
                    Some(findings)
                });
                match findings {
                    Some(findings) => reviewed.push(ReviewedGame { played, findings }),
                    None => waiting.push(played),
                }
            }
            (reviewed, waiting)
        };
        Ok(self.in_turn(divide).await)
    }

    /// Runs work that is too long for the sockets' threads, and too short to wait behind an analysis.
    async fn in_turn<T: Send + 'static>(&self, work: impl FnOnce() -> T + Send + 'static) -> T {
        let turn = self.turn.clone().acquire_owned().await;
        let done = spawn_blocking(move || (work(), drop(turn)).0).await;
        done.unwrap_or_else(|error| panic::resume_unwind(error.into_panic()))
    }
}

/// The commonest first.
fn names<'a>(games: impl Iterator<Item = &'a PlayedGame>) -> Vec<String> {
    let mut counts: BTreeMap<&str, usize> = BTreeMap::new();
    for name in games.filter_map(|game| game.name(game.color)) {
        *counts.entry(name).or_default() += 1;
    }
    let mut names = Vec::from_iter(counts);
    names.sort_by_key(|&(_, count)| Reverse(count));
    names.into_iter().take(MAX_NAMES).map(|(name, _)| name.into()).collect()
}
