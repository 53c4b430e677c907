//! How a game ended, and the draws that can be claimed.

use std::fmt;

use crate::{board::Color, winnable::Obstacle};

/// What ended a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize), serde(rename_all = "snake_case"))]
#[non_exhaustive]
pub enum Ending {
    /// The king is in check with no way out.
    Checkmate,
    /// The player to move has no legal move and is not in check.
    Stalemate,
    /// Neither side can mate.
    DeadPosition,
    /// The same position has occurred five times.
    FivefoldRepetition,
    /// Each side has made 75 moves with no capture or pawn move.
    SeventyFiveMoves,
    /// A player claimed that the same position has occurred three times.
    ThreefoldRepetition,
    /// A player claimed 50 moves each with no capture or pawn move.
    FiftyMoves,
    /// The players agreed to a draw.
    Agreement,
    /// A player resigned. It is a draw if the other cannot mate.
    Resignation,
    /// A player ran out of time. It is a draw if the other cannot mate.
    Timeout,
    /// A player left, and the other claimed the game. It is a draw if the other cannot mate.
    Abandonment,
    /// The game was called off, by an arbiter or before both had moved, and has no result.
    Aborted,
    /// An arbiter decided the result.
    Adjudication,
    /// In a small game, a pawn has reached the far side.
    FarSide,
    /// In a small game, the player to move has no piece left.
    AllCaptured,
    /// In a small game without kings, the player to move has no legal move, and so loses.
    Blocked,
    /// In a small game, one side has captured five pieces or pawns.
    FiveCaptures,
    /// In a small game, one side has given check.
    FirstCheck,
}

impl Ending {
    /// The name in JSON, such as `"dead_position"`.
    pub const fn as_str(self) -> &'static str {
        match self {
            Ending::Checkmate => "checkmate",
            Ending::Stalemate => "stalemate",
            Ending::DeadPosition => "dead_position",
            Ending::FivefoldRepetition => "fivefold_repetition",
            Ending::SeventyFiveMoves => "seventy_five_moves",
            Ending::ThreefoldRepetition => "threefold_repetition",
            Ending::FiftyMoves => "fifty_moves",
            Ending::Agreement => "agreement",
            Ending::Resignation => "resignation",
            Ending::Timeout => "timeout",
            Ending::Abandonment => "abandonment",
            Ending::Aborted => "aborted",
            Ending::Adjudication => "adjudication",
            Ending::FarSide => "far_side",
            Ending::AllCaptured => "all_captured",
            Ending::Blocked => "blocked",
            Ending::FiveCaptures => "five_captures",
            Ending::FirstCheck => "first_check",
        }
    }
}

/// A draw that the player to move may claim.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize), serde(rename_all = "snake_case"))]
pub enum Claim {
    /// The same position has occurred at least three times.
    ThreefoldRepetition,
    /// Each side has made at least 50 moves with no capture or pawn move.
    FiftyMoves,
}

impl Claim {
    /// The name in JSON: `"threefold_repetition"` or `"fifty_moves"`.
    pub const fn as_str(self) -> &'static str {
        self.ending().as_str()
    }

    pub(super) const fn ending(self) -> Ending {
        match self {
            Claim::ThreefoldRepetition => Ending::ThreefoldRepetition,
            Claim::FiftyMoves => Ending::FiftyMoves,
        }
    }
}

/// How a game ended and who won. It displays as an English sentence.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Outcome {
    pub(super) ending: Ending,
    pub(super) winner: Option<Color>,
    pub(super) by: Option<Color>,
    pub(super) obstacle: Option<Obstacle>,
}

impl Ending {
    pub(super) fn is_forfeit(self) -> bool {
        matches!(self, Ending::Resignation | Ending::Timeout | Ending::Abandonment)
    }
}

impl Outcome {
    pub(super) fn without_winner(ending: Ending, by: Option<Color>) -> Outcome {
        Outcome { ending, winner: None, by, obstacle: None }
    }

    /// What ended the game.
    pub fn ending(self) -> Ending {
        self.ending
    }

    /// The winner, or `None` for a draw or an aborted game.
    pub fn winner(self) -> Option<Color> {
        self.winner
    }

    /// Who resigned, ran out of time, left, claimed, accepted the draw or aborted. `None` if the position or an arbiter
    /// decided.
    pub fn by(self) -> Option<Color> {
        self.by
    }

    /// Why there can be no mate, in a dead position or where a resignation, a flag or an absence drew the game.
    pub fn obstacle(self) -> Option<Obstacle> {
        let is_for_want_of_mate =
            self.ending == Ending::DeadPosition || (self.ending.is_forfeit() && self.winner.is_none());
        // A stored ending with no obstacle was decided by material.
        is_for_want_of_mate.then(|| self.obstacle.unwrap_or(Obstacle::Material))
    }

    pub(super) fn result(self) -> &'static str {
        match self.winner {
            Some(winner) => winner.pick("1-0", "0-1"),
            None if self.ending == Ending::Aborted => "*",
            None => "1/2-1/2",
        }
    }
}

impl fmt::Display for Outcome {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let what = match self.ending {
            Ending::Checkmate => "checkmate",
            Ending::Stalemate => "stalemate, no legal move and no check",
            Ending::DeadPosition => "neither side can give checkmate",
            Ending::FivefoldRepetition => "the same position five times",
            Ending::SeventyFiveMoves => "75 moves each with no capture or pawn move",
            Ending::ThreefoldRepetition => "the same position three times",
            Ending::FiftyMoves => "50 moves each with no capture or pawn move",
            Ending::Agreement => "the players agreed",
            Ending::Resignation => "resigned",
            Ending::Timeout => "ran out of time",
            Ending::Abandonment => "left the game",
            Ending::Adjudication => "adjudication",
            Ending::FarSide => "reaching the far side",
            Ending::AllCaptured => "has no piece left",
            Ending::Blocked => "cannot move",
            Ending::FiveCaptures => "capturing five",
            Ending::FirstCheck => "giving the first check",
            Ending::Aborted => return f.write_str("The game was aborted."),
        };
        let why =
            self.obstacle().filter(|&why| why != Obstacle::Material).map_or(String::new(), |why| format!(", as {why}"));
        match (self.winner, self.by, self.ending) {
            (
                Some(winner),
                _,
                Ending::Checkmate | Ending::Adjudication | Ending::FarSide | Ending::FiveCaptures | Ending::FirstCheck,
            ) => write!(f, "{winner} wins by {what}."),
            (Some(winner), ..) => write!(f, "{winner} wins: {} {what}.", !winner),
            (None, Some(loser), Ending::Resignation | Ending::Timeout | Ending::Abandonment) => {
                write!(f, "Draw: {loser} {what}, but {} cannot give checkmate{why}.", !loser)
            }
            _ => write!(f, "Draw: {what}{why}."),
        }
    }
}
