//! The position that a move is read and explained in, whether or not it has kings.

use super::reason::PlacedPiece;
use crate::{
    board::{Bitboard, Color, Piece, Role, Square},
    position::{KinglessPosition, Move, MoveList, Placement, Position},
};

/// Pieces move alike on both kinds of board, so one reader and one explainer serve both.
#[derive(Clone, Copy)]
pub(crate) enum Subject<'a> {
    WithKings(&'a Position),
    Kingless(&'a KinglessPosition),
}

impl<'a> From<&'a Position> for Subject<'a> {
    fn from(position: &'a Position) -> Subject<'a> {
        Subject::WithKings(position)
    }
}

/// Calls the method of this name on either kind of position.
macro_rules! delegate {
    ($(fn $name:ident($($argument:ident: $type:ty)?) -> $result:ty;)*) => {$(
        #[inline]
        pub fn $name(self $(, $argument: $type)?) -> $result {
            match self {
                Subject::WithKings(position) => position.$name($($argument)?),
                Subject::Kingless(position) => position.$name($($argument)?),
            }
        }
    )*};
}

impl<'a> Subject<'a> {
    delegate! {
        fn placement() -> &'a Placement;
        fn turn() -> Color;
        fn fullmove_number() -> u32;
        fn skipped_square() -> Option<Square>;
        fn legal_moves() -> MoveList;
        fn captured_by(legal: Move) -> Option<Role>;
        fn read_uci(uci: &str) -> Option<Move>;
        fn uci(legal: Move) -> String;
        fn san(legal: Move) -> String;
        fn fen() -> String;
    }

    #[inline]
    pub fn with_kings(self) -> Option<&'a Position> {
        if let Subject::WithKings(position) = self { Some(position) } else { None }
    }

    pub fn piece_at(self, square: Square) -> Option<Piece> {
        self.placement().piece_at(square)
    }

    pub fn color(self, color: Color) -> Bitboard {
        self.placement().color(color)
    }

    pub fn role(self, role: Role) -> Bitboard {
        self.placement().role(role)
    }

    pub fn pieces_of(self, color: Color, role: Role) -> Bitboard {
        self.color(color) & self.role(role)
    }

    pub fn occupied(self) -> Bitboard {
        self.color(Color::White) | self.color(Color::Black)
    }

    /// The piece on a square that is known to hold one.
    pub(super) fn placed(self, square: Square) -> PlacedPiece {
        let piece = self.piece_at(square).expect("the square was taken from the position's own bitboards");
        PlacedPiece { role: piece.role, square }
    }

    pub(super) fn nearest(self, to: Square, pieces: Bitboard) -> Option<PlacedPiece> {
        pieces.into_iter().min_by_key(|square| square.distance(to)).map(|square| self.placed(square))
    }
}
