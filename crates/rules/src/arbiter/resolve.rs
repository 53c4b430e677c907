//! Matches a parsed move to a legal one or, failing that, explains the move that was most likely meant.

use super::{Code, Reason, Refusal, Subject};
use crate::{
    board::{Bitboard, Portable, Role, Square, attacks},
    notation::{
        excerpt,
        fast_san::SanWord,
        typed::{Pattern, TypedMove},
    },
    position::{KinglessPosition, Move, Position, Wing},
};

impl Position {
    /// The legal move between two squares, or the reason that there is none.
    ///
    /// Castling is named as in UCI; moving the king onto its rook also works in standard chess.
    ///
    /// ```
    /// use touchmove_rules::{Code, Position, Square};
    ///
    /// let start = Position::default();
    /// assert_eq!(start.san(start.find_move(Square::E2, Square::E4, None)?), "e4");
    /// assert_eq!(start.find_move(Square::E2, Square::D3, None).unwrap_err().code(), Code::PawnNothingToCapture);
    /// # Ok::<(), touchmove_rules::Refusal>(())
    /// ```
    pub fn find_move(&self, from: Square, to: Square, promotion: Option<Role>) -> Result<Move, Refusal> {
        let subject = Subject::from(self);
        let fits =
            |legal: &Move| legal.from == from && subject.has_target(*legal, to) && legal.promotion() == promotion;
        self.legal_moves().iter().copied().find(fits).ok_or_else(|| Refusal::new(subject.explain(from, to, promotion)))
    }

    /// The position after a move.
    ///
    /// # Errors
    /// If the move came from another position and is not legal in this one.
    pub fn play(&self, chosen: Move) -> Result<Position, Refusal> {
        let legal = self.find_move(chosen.from, chosen.to, chosen.promotion())?;
        if legal != chosen {
            return Err(Refusal::new(Reason::FromAnotherPosition(Subject::from(self).placed(legal.from))));
        }
        Ok(self.play_unchecked(legal))
    }

    /// Reads only what [`Position::uci`] writes, so that stored moves never depend on the lenient reader.
    pub(crate) fn read_uci(&self, uci: &str) -> Option<Move> {
        let square = |name: &[u8]| Square::new(name[0].wrapping_sub(b'a'), name[1].wrapping_sub(b'1'));
        let (squares, rest) = uci.as_bytes().split_at_checked(4)?;
        let (from, to) = (square(&squares[..2])?, square(&squares[2..])?);
        let promotion = match *rest {
            [] => None,
            [letter] => Some(Role::from_letter(letter.into())?),
            _ => return None,
        };
        match self.piece_at(from)?.role {
            Role::King => self.find_move(from, to, promotion).ok(),
            role => self.unique_move_to(Portable, role, from.into(), to, promotion),
        }
    }

    /// The fast path, for a legal move in standard SAN or UCI.
    pub(super) fn read_standard(&self, text: &str) -> Option<Move> {
        self.read_fast_san(Portable, SanWord::from_text(text)?).or_else(|| self.read_uci(text))
    }
}

impl KinglessPosition {
    pub(crate) fn read_uci(&self, uci: &str) -> Option<Move> {
        self.legal_moves().into_iter().find(|&legal| self.uci(legal) == uci)
    }
}

