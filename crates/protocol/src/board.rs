//! Positions and moves, described so that a client can show them without knowing the rules.

use serde::{Deserialize, Deserializer, Serialize, Serializer, de::IgnoredAny};
use touchmove_rules::{self as rules, AnyPosition, Position};
use utoipa::ToSchema;

use crate::{
    mate::Mate,
    types::{Color, Role, Square, Wing},
};

/// A position to draw.
#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Board {
    pub fen: String,
    pub turn: Color,
    pub check: bool,
    /// White's material less Black's, in pawns.
    pub lead: i32,
    /// Present if the position is checkmate.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional))]
    pub mate: Option<Box<Mate>>,
}

impl Board {
    pub fn new(position: impl Into<AnyPosition>) -> Board {
        let position = position.into();
        Board {
            fen: position.fen(),
            turn: position.turn().into(),
            check: position.is_check(),
            lead: position.material_lead(rules::Color::White),
            mate: position.with_kings().and_then(Mate::new).map(Box::new),
        }
    }
}

/// A move, in enough detail to draw it and to describe it in words.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Move {
    pub uci: String,
    pub san: String,
    pub role: Role,
    pub from: Square,
    pub to: Square,
    pub captured: Option<Role>,
    pub promotion: Option<Role>,
    pub castling: Option<Wing>,
    pub en_passant: bool,
}

impl Move {
    /// Describes a move that is legal in `position`.
    pub fn new(position: impl Into<AnyPosition>, legal: rules::Move) -> Move {
        let position = position.into();
        Move {
            uci: position.uci(legal),
            san: position.san(legal),
            role: legal.role().into(),
            from: legal.from().into(),
            to: legal.to().into(),
            captured: position.captured_by(legal).map(Into::into),
            promotion: legal.promotion().map(Into::into),
            castling: legal.castling().map(Into::into),
            en_passant: legal.is_en_passant(),
        }
    }
}

/// A move that was played.
#[derive(Debug, Serialize, Deserialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Ply {
    #[serde(flatten)]
    pub played: Move,
    pub color: Color,
    /// The move number on the scoresheet.
    pub number: u32,
    pub offered_draw: bool,
    pub after: Board,
}

impl Ply {
    /// Describes a move that was played in the position `before`, with no draw offer.
    pub fn new(before: impl Into<AnyPosition>, played: rules::Move) -> Ply {
        let before = before.into();
        Ply {
            played: Move::new(before, played),
            color: before.turn().into(),
            number: before.fullmove_number(),
            offered_draw: false,
            after: Board::new(before.play_unchecked(played)),
        }
    }

    /// Describes each move of a legal line from `start`.
    pub fn from_line(start: &Position, line: &[rules::Move]) -> Vec<Ply> {
        start.walk(line).map(|(before, legal)| Ply::new(before, legal)).collect()
    }
}

/// A position's legal moves in UCI, or an empty list for `None`. They are generated only when serialised.
#[derive(Debug)]
pub struct LegalMoves(pub Option<AnyPosition>);

impl Serialize for LegalMoves {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match &self.0 {
            Some(position) => serializer.collect_seq(position.legal_moves().iter().map(|&legal| position.uci(legal))),
            None => serializer.collect_seq([(); 0]),
        }
    }
}

/// Skips the list, and gives none. A client in Rust asks the rules crate for legal moves instead.
impl<'de> Deserialize<'de> for LegalMoves {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<LegalMoves, D::Error> {
        IgnoredAny::deserialize(deserializer).map(|_| LegalMoves(None))
    }
}

/// The legal castling moves in UCI, each written as the king taking its own rook.
pub fn castling_moves(position: &Position) -> Vec<String> {
    let may_castle = |wing| position.castling_rook(position.turn(), wing).is_some();
    if !may_castle(rules::Wing::Kingside) && !may_castle(rules::Wing::Queenside) {
        return Vec::new();
    }
    position.legal_moves().iter().filter_map(|m| Some(format!("{}{}", m.from(), m.castling_rook()?))).collect()
}
