//! Matching what a person typed to a legal move or, failing that, to the move they most likely meant.

use super::{Code, NotationStyle, Reason, Refusal};
use crate::{
    board::{Bitboard, Portable, Role, Square, attacks},
    notation::{
        Language, excerpt,
        fast_san::SanWord,
        typed::{self, Pattern, TypedMove},
    },
    position::{Move, Position, Wing},
};

impl Position {
    /// The legal move that a text names, or the reason that there is none.
    ///
    /// It reads UCI, SAN, long notation, figurines, and English, French, German or Spanish words, in either case, and
    /// the letters on which German, French and Spanish agree. Marks for capture, check and en passant are optional.
    /// Where two legal moves fit, it refuses rather than guess.
    ///
    /// ```
    /// use touchmove_rules::{Code, Position};
    ///
    /// let start = Position::default();
    /// for text in ["g1f3", "Nf3", "nf3", "Ng1-f3", "♘f3", "1. Nf3!", "knight to f3"] {
    ///     assert_eq!(start.uci(start.read_move(text)?), "g1f3");
    /// }
    /// assert_eq!(start.read_move("Bc4").unwrap_err().code(), Code::PathBlocked);
    /// # Ok::<(), touchmove_rules::Refusal>(())
    /// ```
    pub fn read_move(&self, text: &str) -> Result<Move, Refusal> {
        self.read_in_any_language(text)
    }

    /// Like [`Position::read_move`], with the piece letters of one language.
    ///
    /// Where a language has no piece with the letter B, `Be6` may be the English bishop, or the German pawn (Bauer).
    pub fn read_move_in(&self, text: &str, language: Language) -> Result<Move, Refusal> {
        match readings_of_b(text, language).as_slice() {
            [] => NotationStyle::new(language).read(self, text),
            readings => {
                self.resolve(&self.legal_moves(), readings).map_err(|error| Refusal::new(error).with_letters(language))
            }
        }
    }

    /// The quick way, for a legal move as SAN or UCI spells it.
    pub(super) fn read_standard(&self, text: &str) -> Option<Move> {
        self.read_fast_san(Portable, SanWord::from_text(text)?).or_else(|| self.read_uci(text))
    }

