//! Writing a move, in Standard Algebraic Notation and in UCI's coordinates.

use crate::{
    board::{Bitboard, Portable, Role, Square},
    position::{KinglessPosition, Move, Position},
};

impl Position {
    /// A legal move of this position in Standard Algebraic Notation, such as `Nbd2`, `O-O` or `exd8=Q#`.
    ///
    /// With a move from another position the text is meaningless, and this may panic.
    pub fn san(&self, legal: Move) -> String {
        let mut san = String::with_capacity(8);
        if let Some(wing) = legal.castling() {
            san.push_str(wing.pick("O-O", "O-O-O"));
        } else {
            let captures = self.captured_by(legal).is_some();
            if legal.role != Role::Pawn {
                san.push(legal.role.letter());
                self.disambiguate(legal, &mut san);
            } else if captures {
                san.push(legal.from.file_letter());
            }
            san.extend(captures.then_some('x'));
            san.extend([legal.to.file_letter(), legal.to.rank_digit()]);
            if let Some(role) = legal.promotion() {
                san.extend(['=', role.letter()]);
            }
        }
        let next = self.play_unchecked(legal);
        if next.is_check() {
            san.push(if next.is_checkmate() { '#' } else { '+' });
        }
        san
    }

    /// A legal move of this position in UCI notation, such as `e2e4` or `e7e8q`.
    ///
    /// Castling is `e1g1` in standard chess, and king takes rook (`e1h1`) in Chess960.
    pub fn uci(&self, legal: Move) -> String {
        let (from, to) = (legal.from, self.uci_target(legal));
        let mut uci = String::with_capacity(5);
        uci.extend([from.file_letter(), from.rank_digit(), to.file_letter(), to.rank_digit()]);
        uci.extend(legal.promotion().map(|role| role.letter().to_ascii_lowercase()));
        uci
    }

    /// The target square as UCI writes it. For castling, that is the rook's square in Chess960 and the king's target
    /// otherwise.
    pub(crate) fn uci_target(&self, legal: Move) -> Square {
        if self.is_chess960() { legal.to } else { legal.to() }
    }

    /// If another piece of the same kind could make the move, adds the file, or else the rank, or else both (Appendix
    /// C.10).
    fn disambiguate(&self, legal: Move, san: &mut String) {
        let rivals = self.movers_to(Portable, legal.role, !Bitboard::from_square(legal.from), legal.to);
        let shares_file = (rivals & Bitboard::file(legal.from.file())).any();
        let shares_rank = (rivals & Bitboard::rank(legal.from.rank())).any();
        if rivals.any() && (!shares_file || shares_rank) {
            san.push(legal.from.file_letter());
        }
        if shares_file {
            san.push(legal.from.rank_digit());
        }
    }
}

impl KinglessPosition {
    /// No piece needs telling from another, since a side has only one.
    pub(crate) fn san(&self, legal: Move) -> String {
        let mover = if legal.role == Role::Pawn { legal.from.file_letter() } else { legal.role.letter() };
        match self.captured_by(legal) {
            Some(_) => format!("{mover}x{}", legal.to),
            None if legal.role == Role::Pawn => legal.to.to_string(),
            None => format!("{mover}{}", legal.to),
        }
    }

    pub(crate) fn uci(&self, legal: Move) -> String {
        format!("{}{}", legal.from, legal.to)
    }
}