impl Subject<'_> {
    /// Finds the legal move that a parsed text means. `trusts_case` says that the writer uses lower case only for files
    /// and upper case only for pieces.
    pub(super) fn resolve_typed(
        self,
        typed: Option<TypedMove>,
        text: &str,
        trusts_case: bool,
    ) -> Result<Move, Refusal> {
        let legal = self.legal_moves();
        match typed {
            None => Err(Reason::Unreadable { typed: excerpt(text) }),
            Some(TypedMove::Castle(wing)) => self.resolve_castling(&legal, wing),
            Some(TypedMove::Move(pattern)) => self.resolve(&legal, &[pattern]),
            Some(TypedMove::Files { from, to, promotion }) => self.resolve_files(&legal, from, to, promotion),
            Some(TypedMove::PawnOrPiece { pawn, piece, is_lowercase }) => {
                let [by_pawn, by_piece] = [pawn, piece].map(|reading| self.resolve(&legal, &[reading]));
                // In standard SAN, the files are in lower case and a piece's move has no full origin square.
                let is_standard = text.contains(|c| matches!(c, 'a'..='h')) && pawn.from().is_none();
                match by_pawn {
                    Ok(_) if by_piece.is_ok() && !trusts_case => self.resolve(&legal, &[pawn, piece]),
                    // "bxc3" means the pawn if it has something to capture, even if that capture is illegal.
                    Ok(_) if is_lowercase => by_pawn,
                    Err(ref error) if is_lowercase && trusts_case && distance_from_legal(error.code()) <= 1 => by_pawn,
                    _ if !is_lowercase && is_standard && trusts_case => by_piece,
                    _ => match by_piece {
                        // If the text is exactly the piece's SAN, it is not ambiguous.
                        Ok(only) if text.contains(self.san(only).trim_end_matches(['+', '#'])) => Ok(only),
                        _ => self.resolve(&legal, &[pawn, piece]),
                    },
                }
            }
        }
        .map_err(Refusal::new)
    }

    fn has_target(self, legal: Move, to: Square) -> bool {
        legal.to == to || self.with_kings().is_some_and(|position| position.uci_target(legal) == to)
    }

    /// Without kings a pawn wins on the last rank, so it does not matter what the player would have made of it.
    fn has_promotion(self, legal: Move, asked: Option<Role>) -> bool {
        let is_arrival = legal.role == Role::Pawn && Bitboard::END_RANKS.contains(legal.to);
        legal.promotion() == asked || (is_arrival && self.with_kings().is_none())
    }

    fn resolve_castling(self, legal: &[Move], wing: Option<Wing>) -> Result<Move, Reason> {
        let mut fitting =
            legal.iter().filter(|m| m.castling().is_some_and(|side| wing.is_none_or(|wing| wing == side)));
        match (fitting.next(), fitting.next()) {
            (Some(&only), None) => Ok(only),
            (Some(_), Some(_)) => Err(Reason::AmbiguousCastling),
            (None, _) => {
                let wings = Wing::BOTH.into_iter().filter(|&side| wing.is_none_or(|wing| wing == side));
                let reasons = wings.map(|side| self.explain_castling(side));
                Err(reasons
                    .min_by_key(|reason| distance_from_legal(reason.code()))
                    .expect("one wing or both are tried"))
            }
        }
    }

    fn resolve_files(self, legal: &[Move], from: u8, to: u8, promotion: Option<Role>) -> Result<Move, Reason> {
        let us = self.turn();
        let capture = |pawn: Square| Pattern {
            role: Some(Role::Pawn),
            from_file: Some(from),
            from_rank: Some(pawn.rank()),
            captures: true,
            victim: None,
            to: Square::at(to, pawn.offset(us.forward()).rank()),
            promotion,
        };
        let pawns = self.pieces_of(us, Role::Pawn) & Bitboard::file(from);
        let readings: Vec<Pattern> = pawns.into_iter().map(capture).collect();
        if readings.is_empty() {
            return Err(Reason::NoSuchPieceThere(Role::Pawn));
        }
        self.resolve(legal, &readings).map_err(|reason| match reason {
            Reason::Ambiguous { movers, spellings, .. } => Reason::AmbiguousCapture { movers, spellings },
            other => other,
        })
    }

    /// Finds the only legal move that fits any of the `readings`, which are ordered from most to least likely.
    pub(super) fn resolve(self, legal: &[Move], readings: &[Pattern]) -> Result<Move, Reason> {
        let fits = |m: &Move, reading: &Pattern| {
            self.movers(reading).contains(m.from)
                && self.has_target(*m, reading.to)
                && self.has_promotion(*m, reading.promotion)
        };
        let mut fitting: Vec<Move> = legal.iter().copied().filter(|m| readings.iter().any(|r| fits(m, r))).collect();
        fitting.sort_by_key(|m| m.from);
        match fitting[..] {
            // "Kg1" may be a typo for another move, so castling must be written as O-O or with both squares.
            [only] => match only.castling() {
                Some(wing) if readings[0].from().is_none() => Err(Reason::CastleSpelling { king: only.from, wing }),
                _ if readings[0].captures && only.role == Role::Pawn && self.captured_by(only).is_none() => {
                    Err(Reason::PawnCapturesAhead { from: only.from, to: only.to })
                }
                _ => match readings[0].victim {
                    Some(named) if self.captured_by(only) != Some(named) => {
                        Err(Reason::NoSuchVictim { named, to: only.to })
                    }
                    _ => Ok(only),
                },
            },
            [] => Err(self
                .explain_capture_without_file(legal, &readings[0])
                .unwrap_or_else(|| self.explain_likeliest(readings))),
            [first, ..] => Err(Reason::Ambiguous {
                movers: fitting.iter().map(|m| self.placed(m.from)).collect(),
                to: first.to,
                spellings: fitting.iter().map(|&m| self.san(m)).collect(),
            }),
        }
    }

    /// The pieces of the side to move that a pattern could refer to.
    fn movers(self, pattern: &Pattern) -> Bitboard {
        let kinds = match pattern.role {
            Some(role) => self.role(role),
            None if pattern.from().is_some() || (pattern.captures && pattern.from_file.is_none()) => Bitboard::FULL,
            None => self.role(Role::Pawn),
        };
        self.color(self.turn()) & kinds & pattern.origins()
    }

    /// Whether the piece on `from` moves in the direction of `to` and that far, whatever is in the way.
    fn fits_pattern(self, from: Square, to: Square) -> bool {
        self.piece_at(from).is_some_and(|piece| {
            let ahead = piece.color.rank(to.rank()).saturating_sub(piece.color.rank(from.rank()));
            let is_push = piece.role == Role::Pawn && from.file() == to.file() && matches!(ahead, 1 | 2);
            is_push || attacks::for_piece(piece, from, Bitboard::EMPTY).contains(to)
        })
    }

    /// Explains "d5" typed for exd5, when no pawn could have been meant to push there.
    fn explain_capture_without_file(self, legal: &[Move], pattern: &Pattern) -> Option<Reason> {
        let is_push = pattern.role.is_none_or(|role| role == Role::Pawn) && pattern.from_file.is_none();
        let could_step = self.movers(pattern).into_iter().any(|from| self.fits_pattern(from, pattern.to));
        let capture =
            legal.iter().find(|m| m.role == Role::Pawn && m.to == pattern.to && m.from.file() != m.to.file())?;
        (is_push && !could_step).then_some(Reason::PawnCaptureSpelling { from: capture.from, to: capture.to })
    }

    /// Explains the move of the piece that the player most likely meant.
    fn explain_likeliest(self, readings: &[Pattern]) -> Reason {
        let attempts = readings.iter().flat_map(|reading| {
            self.movers(reading).into_iter().map(move |from| {
                let reason = self.explain(from, reading.to, reading.promotion);
                let unlikeliness = (
                    from == reading.to,
                    !self.fits_pattern(from, reading.to),
                    distance_from_legal(reason.code()),
                    matches!(reason, Reason::PromotionRequired { deeper: Some(_), .. }),
                    from.file().abs_diff(reading.to.file()) + from.rank().abs_diff(reading.to.rank()),
                );
                (unlikeliness, reason)
            })
        });
        match attempts.min_by_key(|&(unlikeliness, _)| unlikeliness) {
            Some((_, reason)) => reason,
            None => self.explain_absence(&readings[0]),
        }
    }

    /// Why no piece of the side to move fits the pattern.
    fn explain_absence(self, pattern: &Pattern) -> Reason {
        let named = pattern.role.unwrap_or(Role::Pawn);
        match pattern.from() {
            Some(from) if self.color(self.turn()).contains(from) => {
                Reason::OtherPieceThere { named, found: self.placed(from) }
            }
            Some(from) => self.explain(from, pattern.to, None),
            None if self.pieces_of(self.turn(), named).is_empty() => Reason::NoSuchPiece(named),
            None if named == Role::Pawn => Reason::NoPawnReaches(pattern.to),
            None => Reason::NoSuchPieceThere(named),
        }
    }
}

/// Ranks refusals by how nearly legal the move was. Of several pieces that a text could mean, the lowest is the
/// likeliest.
fn distance_from_legal(code: Code) -> u8 {
    match code {
        Code::PromotionRequired | Code::PromotionInvalid => 0,
        Code::Pinned
        | Code::CheckNotAnswered
        | Code::KingIntoCheck
        | Code::CastleInCheck
        | Code::CastleThroughCheck => 1,
        Code::EnPassantExpired | Code::PawnBlocked => 2,
        Code::WrongPattern | Code::CastleRightLost => 4,
        _ => 3,
    }
}
