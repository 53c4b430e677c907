//! The search: iterative deepening at the root, principal variation search below it, and quiescence at its leaves.
//!
//! [`Engine`] is the entry point. To follow one search, read `engine`, `root`, `alpha_beta` and `quiescence`, in that
//! order. The state that those share is in `searcher`.

mod alpha_beta;
mod engine;
mod history;
mod history_updates;
mod limits;
mod move_picker;
mod move_scores;
pub mod parameters;
mod pruning;
mod quiescence;
mod root;
mod root_position;
mod searcher;
mod see;
mod table_root;
mod transposition;

pub use engine::{DEFAULT_HASH_MEGABYTES, Engine, SearchResult};
pub use limits::{Clock, Limits, SearchControl};
pub use root::SearchInfo;
pub use root_position::RootPosition;
pub use see::{piece_value, see_ge};
