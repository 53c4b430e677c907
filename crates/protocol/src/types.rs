//! The protocol's basic types: colours, pieces, squares, seats and statuses.

use std::ops::{Index, IndexMut, Not};

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};
use touchmove_rules as rules;
use utoipa::{
    PartialSchema, ToSchema,
    openapi::{ObjectBuilder, RefOr, Schema, Type},
};

/// Declares the wire form of an enum of the rules crate, which knows nothing of schemas.
macro_rules! mirror {
    ($name:ident: $($variant:ident)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
        #[cfg_attr(test, derive(ts_rs::TS))]
        #[serde(rename_all = "snake_case")]
        pub enum $name {
            $($variant),*
        }

        impl From<rules::$name> for $name {
            fn from(value: rules::$name) -> $name {
                match value {
                    $(rules::$name::$variant => $name::$variant),*
                }
            }
        }

        impl From<$name> for rules::$name {
            fn from(value: $name) -> rules::$name {
                match value {
                    $($name::$variant => rules::$name::$variant),*
                }
            }
        }
    };
}

pub(crate) use mirror;

mirror!(Color: White Black);
mirror!(Role: Pawn Knight Bishop Rook Queen King);
mirror!(Wing: Kingside Queenside);

/// A draw that can be claimed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum Claim {
    ThreefoldRepetition,
    FiftyMoves,
    /// A claim that this version does not know. It is only read, and never sent.
    #[serde(other, skip_serializing)]
    #[cfg_attr(test, ts(skip))]
    Unknown,
}

impl From<rules::Claim> for Claim {
    fn from(claim: rules::Claim) -> Claim {
        match claim {
            rules::Claim::ThreefoldRepetition => Claim::ThreefoldRepetition,
            rules::Claim::FiftyMoves => Claim::FiftyMoves,
        }
    }
}

/// Why a side cannot mate.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum Obstacle {
    Material,
    Blockade,
    #[serde(other)]
    NoLine,
}

impl From<rules::Obstacle> for Obstacle {
    fn from(obstacle: rules::Obstacle) -> Obstacle {
        match obstacle {
            rules::Obstacle::Material => Obstacle::Material,
            rules::Obstacle::Blockade => Obstacle::Blockade,
            _ => Obstacle::NoLine,
        }
    }
}

/// A square's name, such as `e4`.
#[derive(Clone, Copy, Debug, PartialEq, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[schema(value_type = String, pattern = "^[a-h][1-8]$")]
pub struct Square(
    #[cfg_attr(test, ts(type = "`${'a' | 'b' | 'c' | 'd' | 'e' | 'f' | 'g' | 'h'}${1 | 2 | 3 | 4 | 5 | 6 | 7 | 8}`"))]
    rules::Square,
);

impl From<rules::Square> for Square {
    fn from(square: rules::Square) -> Square {
        Square(square)
    }
}

impl Serialize for Square {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(&self.0)
    }
}

impl<'de> Deserialize<'de> for Square {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Square, D::Error> {
        let square = rules::Square::from_name(&String::deserialize(deserializer)?);
        square.map(Square).ok_or_else(|| de::Error::custom("a square is a letter and a digit, such as e4"))
    }
}

/// A game's status: `waiting` for a guest, `picking` a hand, `ongoing`, or how it ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(
    test,
    derive(ts_rs::TS),
    ts(type = "'waiting' | 'picking' | 'ongoing' | 'checkmate' | 'stalemate' | 'dead_position' \
        | 'fivefold_repetition' | 'seventy_five_moves' | 'threefold_repetition' | 'fifty_moves' | 'agreement' \
        | 'resignation' | 'timeout' | 'aborted' | 'adjudication' \
        | 'far_side' | 'all_captured' | 'blocked' | 'five_captures' | 'first_check'")
)]
pub enum Status {
    // Renamed one by one, because ts-rs does not allow `rename_all` beside `type`.
    #[serde(rename = "waiting")]
    Waiting,
    #[serde(rename = "picking")]
    Picking,
    #[serde(rename = "ongoing")]
    Ongoing,
    /// Sent as the ending's own name, such as `checkmate`.
    #[serde(untagged)]
    Ended(rules::Ending),
    /// An ending that this version does not know. It is only read, and never sent.
    #[serde(untagged, skip_serializing, deserialize_with = "skip_value")]
    Unknown,
}

