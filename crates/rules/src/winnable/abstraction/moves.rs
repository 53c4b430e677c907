//! The moves of an abstract position: a superset of the moves of every real position that it stands for.

use super::position::{AbstractPosition, FreePiece};
use crate::board::{Bitboard, Piece, Role, Square, attacks};

impl AbstractPosition {
    /// Each next position, with the squares that its move emptied, or every square if a free piece moved.
    pub fn successors(&self) -> Vec<(AbstractPosition, Bitboard)> {
        let (us, mut found) = (self.turn, Vec::new());
        let victims = self.color(!us) & !self.role(Role::King);
        let passed = AbstractPosition { turn: !us, skipped: Bitboard::EMPTY, ..self.clone() };
        if self.free_pieces_of(us).next().is_some() {
            found.push((passed.clone(), Bitboard::FULL));
        }
        for (index, free) in self.free_pieces.iter().enumerate().filter(|(_, free)| free.piece.color == us) {
            for victim in free.attacks() & victims {
                let mut next = passed.clone();
                next.clear(victim.into());
                next.free_pieces[index].squares = victim.into();
                found.push((next, Bitboard::FULL));
            }
        }
        for (from, piece) in self.placed(us) {
            if piece.role == Role::Pawn {
                self.move_pawn(&passed, from, victims, &mut found);
                continue;
            }
            // The move may capture a free piece. Keeping that piece is safe, since it only adds possibilities.
            for to in attacks::for_piece(piece, from, self.occupied()) & (victims | !self.occupied()) {
                found.push(passed.moved(from.into(), to, piece));
            }
        }
        found.retain(|(next, _)| !next.is_surely_in_check(us));
        found.iter_mut().for_each(|(next, _)| next.spread_free_pieces());
        found
    }

    fn move_pawn(
        &self,
        passed: &AbstractPosition,
        from: Square,
        victims: Bitboard,
        found: &mut Vec<(AbstractPosition, Bitboard)>,
    ) {
        let (us, vacant) = (self.turn, !self.occupied());
        let mut arrive = |base: &AbstractPosition, to: Square| {
            let roles: &[Role] = if Bitboard::END_RANKS.contains(to) { &Role::PROMOTIONS } else { &[Role::Pawn] };
            found.extend(roles.iter().map(|&role| base.moved(from.into(), to, Piece { color: us, role })));
        };
        let step = Bitboard::from_square(from).shift(us.forward()) & vacant;
        (step | (attacks::pawn(us, from) & victims)).into_iter().for_each(|to| arrive(passed, to));
        for to in (step & Bitboard::rank(us.rank(2))).shift(us.forward()) & vacant {
            let capturers = attacks::steps(us, Role::Pawn, step) & self.color(!us) & self.role(Role::Pawn);
            arrive(
                &AbstractPosition { skipped: if capturers.any() { step } else { Bitboard::EMPTY }, ..passed.clone() },
                to,
            );
        }
        for (index, FreePiece { squares, .. }) in
            self.free_pieces.iter().enumerate().filter(|(_, free)| free.piece.color != us)
        {
            for to in attacks::pawn(us, from) & *squares & vacant {
                let mut base = passed.clone();
                base.free_pieces.remove(index);
                arrive(&base, to);
            }
        }
        for to in attacks::pawn(us, from) & self.skipped {
            found.push(passed.moved(
                Bitboard::from_square(from) | to.offset(-us.forward()),
                to,
                Piece { color: us, role: Role::Pawn },
            ));
        }
    }

    fn moved(&self, vacated: Bitboard, to: Square, piece: Piece) -> (AbstractPosition, Bitboard) {
        let mut next = self.clone();
        next.clear(vacated | to);
        next.put(to, piece);
        (next, vacated)
    }
}
