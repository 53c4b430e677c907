//! Low-level queries for engines, which call them millions of times a second.
//!
//! A set of squares is a `u64`, in which bit 0 is a1, bit 1 is b1, and so on to h8.

use super::{Castling, Move, MoveKind, MoveList, Position, sink::CaptureFilter};
use crate::board::{AnyCpu, Bitboard, Color, Piece, Role, Square, attacks, on_cpu};

/// What a move does to the board, for keeping a hash or an evaluation up to date.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Changes {
    /// The piece that moves, on the square that it leaves.
    pub lifted: (Square, Piece),
    /// The piece on the target square. After a promotion, that is the new piece.
    pub placed: (Square, Piece),
    /// The captured piece, or the castling rook on the square that it leaves.
    pub also_lifted: Option<(Square, Piece)>,
    /// The castling rook on its target square.
    pub also_placed: Option<(Square, Piece)>,
}

impl Position {
    /// The squares of one side's pieces, with bit 0 for a1, bit 1 for b1, and so on to h8.
    #[inline]
    pub fn color_bits(&self, color: Color) -> u64 {
        self.color(color).0
    }

    /// The squares of both sides' pieces of one kind, as in [`Position::color_bits`].
    #[inline]
    pub fn role_bits(&self, role: Role) -> u64 {
        self.role(role).0
    }

    /// The squares of the rooks that still have the right to castle.
    #[inline]
    pub fn castling_bits(&self) -> u64 {
        self.placement.castling_rooks().0
    }

    /// The pieces of one side that would attack a square if only the `occupied` squares held pieces. Pins do not count.
    ///
    /// ```
    /// use touchmove_rules::{Color, Position, Square};
    ///
    /// let start = Position::default();
    /// let all = start.color_bits(Color::White) | start.color_bits(Color::Black);
    /// assert_eq!(start.attacker_bits(Square::F3, Color::White, all).count_ones(), 3);
    /// // Without the e-pawn, the queen takes its place.
    /// assert_ne!(start.attacker_bits(Square::F3, Color::White, all ^ 1 << Square::E2 as u8) & 1 << Square::D1 as u8, 0);
    /// ```
    #[inline]
    pub fn attacker_bits(&self, square: Square, by: Color, occupied: u64) -> u64 {
        self.attackers(square, by, Bitboard(occupied)).0 & occupied
    }

    /// The squares that one side attacks or defends. Pins do not count.
    ///
    /// ```
    /// use touchmove_rules::{Color, Position};
    ///
    /// // The first three ranks, but for the corners.
    /// assert_eq!(Position::default().attacked_bits(Color::White), 0xff_ff_7e);
    /// ```
    #[inline(always)]
    pub fn attacked_bits(&self, by: Color) -> u64 {
        let (own, occupied) = (self.color(by), self.occupied());
        let mut attacked = attacks::king(self.king(by));
        for role in [Role::Pawn, Role::Knight] {
            attacked |= attacks::steps(by, role, own & self.role(role));
        }
        for square in own & self.diagonal_sliders() {
            attacked |= attacks::bishop(square, occupied);
        }
        for square in own & self.straight_sliders() {
            attacked |= attacks::rook(square, occupied);
        }
        attacked.0
    }

    /// Like [`Position::legal_moves`], but reuses a list, which saves copying it.
    pub fn list_moves(&self, list: &mut MoveList) {
        self.list_moves_on(AnyCpu::best(), list);
    }

    /// Like [`Position::list_moves`], with only the captures and promotions.
    pub fn list_captures(&self, list: &mut MoveList) {
        list.0.clear();
        on_cpu!(AnyCpu::best(), |cpu| self.generate(cpu, &mut CaptureFilter { victims: self.color(!self.turn), list }));
    }

    /// What a legal move of this position takes off the board and puts on it.
    #[inline(always)]
    pub fn changes(&self, legal: Move) -> Changes {
        let ours = |role| Piece { color: self.turn, role };
        let (also_lifted, also_placed) = if legal.kind == MoveKind::Castle {
            let target = Castling { king: legal.from, rook: legal.to }.rook_target();
            (Some((legal.to, ours(Role::Rook))), Some((target, ours(Role::Rook))))
        } else {
            let victim = legal.victim_square();
            let captured = if self.color(!self.turn).contains(victim) { self.piece_at(victim) } else { None };
            (captured.map(|piece| (victim, piece)), None)
        };
        let placed = (legal.to(), ours(legal.promotion().unwrap_or(legal.role)));
        Changes { lifted: (legal.from, ours(legal.role)), placed, also_lifted, also_placed }
    }
}
