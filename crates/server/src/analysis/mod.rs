//! Engine advice: analysis, hints, reviews and retries. `guard` keeps each of them from helping in a game in play.

pub mod captures;
mod error;
mod guard;
mod hints;
mod line;
mod openings;
mod retry;
mod reviews;
mod view;

use std::{
    io,
    sync::Arc,
    time::{Duration, Instant},
};

pub use error::AnalysisError;
use guard::EndingEvidence;
pub use line::Line;
use retry::Retries;
use reviews::Reviews;
use touchmove_engine::{Review, analyse};
use touchmove_protocol::{
    Analysis, Evaluation, Hints, PositionInfo, RetryRequest, RetryResult, ReviewResult, SeatAssists,
};
use touchmove_rules::{Game, Language, Move, Position};
pub use view::Reader;

use crate::{
    compute::{Pool, ShouldStop},
    games::{AnalysisGuard, Scope},
    store::Store,
};

/// The node budget of each effort level. The page asks for each in turn, to show a quick answer and then better ones.
const NODES_BY_EFFORT: [u64; 3] = [20_000, 250_000, 1_500_000];
const MAX_EFFORT: usize = NODES_BY_EFFORT.len() - 1;
/// How many of the best moves an analysis shows.
const CANDIDATES: usize = 3;
const ADJUDICATION_NODES: u64 = 300_000;
const ANALYSIS_TIMEOUT: Duration = Duration::from_secs(4);

/// The entry point for every request that needs the engine's advice.
pub struct Analyser {
    guard: Arc<AnalysisGuard>,
    /// Shared by analysis, reviews and retries.
    analysis_pool: Arc<Pool>,
    /// The bots' pool. Hints use it so that they do not wait behind reviews.
    play_pool: Arc<Pool>,
    reviews: Arc<Reviews>,
    retries: Retries,
}

impl Analyser {
    pub fn new(guard: Arc<AnalysisGuard>, store: Arc<Store>, play_pool: Arc<Pool>) -> io::Result<Analyser> {
        let analysis_pool = Arc::new(Pool::for_spare_cores()?);
        let reviews = Arc::new(Reviews::new(store, analysis_pool.clone()));
        let retries = Retries::new(guard.clone(), analysis_pool.clone());
        Ok(Analyser { guard, analysis_pool, play_pool, reviews, retries })
    }

    /// Finds the best moves at the end of the line.
    pub async fn analyse(&self, line: Line, effort: usize) -> Result<Analysis, AnalysisError> {
        guard::check_analysis(&self.guard, &line, Scope::AllGames).await?;
        let nodes = NODES_BY_EFFORT[effort.min(MAX_EFFORT)];
        let search = move |should_stop: ShouldStop| {
            let found = analyse(line.start(), &line.moves, CANDIDATES, nodes, should_stop);
            let is_final = effort >= MAX_EFFORT || found.is_empty();
            Analysis { candidates: found.iter().map(|found| view::candidate(line.end(), found)).collect(), is_final }
        };
        self.analysis_pool.run(Instant::now() + ANALYSIS_TIMEOUT, search).await.ok_or(AnalysisError::AnalysesFull)
    }

    /// For a coach who adjudicates a club's game. It names no move, and is `None` if there is none to play.
    pub async fn evaluate(&self, line: Line) -> Result<Option<Evaluation>, AnalysisError> {
        // Anybody can make a club, and start a game there from the position of their own.
        guard::check_analysis(&self.guard, &line, Scope::OutsideClubs).await?;
        let search = move |should_stop: ShouldStop| {
            let found = analyse(line.start(), &line.moves, 1, ADJUDICATION_NODES, should_stop);
            found.first().map(|found| view::candidate(line.end(), found).evaluation)
        };
        self.analysis_pool.run(Instant::now() + ANALYSIS_TIMEOUT, search).await.ok_or(AnalysisError::AnalysesFull)
    }

