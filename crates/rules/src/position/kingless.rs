//! A board without kings, and its own plain move generator.

use super::{Move, MoveKind, MoveList, Placement};
use crate::board::{Bitboard, Color, Piece, Role, Square, attacks};

/// The position of a small game that has no kings, and so no checks, pins or castling.
///
/// Each side has either pawns or one other piece. A pawn is not promoted: reaching the last rank ends the game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct KinglessPosition {
    placement: Placement,
    halfmove_clock: u32,
    fullmove_number: u32,
    turn: Color,
    /// The square that a pawn's double step has just passed over.
    skipped: Option<Square>,
}

impl KinglessPosition {
    /// White is to move, with a piece of this role on each of its squares. Black has pawns.
    pub fn against_pawns(role: Role, white: Bitboard, black: Bitboard) -> KinglessPosition {
        let mut placement = Placement::default();
        placement.put(Color::White, role, white);
        placement.put(Color::Black, Role::Pawn, black);
        KinglessPosition { placement, halfmove_clock: 0, fullmove_number: 1, turn: Color::White, skipped: None }
    }

    pub fn placement(&self) -> &Placement {
        &self.placement
    }

    pub fn turn(&self) -> Color {
        self.turn
    }

    pub fn halfmove_clock(&self) -> u32 {
        self.halfmove_clock
    }

    pub fn fullmove_number(&self) -> u32 {
        self.fullmove_number
    }

    pub fn skipped_square(&self) -> Option<Square> {
        self.skipped
    }

    /// The square on which a pawn can be taken en passant, if some pawn can take it.
    pub fn en_passant_square(&self) -> Option<Square> {
        let pawns = self.placement.color(self.turn) & self.placement.role(Role::Pawn);
        self.skipped.filter(|&target| (attacks::pawn(!self.turn, target) & pawns).any())
    }

    pub fn legal_moves(&self) -> MoveList {
        let mut list = MoveList::default();
        for (from, role) in self.movers() {
            let kind = |to: Square| match role {
                Role::Pawn if self.skipped == Some(to) => MoveKind::EnPassant,
                Role::Pawn if from.distance(to) == 2 => MoveKind::DoubleStep,
                _ => MoveKind::Plain,
            };
            list.0.extend(self.targets(from, role).into_iter().map(|to| Move { role, from, to, kind: kind(to) }));
        }
        list
    }

    pub fn has_legal_move(&self) -> bool {
        self.movers().any(|(from, role)| self.targets(from, role).any())
    }

    pub fn captured_by(&self, legal: Move) -> Option<Role> {
        self.placement.piece_at(legal.victim_square()).map(|piece| piece.role)
    }

    #[must_use]
    pub fn play_unchecked(&self, legal: Move) -> KinglessPosition {
        let mut placement = self.placement;
        placement.clear(Bitboard::from_square(legal.from) | legal.victim_square());
        placement.put(self.turn, legal.role, legal.to.into());
        let resets_clock = legal.role == Role::Pawn || self.captured_by(legal).is_some();
        KinglessPosition {
            placement,
            halfmove_clock: if resets_clock { 0 } else { self.halfmove_clock + 1 },
            fullmove_number: self.fullmove_number + u32::from(self.turn == Color::Black),
            turn: !self.turn,
            skipped: (legal.kind == MoveKind::DoubleStep).then(|| legal.from.offset(self.turn.forward())),
        }
    }

    fn movers(&self) -> impl Iterator<Item = (Square, Role)> {
        self.placement.color(self.turn).into_iter().filter_map(|from| Some((from, self.placement.piece_at(from)?.role)))
    }

    fn targets(&self, from: Square, role: Role) -> Bitboard {
        let us = self.turn;
        let (ours, theirs) = (self.placement.color(us), self.placement.color(!us));
        let attacked = attacks::for_piece(Piece { color: us, role }, from, ours | theirs);
        if role != Role::Pawn {
            return attacked & !ours;
        }
        let ahead = |squares: Bitboard| squares.shift(us.forward()) & !(ours | theirs);
        let step = ahead(from.into());
        let victims = self.skipped.map_or(theirs, |target| theirs | target);
        step | ahead(step & Bitboard::rank(us.rank(2))) | (attacked & victims)
    }
}
