//! What makes a game fair between unequal players. All of it belongs to a seat, whichever colour that plays.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::types::Seat;

/// The pieces that each seat gives up.
///
/// Each is `queen`, `rook`, `bishop`, `knight` or `pawn`, or a square as White sees it, such as `h1` or `f2`.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(default, deny_unknown_fields)]
pub struct Handicap {
    pub host: Vec<String>,
    pub guest: Vec<String>,
}

impl Handicap {
    pub fn is_empty(&self) -> bool {
        self.host.is_empty() && self.guest.is_empty()
    }
}

/// The help that each seat has without asking.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(default, deny_unknown_fields)]
pub struct Assists {
    pub host: SeatAssists,
    pub guest: SeatAssists,
}

impl Assists {
    pub fn of(self, seat: Seat) -> SeatAssists {
        if seat == Seat::Host { self.host } else { self.guest }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(default, deny_unknown_fields)]
pub struct SeatAssists {
    pub hints: bool,
    pub warnings: bool,
    /// Whether a request for a takeback is granted at once.
    pub takebacks: bool,
}