    /// Refuses a drill's answer that would help in a game in play. It is the last `new_plies` of the line.
    pub async fn check_drill(&self, line: &Line, new_plies: usize) -> Result<(), AnalysisError> {
        guard::check_drill(&self.guard, line, new_plies).await
    }

    /// Refuses if a game that allows no hints is at one of these positions.
    pub async fn check_positions(&self, positions: &[Position]) -> Result<(), AnalysisError> {
        guard::refuse_if_in_play(&self.guard, positions, Scope::WithoutHints).await
    }

    /// Whether a game that allows no hints is at one of these positions, even in its first moves or a named opening.
    pub async fn is_any_played_unaided(&self, positions: &[Position]) -> Result<bool, AnalysisError> {
        Ok(self.guard.are_in_play(positions, Scope::WithoutHintsAtAnyPly).await?.contains(&true))
    }

    /// Those of the positions that [`Analyser::check_positions`] would refuse.
    pub async fn in_play_among(&self, positions: &[Position]) -> Result<Vec<Position>, AnalysisError> {
        guard::guarded_among(&self.guard, positions, Scope::WithoutHints).await
    }

    /// For each game with a result, whether to tell of its errors at these plies would help in a game in play.
    pub async fn games_to_withhold(&self, games: &[(&Line, Vec<usize>)]) -> Result<Vec<bool>, AnalysisError> {
        guard::games_to_withhold(&self.guard, games).await
    }

    /// Starts or joins the review of a game that has ended, and returns it once it is final. Nothing is withheld from
    /// it, so its lines must not be passed on.
    pub async fn final_review(&self, line: &Line) -> Result<Option<Arc<Review>>, AnalysisError> {
        openings::load().await;
        let progress = self.reviews.follow(line).await?;
        Ok(progress.review.filter(|_| progress.is_final))
    }

    /// The kinds of help that the side to move has. `opening_moves` are those of the lines that it is practising.
    pub async fn hints(
        &self,
        game: Game,
        assists: SeatAssists,
        opening_moves: Vec<Move>,
    ) -> Result<Hints, AnalysisError> {
        // Warnings only count captures. A game that has no more than those is itself guarded.
        if assists.hints {
            guard::check_hints(&self.guard, &game).await?;
        }
        let mut help =
            self.play_pool.run_short(move || hints::hints(&game, &opening_moves)).await.ok_or(AnalysisError::NoHint)?;
        help.hint.take_if(|_| !assists.hints);
        help.risks.retain(|_| assists.warnings);
        Ok(help)
    }

    /// Starts or joins the review of a game that ended on this server, and returns its progress so far.
    pub async fn review(&self, line: Line, reader: Reader) -> Result<ReviewResult, AnalysisError> {
        self.guarded_review(line, EndingEvidence::Known, reader).await
    }

    /// Like [`Analyser::review`], for moves that a client sends. They may be a copy of a game in play.
    pub async fn review_imported(
        &self,
        line: Line,
        has_result: bool,
        reader: Reader,
    ) -> Result<ReviewResult, AnalysisError> {
        let ending = if line.end().legal_moves().is_empty() {
            EndingEvidence::Known
        } else if has_result {
            EndingEvidence::Claimed
        } else {
            EndingEvidence::Unfinished
        };
        self.guarded_review(line, ending, reader).await
    }

    /// Judges another try at a position in which a mistake was made.
    pub async fn retry(&self, request: RetryRequest, language: Language) -> Result<RetryResult, AnalysisError> {
        self.retries.judge(request, language).await
    }

    async fn guarded_review(
        &self,
        line: Line,
        ending: EndingEvidence,
        reader: Reader,
    ) -> Result<ReviewResult, AnalysisError> {
        let withheld = guard::moves_to_withhold(&self.guard, &line, ending).await?;
        let progress = self.reviews.follow(&line).await?;
        Ok(view::review_result(&line, &progress, &withheld, reader))
    }
}

/// Describes the end of the line. It uses no engine, so it needs no guard.
pub async fn position_info(line: &Line) -> PositionInfo {
    openings::load().await;
    view::position_info(line)
}