    /// `trusts_case` says that the writer keeps small letters for files and capitals for pieces.
    pub(super) fn resolve_typed(
        &self,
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
                let is_standard = text.contains(|c| matches!(c, 'a'..='h')) && pawn.from().is_none();
                match by_pawn {
                    Ok(_) if by_piece.is_ok() && !trusts_case => self.resolve(&legal, &[pawn, piece]),
                    // A pawn with something to take is what "bxc3" means, even if it may not take it.
                    Ok(_) if is_lowercase => by_pawn,
                    Err(ref error) if is_lowercase && trusts_case && distance_from_legal(error.code()) <= 1 => by_pawn,
                    _ if !is_lowercase && is_standard && trusts_case => by_piece,
                    _ => match by_piece {
                        // Proper notation for a piece's move is never ambiguous.
                        Ok(only) if text.contains(self.san(only).trim_end_matches(['+', '#'])) => Ok(only),
                        _ => self.resolve(&legal, &[pawn, piece]),
                    },
                }
            }
        }
        .map_err(Refusal::new)
    }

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
        let fits = |legal: &Move| legal.from == from && self.has_target(*legal, to) && legal.promotion() == promotion;
        self.legal_moves().iter().copied().find(fits).ok_or_else(|| Refusal::new(self.explain(from, to, promotion)))
    }

    /// The position after a move.
    ///
    /// # Errors
    /// If the move came from another position and is not legal in this one.
    pub fn play(&self, chosen: Move) -> Result<Position, Refusal> {
        let legal = self.find_move(chosen.from, chosen.to, chosen.promotion())?;
        if legal != chosen {
            return Err(Refusal::new(Reason::FromAnotherPosition(self.placed(legal.from))));
        }
        Ok(self.play_unchecked(legal))
    }

    fn has_target(&self, legal: Move, to: Square) -> bool {
        legal.to == to || self.uci_target(legal) == to
    }

    fn resolve_castling(&self, legal: &[Move], wing: Option<Wing>) -> Result<Move, Reason> {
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

    fn resolve_files(&self, legal: &[Move], from: u8, to: u8, promotion: Option<Role>) -> Result<Move, Reason> {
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

    /// Resolves a text that has one reading or more, the likeliest first.
    fn resolve(&self, legal: &[Move], readings: &[Pattern]) -> Result<Move, Reason> {
        let fits = |m: &Move, reading: &Pattern| {
            self.movers(reading).contains(m.from)
                && self.has_target(*m, reading.to)
                && m.promotion() == reading.promotion
        };
        let mut fitting: Vec<Move> = legal.iter().copied().filter(|m| readings.iter().any(|r| fits(m, r))).collect();
        fitting.sort_by_key(|m| m.from);
        match fitting[..] {
            // "Kg1" may be a slip for another move, so castling needs its own sign or both squares.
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
    fn movers(&self, pattern: &Pattern) -> Bitboard {
        let kinds = match pattern.role {
            Some(role) => self.role(role),
            None if pattern.from().is_some() || (pattern.captures && pattern.from_file.is_none()) => Bitboard::FULL,
            None => self.role(Role::Pawn),
        };
        self.color(self.turn()) & kinds & pattern.origins()
    }

    /// Whether the piece on `from` moves in the direction of `to` and that far, whatever is in the way.
    fn fits_pattern(&self, from: Square, to: Square) -> bool {
        self.piece_at(from).is_some_and(|piece| {
            let ahead = piece.color.rank(to.rank()).saturating_sub(piece.color.rank(from.rank()));
            let is_push = piece.role == Role::Pawn && from.file() == to.file() && matches!(ahead, 1 | 2);
            is_push || attacks::for_piece(piece, from, Bitboard::EMPTY).contains(to)
        })
    }

    /// "d5" for exd5, where no pawn could be meant to step there.
    fn explain_capture_without_file(&self, legal: &[Move], pattern: &Pattern) -> Option<Reason> {
        let is_push = pattern.role.is_none_or(|role| role == Role::Pawn) && pattern.from_file.is_none();
        let could_step = self.movers(pattern).into_iter().any(|from| self.fits_pattern(from, pattern.to));
        let capture =
            legal.iter().find(|m| m.role == Role::Pawn && m.to == pattern.to && m.from.file() != m.to.file())?;
        (is_push && !could_step).then_some(Reason::PawnCaptureSpelling { from: capture.from, to: capture.to })
    }

    fn explain_likeliest(&self, readings: &[Pattern]) -> Reason {
        let attempts = readings.iter().flat_map(|reading| {
            self.movers(reading).into_iter().map(move |from| {
                let reason = self.explain(from, reading.to, reading.promotion);
                let unlikeliness = (
                    from == reading.to,
                    !self.fits_pattern(from, reading.to),
                    distance_from_legal(reason.code()),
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
    fn explain_absence(&self, pattern: &Pattern) -> Reason {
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

/// What a leading capital B may mean in a language that has no such piece letter. In a text of capitals it is the file.
fn readings_of_b(text: &str, language: Language) -> Vec<Pattern> {
    let letters = typed::normalize(text);
    let is_unused = language.role('B').is_none() && letters.contains(|c| matches!(c, 'a'..='h'));
    let Some(rest) = letters.strip_prefix('B').filter(|_| is_unused) else { return Vec::new() };
    let pawn = (language == Language::from_code(b"de")).then_some(typed::figurine(Role::Pawn));
    let symbols = [typed::figurine(Role::Bishop), 'b'].into_iter().chain(pawn);
    let read = |symbol| match typed::parse(&format!("{symbol}{rest}"), language)? {
        TypedMove::Move(pattern) => Some(pattern),
        _ => None,
    };
    symbols.filter_map(read).collect()
}

/// Of several pieces that a text could mean, the one whose move comes nearest to legal was likely meant.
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
