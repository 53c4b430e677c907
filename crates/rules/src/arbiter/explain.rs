//! Finds the first rule that a refused move breaks.

use super::{
    Subject,
    reason::{PlacedPiece, Reason},
};
use crate::{
    board::{Bitboard, Piece, Role, Square, attacks},
    position::{Castling, Position, Wing},
};

/// `Err` holds the first rule that is broken. `Ok` means that the move passes the rules checked so far.
type RuleCheck = Result<(), Reason>;

/// How the pieces move.
impl Subject<'_> {
    /// Why the generator has no move from `from` to `to`.
    pub(super) fn explain(self, from: Square, to: Square, promotion: Option<Role>) -> Reason {
        expect_reason(self.check_move(from, to, promotion))
    }

    /// Why the generator has no castling on this wing.
    pub(super) fn explain_castling(self, wing: Wing) -> Reason {
        self.with_kings()
            .map_or(Reason::CastleWithoutKing, |position| expect_reason(position.check_castling(wing, None)))
    }

    fn check_move(self, from: Square, to: Square, promotion: Option<Role>) -> RuleCheck {
        let us = self.turn();
        let Piece { color, role } = self.piece_at(from).ok_or(Reason::EmptySquare(from))?;
        let piece = PlacedPiece { role, square: from };
        if color != us {
            return Err(Reason::NotYourPiece { piece, turn: us });
        }
        if from == to {
            return Err(Reason::StaysPut(piece));
        }
        if let Some(position) = self.with_kings()
            && role == Role::King
            && position.looks_like_castling(from, to)
        {
            if promotion.is_some() {
                return Err(Reason::PromotionOfPiece(piece));
            }
            let rook = position.is_chess960().then_some(to);
            return position.check_castling(Wing::towards(from, to), rook);
        }
        if self.color(us).contains(to) {
            return Err(Reason::OwnPieceOnTarget { from, piece: self.placed(to) });
        }
        let victim = match role {
            Role::Pawn => self.check_pawn(from, to)?,
            _ => self.check_piece(piece, to).map(|()| to)?,
        };
        self.check_promotion(piece, to, promotion)?;
        match self.with_kings() {
            Some(position) if role == Role::King => position.check_king_target(to, self.occupied() ^ from),
            Some(position) => position.check_king_safety(piece, to, victim),
            None => Ok(()),
        }
    }

    fn check_piece(self, piece: PlacedPiece, to: Square) -> RuleCheck {
        let from = piece.square;
        let reach = attacks::for_piece(Piece { color: self.turn(), role: piece.role }, from, Bitboard::EMPTY);
        if !reach.contains(to) {
            let rook = self.with_kings().and_then(|it| it.castling_rook(self.turn(), Wing::towards(from, to)));
            return Err(match rook {
                Some(rook) if piece.role == Role::King && (Castling { king: from, rook }).king_target() == to => {
                    Reason::CastleOntoRook { king: from, rook }
                }
                _ => Reason::WrongPattern { piece, to },
            });
        }
        match self.nearest(from, attacks::between(from, to) & self.occupied()) {
            Some(blocker) => Err(Reason::PathBlocked { piece, blocker }),
            None => Ok(()),
        }
    }

    /// Returns the square on which the pawn would capture.
    fn check_pawn(self, from: Square, to: Square) -> Result<Square, Reason> {
        let us = self.turn();
        let (start, end) = (us.rank(from.rank()), us.rank(to.rank()));
        match (end.saturating_sub(start), from.file().abs_diff(to.file())) {
            (0, 1) if start == end && self.skipped_square() == Some(to.offset(us.forward())) => {
                Err(Reason::EnPassantLanding { from, to: to.offset(us.forward()) })
            }
            (0, _) => Err(Reason::PawnBackwards { from, to }),
            (2, 0) if start != 1 => Err(Reason::PawnDoubleStepUsed { from, to }),
            (1 | 2, 0) => match self.nearest(from, (attacks::between(from, to) | to) & self.occupied()) {
                Some(blocker) => {
                    Err(Reason::PawnBlocked { from, blocker, is_enemy: self.color(!us).contains(blocker.square) })
                }
                None => Ok(to),
            },
            (_, 0) => Err(Reason::PawnTooFar { from, to }),
            (1, 1) if self.color(!us).contains(to) => Ok(to),
            (1, 1) => {
                let victim = Square::at(to.file(), from.rank());
                if self.skipped_square() == Some(to) {
                    Ok(victim)
                } else if start == 4 && self.pieces_of(!us, Role::Pawn).contains(victim) {
                    Err(Reason::EnPassantExpired { from, to, victim })
                } else {
                    Err(Reason::PawnNothingToCapture { from, to })
                }
            }
            _ => Err(Reason::WrongPattern { piece: self.placed(from), to }),
        }
    }

    fn check_promotion(self, piece: PlacedPiece, to: Square, promotion: Option<Role>) -> RuleCheck {
        let from = piece.square;
        let must_promote = piece.role == Role::Pawn && to.rank() == self.turn().rank(7);
        match promotion {
            None if must_promote => {
                let deeper = self.with_kings().and_then(|it| it.check_king_safety(piece, to, to).err()).map(Box::new);
                Err(Reason::PromotionRequired { from, to, deeper })
            }
            Some(_) if piece.role != Role::Pawn => Err(Reason::PromotionOfPiece(piece)),
            Some(_) if !must_promote => Err(Reason::PromotionTooEarly { from, to }),
            Some(role @ (Role::Pawn | Role::King)) => Err(Reason::PromotionTo { role, to }),
            _ => Ok(()),
        }
    }
}

