//! Review, retry and analysis, in a pool of their own. Neither they nor hints give advice for a game in play.

pub mod captures;
mod error;
mod guard;
mod hints;
mod line;
mod retry;
mod reviews;
mod view;

use std::{
    io,
    sync::Arc,
    time::{Duration, Instant},
};

pub use error::AnalysisError;
use guard::{EndingEvidence, GUARDED_POSITIONS};
pub use line::Line;
use reviews::Reviews;
use tokio::{
    sync::{OnceCell, Semaphore},
    task::spawn_blocking,
};
use touchmove_engine::{Opening, analyse};
use touchmove_protocol::{Analysis, Hints, PositionInfo, ReviewResult};
use touchmove_rules::{Game, Language, Position};

use crate::{
    compute::{Pool, ShouldStop},
    games::{AnalysisGuard, Scope},
    store::Store,
};

/// The nodes of each effort. The page asks for one after another, so it has an answer at once and a good one soon.
const NODES_BY_EFFORT: [u64; 3] = [20_000, 250_000, 1_500_000];
const CANDIDATES: usize = 3;
const ANALYSIS_TIMEOUT: Duration = Duration::from_secs(4);

pub struct Analyser {
    in_play: Arc<AnalysisGuard>,
    store: Arc<Store>,
    pool: Pool,
    /// The pool that the bots use. A hint must not wait behind reviews.
    play_pool: Arc<Pool>,
    reviews: Reviews,
    retries: Semaphore,
    openings: OnceCell<()>,
}

impl Analyser {
    pub fn new(in_play: Arc<AnalysisGuard>, store: Arc<Store>, play_pool: Arc<Pool>) -> io::Result<Arc<Analyser>> {
        Ok(Arc::new(Analyser {
            in_play,
            store,
            pool: Pool::for_spare_cores()?,
            play_pool,
            reviews: Reviews::default(),
            retries: Semaphore::new(retry::MAX_CONCURRENT_RETRIES),
            openings: OnceCell::new(),
        }))
    }

    pub async fn position_info(&self, line: Line) -> PositionInfo {
        self.load_openings().await;
        view::position_info(&line)
    }

    pub async fn analyse(&self, line: Line, effort: usize) -> Result<Analysis, AnalysisError> {
        self.load_openings().await;
        let latest = &line.positions[line.positions.len().saturating_sub(GUARDED_POSITIONS)..];
        self.refuse_if_in_play(latest, Scope::AllGames).await?;
        let nodes = NODES_BY_EFFORT[effort.min(NODES_BY_EFFORT.len() - 1)];
        let search = move |should_stop: ShouldStop| {
            let found = analyse(line.start(), &line.moves, CANDIDATES, nodes, should_stop);
            let is_final = effort >= NODES_BY_EFFORT.len() - 1 || found.is_empty();
            Analysis { candidates: found.iter().map(|found| view::candidate(line.end(), found)).collect(), is_final }
        };
        self.pool.run(Instant::now() + ANALYSIS_TIMEOUT, search).await.ok_or(AnalysisError::AnalysesFull)
    }

    /// For the side to move in a game that allows help, unless its position is that of a game that does not.
    pub async fn hints(&self, game: Game) -> Result<Hints, AnalysisError> {
        self.load_openings().await;
        self.refuse_hints_if_in_play(&game).await?;
        self.play_pool.run_short(move || hints::hints(&game)).await.ok_or(AnalysisError::NoHint)
    }

    /// Starts the review of a game that this server has seen end, if need be, and waits a moment for news of it.
    pub async fn review(self: &Arc<Self>, line: Line, language: Language) -> Result<ReviewResult, AnalysisError> {
        self.guarded_review(line, EndingEvidence::Known, language).await
    }

    /// The same for any moves, which may have been copied from a game in play.
    pub async fn review_imported(
        self: &Arc<Self>,
        line: Line,
        has_result: bool,
        language: Language,
    ) -> Result<ReviewResult, AnalysisError> {
        let ending = match line.end().legal_moves().len() {
            0 => EndingEvidence::Known,
            _ if has_result => EndingEvidence::Claimed,
            _ => EndingEvidence::Unfinished,
        };
        self.guarded_review(line, ending, language).await
    }

    async fn guarded_review(
        self: &Arc<Self>,
        line: Line,
        ending: EndingEvidence,
        language: Language,
    ) -> Result<ReviewResult, AnalysisError> {
        self.load_openings().await;
        let withheld = self.moves_to_withhold(&line, ending).await?;
        Ok(view::review_result(&line, &self.follow_review(&line).await?, &withheld, language))
    }

    /// The first look-up builds the catalogue's index, which is too slow for a thread that serves sockets.
    async fn load_openings(&self) {
        self.openings.get_or_init(async || drop(spawn_blocking(|| Opening::of(&Position::default())).await)).await;
    }
}
