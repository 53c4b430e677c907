//! Finds why a move is bad. A reason claims only what a line of play shows on the board.
//!
//! [`find`] is the entry point. It asks `material`, `tactics`, `draws` and `positional`, and chooses among their answers.

mod draws;
mod evidence;
mod explanation;
mod line;
mod material;
mod positional;
mod priority;
mod tactics;

pub use draws::draw_by_rule;
pub use evidence::Evidence;
pub use explanation::{Advantage, Draw, Explanation, Motif, Reason};
pub use line::{Line, SHOWN_PLIES, Trade, capture_gain, material_balance, piece_points, points};
pub use priority::{find, find_allowed, missed_mate};
pub use tactics::motifs;