/// The rules that concern the king.
impl Position {
    fn looks_like_castling(&self, king: Square, to: Square) -> bool {
        let onto_rook = self.pieces_of(self.turn(), Role::Rook).contains(to);
        let home = self.turn().rank(0);
        king.rank() == home
            && to.rank() == home
            && match to.file() {
                _ if self.is_chess960() => onto_rook,
                2 | 6 => king.file() == 4,
                0 | 7 => king.file() == 4 && onto_rook,
                _ => false,
            }
    }

    /// `chosen_rook` is the rook that the player moved the king onto, if any.
    fn check_castling(&self, wing: Wing, chosen_rook: Option<Square>) -> RuleCheck {
        let (us, king) = (self.turn(), self.king(self.turn()));
        let rook = self
            .castling_rook(us, wing)
            .filter(|&rook| chosen_rook.is_none_or(|chosen_rook| chosen_rook == rook))
            .ok_or_else(|| self.explain_lost_right(wing, chosen_rook))?;
        let castling = Castling { king, rook };
        if let Some(blocker) = self.nearest(king, castling.must_be_empty() & self.occupied()) {
            return Err(Reason::CastlePathBlocked { blocker });
        }
        if let Some(attacker) = self.nearest(king, self.checkers()) {
            return Err(Reason::CastleInCheck { king, attacker });
        }
        for crossed in castling.crossed() {
            if let Some(attacker) = self.nearest(crossed, self.attackers(crossed, !us, self.occupied())) {
                return Err(Reason::CastleThroughCheck { crossed, attacker });
            }
        }
        let to = castling.king_target();
        let attackers = self.attackers(to, !us, self.occupied() ^ king ^ rook);
        self.nearest(to, attackers).map_or(Ok(()), |attacker| Err(Reason::CastleIntoCheck { to, attacker }))
    }

    /// Explains a lost castling right as precisely as the position allows, since the game's history is not known.
    fn explain_lost_right(&self, wing: Wing, chosen_rook: Option<Square>) -> Reason {
        let (us, king) = (self.turn(), self.king(self.turn()));
        if king.rank() != us.rank(0) || (king.file() != 4 && !self.is_chess960()) {
            return Reason::CastleKingMoved { king };
        }
        let king_is_unmoved = Wing::BOTH.into_iter().any(|wing| self.castling_rook(us, wing).is_some());
        let in_place = |&rook: &Square| self.is_chess960() || Castling { king, rook }.is_standard();
        match chosen_rook.or(self.outermost_rook(us, wing)).filter(in_place) {
            Some(rook) => Reason::CastleRightLost { king, rook, king_is_unmoved },
            None => Reason::CastleRookMissing { king, wing },
        }
    }

    fn check_king_target(&self, to: Square, occupied: Bitboard) -> RuleCheck {
        match self.nearest(to, self.attackers(to, !self.turn(), occupied)) {
            None => Ok(()),
            Some(guard) if self.color(!self.turn()).contains(to) => {
                Err(Reason::KingTakesGuarded { victim: Subject::from(self).placed(to), guard })
            }
            Some(attacker) => Err(Reason::KingIntoCheck { to, attacker }),
        }
    }

    /// Checks that the king is not attacked after a move by another piece.
    fn check_king_safety(&self, piece: PlacedPiece, to: Square, victim: Square) -> RuleCheck {
        let (king, checkers) = (self.king(self.turn()), self.checkers());
        let occupied = (self.occupied() & !(Bitboard::from_square(piece.square) | victim)) | to;
        let attackers = self.attackers(king, !self.turn(), occupied) & !Bitboard::from_square(victim);
        if let Some(attacker) = self.nearest(king, attackers & checkers) {
            return Err(match self.nearest(king, checkers ^ attacker.square) {
                Some(second) => Reason::DoubleCheck { king, attackers: [attacker, second] },
                None => Reason::CheckNotAnswered { king, attacker },
            });
        }
        match self.nearest(king, attackers) {
            None => Ok(()),
            Some(attacker) if victim != to => Err(Reason::EnPassantExposes { from: piece.square, attacker, king }),
            Some(attacker) => Err(Reason::Pinned { piece, attacker, king }),
        }
    }

    fn nearest(&self, to: Square, pieces: Bitboard) -> Option<PlacedPiece> {
        Subject::from(self).nearest(to, pieces)
    }
}

fn expect_reason(check: RuleCheck) -> Reason {
    check.expect_err("the explainer finds a fault in every move that the generator refuses")
}
