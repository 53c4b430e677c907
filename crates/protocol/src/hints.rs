//! Hints and warnings for the player to move.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::{board::Move, types::Square};

/// Help with the position on the board, for the person whose turn it is.
#[derive(Debug, Serialize, Deserialize, ToSchema)]
#[schema(as = Help)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Hints {
    /// The position that this help applies to.
    pub fen: String,
    pub hint: Option<Move>,
    pub risks: Vec<RiskyMove>,
    /// Each square that is attacked or defended.
    pub control: Vec<SquareControl>,
}

/// A move that leaves a piece to be taken.
#[derive(Debug, Serialize, Deserialize, ToSchema)]
#[schema(as = Risk)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct RiskyMove {
    #[serde(rename = "move")]
    pub risky: Move,
    pub reply: Move,
}

/// How many pieces of each side attack or defend a square.
#[derive(Debug, Serialize, Deserialize, ToSchema)]
#[schema(as = Control)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct SquareControl {
    pub square: Square,
    pub white: u32,
    pub black: u32,
}
