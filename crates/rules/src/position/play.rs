use super::{Castling, Move, MoveKind, Position};
use crate::board::{Bitboard, Color, Role};

impl Position {
    /// The kind of piece that a legal move of this position captures, if any.
    pub fn captured_by(&self, legal: Move) -> Option<Role> {
        self.piece_at(legal.victim_square()).filter(|piece| piece.color != self.turn).map(|piece| piece.role)
    }

    /// The position after a move, without asking whether it is legal here. For searches and other hot loops.
    ///
    /// With a move from another position the result is meaningless, and later calls on it may panic.
    #[inline(always)]
    #[must_use]
    pub fn play_unchecked(&self, legal: Move) -> Position {
        let Move { role, from, to, kind } = legal;
        let us = self.turn;
        let mut next = *self;
        next.turn = !us;
        next.skipped = None;
        next.halfmove_clock = if role == Role::Pawn { 0 } else { self.halfmove_clock.saturating_add(1) };
        next.fullmove_number = self.fullmove_number.saturating_add(u32::from(us == Color::Black));
        next.castling_rooks &= !(Bitboard::of(from) | to);
        if role == Role::King {
            next.castling_rooks &= !self.color(us);
        }
        if self.color(!us).contains(to) {
            next.halfmove_clock = 0;
            next.colors[!us as usize] ^= to;
            next.roles = next.roles.map(|squares| squares & !Bitboard::of(to));
        }
        match kind {
            MoveKind::Plain => next.toggle(us, role, Bitboard::of(from) | to),
            MoveKind::DoubleStep => {
                next.toggle(us, Role::Pawn, Bitboard::of(from) | to);
                next.skipped = Some(from.offset(us.forward()));
            }
            MoveKind::EnPassant => {
                next.toggle(us, Role::Pawn, Bitboard::of(from) | to);
                next.toggle(!us, Role::Pawn, legal.victim_square().into());
            }
            MoveKind::Promotion(promoted) => {
                next.toggle(us, Role::Pawn, from.into());
                next.toggle(us, promoted, to.into());
            }
            MoveKind::Castle => {
                // Exclusive or, because in Chess960 either piece may stay put or take the other's square.
                let castling = Castling { king: from, rook: to };
                next.toggle(us, Role::King, Bitboard::of(from) ^ castling.king_target());
                next.toggle(us, Role::Rook, Bitboard::of(to) ^ castling.rook_target());
            }
        }
        next
    }

    #[inline(always)]
    pub(super) fn toggle(&mut self, color: Color, role: Role, squares: Bitboard) {
        self.colors[color as usize] ^= squares;
        self.roles[role as usize] ^= squares;
    }
}
