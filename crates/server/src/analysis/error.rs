//! Why the engine gives no review, analysis or hint.

use touchmove_rules::{FenError, Refusal};

use crate::{games::GameError, store::StoreError};

/// Why the engine gives no review, analysis or hint.
#[derive(Debug)]
pub enum AnalysisError {
    /// The answer would be advice for a game in play.
    InPlay,
    /// The game is a small game, which the engine cannot judge.
    OnlyInChess,
    TooManyMoves {
        max: usize,
    },
    /// Too many analyses or retries are waiting, or the search failed.
    AnalysesFull,
    /// Too many reviews are running.
    ReviewsFull,
    /// The search for a hint failed.
    NoHint,
    Fen(FenError),
    Rules(Refusal),
    Game(GameError),
    Store(StoreError),
}

impl From<FenError> for AnalysisError {
    fn from(error: FenError) -> AnalysisError {
        AnalysisError::Fen(error)
    }
}

impl From<Refusal> for AnalysisError {
    fn from(error: Refusal) -> AnalysisError {
        AnalysisError::Rules(error)
    }
}

impl From<GameError> for AnalysisError {
    fn from(error: GameError) -> AnalysisError {
        AnalysisError::Game(error)
    }
}

impl From<StoreError> for AnalysisError {
    fn from(error: StoreError) -> AnalysisError {
        AnalysisError::Store(error)
    }
}
