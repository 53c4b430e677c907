//! The small games, and what each side plays for.

use serde::{Deserialize, Serialize};
use touchmove_rules as rules;
use utoipa::ToSchema;

use crate::types::mirror;

mirror!(SmallGame: PawnRace QueenAgainstPawns RookAgainstPawns KnightAgainstPawns CaptureFive FirstCheck);

/// What one side of a small game plays for.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Target {
    /// To bring a pawn to the far side.
    FarSide,
    /// To capture this many pieces or pawns.
    Captures { count: u32 },
    /// To give check.
    Check,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Targets {
    pub white: Target,
    pub black: Target,
}

impl From<rules::SmallGame> for Targets {
    fn from(game: rules::SmallGame) -> Targets {
        let [white, black] = rules::Color::ALL.map(|color| match game.target(color) {
            rules::Target::FarSide => Target::FarSide,
            rules::Target::Captures(count) => Target::Captures { count },
            rules::Target::Check => Target::Check,
        });
        Targets { white, black }
    }
}
