//! A move, and a list of moves.

use std::ops::Deref;

use arrayvec::ArrayVec;

use super::{Castling, Wing};
use crate::board::{Role, Square};

/// A legal move of the position that it came from.
///
/// Get one from [`Position::legal_moves`](crate::Position::legal_moves) or
/// [`Position::read_move`](crate::Position::read_move).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
// Aligned, so that a move is copied as one word.
#[repr(align(4))]
pub struct Move {
    pub(crate) role: Role,
    pub(crate) from: Square,
    /// For castling, the rook's square: the only form that is never ambiguous in Chess960.
    pub(crate) to: Square,
    pub(crate) kind: MoveKind,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum MoveKind {
    Plain,
    DoubleStep,
    EnPassant,
    Castle,
    Promotion(Role),
}

impl Move {
    /// The kind of piece that moves. Castling is a move of the king.
    #[inline]
    pub fn role(self) -> Role {
        self.role
    }

    /// The square that the piece leaves.
    #[inline]
    pub fn from(self) -> Square {
        self.from
    }

    /// The square that the piece lands on. In castling, that is the king's: on the g-file or the c-file.
    #[inline]
    pub fn to(self) -> Square {
        self.as_castling().map_or(self.to, Castling::king_target)
    }

    /// What the pawn becomes, if this is a promotion.
    #[inline]
    pub fn promotion(self) -> Option<Role> {
        match self.kind {
            MoveKind::Promotion(role) => Some(role),
            _ => None,
        }
    }

    /// The wing, if this is castling.
    #[inline]
    pub fn castling(self) -> Option<Wing> {
        self.as_castling().map(Castling::wing)
    }

    /// The square that the rook leaves, if this is castling.
    #[inline]
    pub fn castling_rook(self) -> Option<Square> {
        self.as_castling().map(|castling| castling.rook)
    }

    /// Whether this is a capture en passant.
    #[inline]
    pub fn is_en_passant(self) -> bool {
        self.kind == MoveKind::EnPassant
    }

    /// The square of the captured piece, if there is one. It differs from the target only for en passant.
    #[inline]
    pub(crate) fn victim_square(self) -> Square {
        if self.is_en_passant() { Square::at(self.to.file(), self.from.rank()) } else { self.to }
    }

    #[inline]
    fn as_castling(self) -> Option<Castling> {
        (self.kind == MoveKind::Castle).then_some(Castling { king: self.from, rook: self.to })
    }
}

/// The legal moves of a position, in no promised order. It dereferences to a slice.
///
/// A hot loop should borrow it, as in `for &legal in &moves`, which copies nothing.
#[derive(Clone, Debug, Default)]
pub struct MoveList(pub(super) ArrayVec<Move, MAX_MOVES>);

/// An upper bound for any position, reachable or not. A piece has at most 27 moves and at most 16 pieces reach one
/// square, which bounds the moves at 640 for any number of pieces. The choice of promotion piece adds at most 66.
const MAX_MOVES: usize = 706;

impl Deref for MoveList {
    type Target = [Move];

    #[inline]
    fn deref(&self) -> &[Move] {
        &self.0
    }
}

impl<'a> IntoIterator for &'a MoveList {
    type Item = &'a Move;
    type IntoIter = std::slice::Iter<'a, Move>;

    #[inline]
    fn into_iter(self) -> Self::IntoIter {
        self.iter()
    }
}

impl IntoIterator for MoveList {
    type Item = Move;
    type IntoIter = Moves;

    #[inline]
    fn into_iter(self) -> Moves {
        Moves(self.0.into_iter())
    }
}

/// An iterator over the moves of a [`MoveList`], which owns them.
#[derive(Clone, Debug)]
pub struct Moves(arrayvec::IntoIter<Move, MAX_MOVES>);

impl Iterator for Moves {
    type Item = Move;

    #[inline]
    fn next(&mut self) -> Option<Move> {
        self.0.next()
    }

    #[inline]
    fn size_hint(&self) -> (usize, Option<usize>) {
        self.0.size_hint()
    }
}

impl ExactSizeIterator for Moves {}