fn skip_value<'de, D: Deserializer<'de>>(deserializer: D) -> Result<(), D::Error> {
    de::IgnoredAny::deserialize(deserializer).map(|_| ())
}

impl From<rules::Outcome> for Status {
    fn from(outcome: rules::Outcome) -> Status {
        match outcome.ending() {
            // Abandonment is sent as a timeout. `Terms::abandoned` tells the two apart.
            rules::Ending::Abandonment => Status::Ended(rules::Ending::Timeout),
            ending => Status::Ended(ending),
        }
    }
}

// Not derived, because `rules::Ending` has no schema.
impl PartialSchema for Status {
    fn schema() -> RefOr<Schema> {
        let description = "A game's status: `waiting` for a guest, `picking` a hand, `ongoing`, or how it ended.";
        ObjectBuilder::new().schema_type(Type::String).description(Some(description)).into()
    }
}

impl ToSchema for Status {}

/// Why a coach has stopped a game. Its clocks stand still, and its players cannot act.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum Hold {
    /// Until another meeting. Resuming the class leaves it as it is.
    Adjourned,
    #[serde(other)]
    Paused,
}

/// One of the two players. A seat stays the same through a series, while its colour changes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum Seat {
    Host,
    Guest,
}

impl Seat {
    pub const BOTH: [Seat; 2] = [Seat::Host, Seat::Guest];
}

impl Not for Seat {
    type Output = Seat;

    fn not(self) -> Seat {
        if self == Seat::Host { Seat::Guest } else { Seat::Host }
    }
}

/// A value for each seat.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct BySeat<T> {
    pub host: T,
    pub guest: T,
}

impl<T> BySeat<T> {
    pub fn from_fn(mut value: impl FnMut(Seat) -> T) -> BySeat<T> {
        BySeat { host: value(Seat::Host), guest: value(Seat::Guest) }
    }
}

impl<T> Index<Seat> for BySeat<T> {
    type Output = T;

    fn index(&self, seat: Seat) -> &T {
        if seat == Seat::Host { &self.host } else { &self.guest }
    }
}

impl<T> IndexMut<Seat> for BySeat<T> {
    fn index_mut(&mut self, seat: Seat) -> &mut T {
        if seat == Seat::Host { &mut self.host } else { &mut self.guest }
    }
}

/// One of the host's hands, as the guest sees them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum Hand {
    Left,
    Right,
}

impl Hand {
    /// The hand's name, as it is sent and as it is hashed into the commitment.
    pub fn as_str(self) -> &'static str {
        match self {
            Hand::Left => "left",
            Hand::Right => "right",
        }
    }
}

/// One side's time, in seconds.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(deny_unknown_fields)]
pub struct TimeControl {
    pub initial: f64,
    #[serde(default)]
    pub increment: f64,
}

/// The language of a typed move's piece letters, by its code.
#[derive(Clone, Copy, Debug)]
pub struct PieceLetters(rules::Language);

impl Serialize for PieceLetters {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.0.code())
    }
}

impl<'de> Deserialize<'de> for PieceLetters {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<PieceLetters, D::Error> {
        String::deserialize(deserializer)?.parse().map(PieceLetters).map_err(de::Error::custom)
    }
}

impl PieceLetters {
    /// Reads a typed move. English letters are read too, but only where they mean nothing else: `Rf1` is a king's move
    /// in French.
    pub fn read_move(self, position: impl Into<rules::AnyPosition>, text: &str) -> Result<rules::Move, rules::Refusal> {
        let position = position.into();
        match position.read_move_in(text, self.0) {
            Err(refusal) if refusal.code() == rules::Code::Unreadable => position.read_move(text),
            read => read,
        }
    }
}
