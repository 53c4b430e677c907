//! Finds the legal moves to one square by working back from it, without generating the other moves.

use super::{Move, MoveKind, Position};
use crate::board::{Bitboard, Cpu, Role, Square, attacks};

impl Position {
    /// The legal move to `to` by a piece of this role on one of the `origins`, if there is exactly one. Never castling.
    #[inline(always)]
    pub(crate) fn unique_move_to(
        &self,
        cpu: impl Cpu,
        role: Role,
        origins: Bitboard,
        to: Square,
        promotion: Option<Role>,
    ) -> Option<Move> {
        let movers = self.movers_to(cpu, role, origins, to);
        let from = movers.first().filter(|_| !movers.has_several())?;
        let is_pawn = role == Role::Pawn;
        let kind = match promotion {
            _ if promotion.is_some() != (is_pawn & Bitboard::END_RANKS.contains(to)) => return None,
            Some(Role::Pawn | Role::King) => return None,
            Some(promoted) => MoveKind::Promotion(promoted),
            None if is_pawn & (self.skipped == Some(to)) => MoveKind::EnPassant,
            None if is_pawn & ((from as u8).abs_diff(to as u8) == 16) => MoveKind::DoubleStep,
            None => MoveKind::Plain,
        };
        Some(Move { role, from, to, kind })
    }

    /// The pieces of one kind among `origins` that may legally move to `to`, other than by castling.
    #[inline(always)]
    pub(crate) fn movers_to(&self, cpu: impl Cpu, role: Role, origins: Bitboard, to: Square) -> Bitboard {
        let (us, occupied) = (self.turn, self.occupied());
        if self.color(us).contains(to) {
            return Bitboard::EMPTY;
        }
        // Computing this for every role costs less than mispredicting a branch on the role.
        let (diagonal, straight) = (cpu.bishop(to, occupied), cpu.rook(to, occupied));
        let by_role = [
            self.pawn_origins(to) & self.role(Role::Pawn),
            attacks::knight(to) & self.role(Role::Knight),
            diagonal & self.role(Role::Bishop),
            straight & self.role(Role::Rook),
            (diagonal | straight) & self.role(Role::Queen),
            attacks::king(to) & self.role(Role::King),
        ];
        let mut movers = by_role[role as usize] & self.color(us) & origins;
        if (role == Role::Pawn) & (self.skipped == Some(to)) {
            return movers & self.en_passant_capturers(cpu, us, to);
        }
        let king = std::hint::select_unpredictable(role == Role::King, to, self.king(us));
        for from in movers {
            // A branch that is predicted lets the next move be read while this one's legality is still being checked.
            if (self.attackers_on(cpu, king, !us, (occupied ^ from) | to) & !Bitboard::from_square(to)).any() {
                std::hint::cold_path();
                movers ^= from;
            }
        }
        movers
    }

    /// The squares from which a pawn of the side to move could reach `to`.
    #[inline(always)]
    fn pawn_origins(&self, to: Square) -> Bitboard {
        let (us, occupied) = (self.turn, self.occupied());
        let back = |squares: Bitboard| us.pick(squares.shift(-8), squares.shift(8));
        let one_back = back(to.into());
        let steps = one_back | back(one_back & !occupied & Bitboard::rank(us.rank(2)));
        let captures = occupied.contains(to) | (self.skipped == Some(to));
        std::hint::select_unpredictable(captures, attacks::pawn(!us, to), steps)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::board::{AnyCpu, on_cpu};

    fn assert_agrees_with_generator(position: &Position, any_cpu: AnyCpu, depth: u32) {
        let legal = position.legal_moves();
        let mut found = Vec::new();
        for (from, piece) in position.pieces() {
            for (to, promotion) in Square::ALL.into_iter().flat_map(|to| [(to, None), (to, Some(Role::Rook))]) {
                found.extend(on_cpu!(any_cpu, |cpu| position.unique_move_to(
                    cpu,
                    piece.role,
                    from.into(),
                    to,
                    promotion
                )));
            }
        }
        let is_tried = |m: &&Move| m.castling().is_none() && m.promotion().is_none_or(|role| role == Role::Rook);
        assert_eq!(found.len(), legal.iter().filter(is_tried).count(), "{position:?}");
        assert!(found.iter().all(|m| legal.contains(m)), "{position:?}");
        for &played in legal.iter().filter(|_| depth > 0) {
            assert_agrees_with_generator(&position.play_unchecked(played), any_cpu, depth - 1);
        }
    }

    #[test]
    fn each_processor_finds_the_moves_that_the_generator_does() {
        for any_cpu in AnyCpu::accelerated().into_iter().chain([AnyCpu::Portable]) {
            for fen in [
                "r3k2r/Pppp1ppp/1b3nbN/nP6/BBP1P3/q4N2/Pp1P2PP/R2Q1RK1 w kq -",
                "8/2p5/3p4/KP5r/1R3p1k/8/4P1P1/8 w - -",
                "1b6/p1p1p1p1/8/KP1P1P1r/R1p1p1pk/8/1P1P1P1P/4B3 b",
            ] {
                assert_agrees_with_generator(&fen.parse().unwrap(), any_cpu, 2);
            }
        }
    }
}
