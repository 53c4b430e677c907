//! The receivers of generated moves. Moves arrive a bitboard at a time, so that counting them needs no list.

use super::{Move, MoveKind, MoveList};
use crate::board::{Bitboard, Role, Square};

/// Receives the legal moves of a position in groups.
pub(super) trait Sink {
    /// Adds one move for each target square. `to_move` builds the move.
    fn add(&mut self, targets: Bitboard, to_move: impl Fn(Square) -> Move);

    #[inline(always)]
    fn piece_moves(&mut self, role: Role, from: Square, targets: Bitboard) {
        self.add(targets, |to| Move { role, from, to, kind: MoveKind::Plain });
    }

    /// Pawn moves that each start `step` indices before their target.
    #[inline(always)]
    fn pawn_moves(&mut self, step: i8, targets: Bitboard, kind: MoveKind) {
        self.add(targets, |to| Move { role: Role::Pawn, from: to.offset(-step), to, kind });
    }

    /// Like [`Sink::pawn_moves`], but each target stands for four moves.
    #[inline(always)]
    fn promotions(&mut self, step: i8, targets: Bitboard) {
        for role in Role::PROMOTIONS {
            self.pawn_moves(step, targets, MoveKind::Promotion(role));
        }
    }

    #[inline(always)]
    fn single(&mut self, legal: Move) {
        self.add(legal.to.into(), |_| legal);
    }
}

pub(super) struct MoveCounter(pub u32);

impl Sink for MoveCounter {
    #[inline(always)]
    fn add(&mut self, targets: Bitboard, _: impl Fn(Square) -> Move) {
        self.0 += targets.len();
    }
}

impl Sink for MoveList {
    #[inline(always)]
    fn add(&mut self, targets: Bitboard, to_move: impl Fn(Square) -> Move) {
        for to in targets {
            self.0.push(to_move(to));
        }
    }
}

/// Lists only the captures and promotions.
pub(super) struct CaptureFilter<'a> {
    pub victims: Bitboard,
    pub list: &'a mut MoveList,
}

impl Sink for CaptureFilter<'_> {
    #[inline(always)]
    fn add(&mut self, targets: Bitboard, to_move: impl Fn(Square) -> Move) {
        self.list.add(targets & self.victims, to_move);
    }

    #[inline(always)]
    fn promotions(&mut self, step: i8, targets: Bitboard) {
        self.list.promotions(step, targets);
    }

    #[inline(always)]
    fn single(&mut self, legal: Move) {
        if legal.is_en_passant() {
            self.list.single(legal);
        }
    }
}
