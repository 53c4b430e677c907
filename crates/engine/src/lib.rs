//! Touchmove's chess engine: an alpha-beta search over a small neural network, the [`Level`]s that play like people,
//! the [`Reviewer`] of games, and [`puzzles`].
//!
//! This crate is internal to Touchmove, and any release may change its interface. Other programs use the engine through
//! `touchmove uci`.
//!
//! ```
//! let mut output = Vec::new();
//! touchmove_engine::serve_uci("position fen 6k1/5ppp/8/8/8/8/8/R3K3 w\ngo depth 3\n".as_bytes(), &mut output)?;
//! assert!(String::from_utf8_lossy(&output).contains("bestmove a1a8"));
//! # Ok::<(), std::io::Error>(())
//! ```

mod bench;
mod endings;
mod levels;
mod network;
mod people;
mod platform;
pub mod puzzles;
mod random;
mod review;
mod search;
mod small_games;
mod types;
mod uci;

pub use bench::bench;
pub use endings::{SyzygyError, SyzygyFiles, drills, syzygy_fault, table_winner, use_syzygy};
pub use levels::{
    Choice, FIRST_LEVEL_TO_RESIGN, KnownOpening, Level, offers_draw, resigns, time_for_move, welcomes_draw,
};
pub use review::{
    COMPARED_RATINGS, Candidate, Comparison, Judgement, Opening, Reason, Review, ReviewedMove, Reviewer, SHOWN_PLIES,
    Slip, analyse, ratings_to_compare,
};
pub use types::value::Score;
pub use uci::serve_uci;

/// What the examples share with the engine, so that they train and measure it by its own definitions.
pub mod training {
    pub use crate::{
        endings::{coding, layout, rook_layout},
        network::shape,
        people::{features, file, matrix, move_probabilities, network, tape},
        review::{accuracy, forecast, winning_chance},
        search::{Engine, Limits, RootPosition, see_ge},
        types::value::CENTIPAWNS_PER_LOGIT,
    };
    #[cfg(feature = "tuning")]
    pub use crate::{search::parameters::PARAMETERS, types::value::VALUE_PER_LOGIT};
}
