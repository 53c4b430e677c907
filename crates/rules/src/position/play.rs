//! Playing moves and null moves.

use std::hint::cold_path;

use super::{Castling, Move, MoveKind, Position};
use crate::board::{Bitboard, Color, Role};

impl Position {
    /// The kind of piece that a legal move of this position captures, if any.
    #[inline]
    pub fn captured_by(&self, legal: Move) -> Option<Role> {
        self.piece_at(legal.victim_square()).filter(|piece| piece.color != self.turn).map(|piece| piece.role)
    }

    /// The position after a move, without asking whether it is legal here. For searches and other hot loops.
    ///
    /// With a move from another position the result is meaningless, and later calls on it may panic.
    #[inline(always)]
    #[must_use]
    pub fn play_unchecked(&self, legal: Move) -> Position {
        self.play_as(self.turn, legal)
    }

    /// Like [`Position::play_unchecked`], with the code specialised for each role. That is faster when moves come
    /// grouped by piece, as they do from the generator, and slower when the branch on the role is unpredictable.
    #[inline(always)]
    pub(super) fn play_by_role(&self, us: Color, legal: Move) -> Position {
        let by = |role| Move { role, kind: MoveKind::Plain, ..legal };
        match legal.role {
            _ if legal.kind != MoveKind::Plain => self.play_as(us, legal),
            Role::Pawn => self.play_as(us, by(Role::Pawn)),
            Role::Knight => self.play_as(us, by(Role::Knight)),
            Role::Bishop => self.play_as(us, by(Role::Bishop)),
            Role::Rook => self.play_as(us, by(Role::Rook)),
            Role::Queen => self.play_as(us, by(Role::Queen)),
            Role::King => self.play_as(us, by(Role::King)),
        }
    }

    /// Each move of a line, with the position in which it is played. The moves are not checked, as in
    /// [`Position::play_unchecked`].
    pub fn walk<'a>(&self, line: &'a [Move]) -> impl Iterator<Item = (Position, Move)> + use<'a> {
        line.iter()
            .scan(*self, |position, &legal| Some((std::mem::replace(position, position.play_unchecked(legal)), legal)))
    }

    /// The position after a null move, in which the side to move passes. There is none in check.
    #[inline]
    pub fn pass(&self) -> Option<Position> {
        (!self.is_check()).then(|| Position {
            halfmove_clock: self.halfmove_clock.saturating_add(1),
            fullmove_number: self.fullmove_number.saturating_add(u32::from(self.turn == Color::Black)),
            turn: !self.turn,
            skipped: None,
            ..*self
        })
    }

    /// `us` must be the side to move. It is a parameter so that callers can pass a constant.
    #[inline(always)]
    fn play_as(&self, us: Color, legal: Move) -> Position {
        let Move { role, from, to, kind } = legal;
        let mut placement = self.placement;
        placement.forbid_castling(if role == Role::King { Bitboard::rank(us.rank(0)) } else { Bitboard::EMPTY });
        placement.clear(Bitboard::from_square(from) | to);
        if matches!(kind, MoveKind::Plain | MoveKind::DoubleStep) {
            placement.put(us, role, to.into());
        } else {
            cold_path();
            if kind == MoveKind::Castle {
                let castling = Castling { king: from, rook: to };
                placement.put(us, Role::King, castling.king_target().into());
                placement.put(us, Role::Rook, castling.rook_target().into());
            } else {
                placement.clear(legal.victim_square().into());
                placement.put(us, legal.promotion().unwrap_or(Role::Pawn), to.into());
            }
        }
        let resets_clock = (role == Role::Pawn) | self.color(!us).contains(to);
        Position {
            placement,
            halfmove_clock: if resets_clock { 0 } else { self.halfmove_clock.saturating_add(1) },
            fullmove_number: self.fullmove_number.saturating_add(u32::from(us == Color::Black)),
            turn: !us,
            skipped: (kind == MoveKind::DoubleStep).then_some(from.offset(us.forward())),
            castling_style: self.castling_style,
        }
    }
}
