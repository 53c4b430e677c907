//! Castling rights and the geometry of castling, in standard chess and Chess960.

use super::Position;
use crate::board::{Bitboard, Color, Square, attacks};

/// The side of the board on which a king castles.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize), serde(rename_all = "snake_case"))]
pub enum Wing {
    /// Towards the h-file: `O-O`.
    Kingside,
    /// Towards the a-file: `O-O-O`.
    Queenside,
}

impl Wing {
    pub(crate) const BOTH: [Wing; 2] = [Wing::Kingside, Wing::Queenside];

    /// The wing on which `square` lies, as seen from the king.
    #[inline(always)]
    pub(crate) fn towards(king: Square, square: Square) -> Wing {
        if square.file() > king.file() { Wing::Kingside } else { Wing::Queenside }
    }

    #[inline(always)]
    pub(crate) fn pick<T>(self, kingside: T, queenside: T) -> T {
        match self {
            Wing::Kingside => kingside,
            Wing::Queenside => queenside,
        }
    }

    /// The squares of the king's rank that lie on this wing.
    pub(crate) fn squares(self, king: Square) -> Bitboard {
        let below = Bitboard(Bitboard::from_square(king).0 - 1);
        Bitboard::rank(king.rank()) & self.pick(!(below | king), below)
    }
}

/// The castling rules to read a FEN with. See [`Position::from_fen`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Variant {
    /// The king castles from the e-file, with a rook in the corner.
    Standard,
    /// The king and the rooks castle from wherever they began.
    Chess960,
}

/// Whether a position is standard chess or Chess960, and how its FEN writes castling rights.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum CastlingStyle {
    Standard,
    /// Chess960 with `KQkq` wherever that is unambiguous (X-FEN).
    WingLetters,
    /// Chess960 with the rooks' files (Shredder-FEN).
    FileLetters,
}

/// The geometry of one castling move. Standard chess is the case of a king on e and rooks on a and h.
#[derive(Clone, Copy)]
pub(crate) struct Castling {
    pub king: Square,
    pub rook: Square,
}

/// [`Castling::must_be_safe`] and [`Castling::must_be_empty`], a bit for each file.
#[derive(Clone, Copy)]
struct CastlingFiles {
    must_be_safe: u8,
    must_be_empty: u8,
}

/// Indexed by the king's file, then the rook's.
static CASTLING_FILES: [[CastlingFiles; 8]; 8] = {
    const fn span(a: usize, b: usize) -> u8 {
        let (low, high) = if a < b { (a, b) } else { (b, a) };
        (u8::MAX << low) & (u8::MAX >> (7 - high))
    }
    let mut table = [[CastlingFiles { must_be_safe: 0, must_be_empty: 0 }; 8]; 8];
    let mut entry = 0;
    while entry < 64 {
        let (king, rook) = (entry / 8, entry % 8);
        let (king_target, rook_target) = if rook > king { (6, 5) } else { (2, 3) };
        let must_be_safe = span(king, king_target);
        table[king][rook] = CastlingFiles {
            must_be_safe,
            must_be_empty: (must_be_safe | span(rook, rook_target)) & !(1 << king | 1 << rook),
        };
        entry += 1;
    }
    table
};

impl Castling {
    #[inline(always)]
    pub fn wing(self) -> Wing {
        Wing::towards(self.king, self.rook)
    }

    #[inline(always)]
    pub fn king_target(self) -> Square {
        Square::at(self.wing().pick(6, 2), self.king.rank())
    }

    #[inline(always)]
    pub fn rook_target(self) -> Square {
        Square::at(self.wing().pick(5, 3), self.king.rank())
    }

    /// The squares that the king crosses, without the one where it starts or lands.
    #[inline(always)]
    pub fn crossed(self) -> Bitboard {
        attacks::between(self.king, self.king_target())
    }

    /// The squares that must not be attacked: those that the king starts on, crosses and lands on.
    #[inline(always)]
    pub fn must_be_safe(self) -> Bitboard {
        self.on_home_rank(CASTLING_FILES[self.king.file() as usize][self.rook.file() as usize].must_be_safe)
    }

    /// The squares that must be empty.
    #[inline(always)]
    pub fn must_be_empty(self) -> Bitboard {
        self.on_home_rank(CASTLING_FILES[self.king.file() as usize][self.rook.file() as usize].must_be_empty)
    }

    #[inline(always)]
    fn on_home_rank(self, files: u8) -> Bitboard {
        Bitboard(u64::from(files) << (8 * self.king.rank()))
    }

    pub fn is_standard(self) -> bool {
        self.king.file() == 4 && matches!(self.rook.file(), 0 | 7)
    }
}

impl Position {
    /// The rook with which a side still has the right to castle on a wing.
    ///
    /// The right lasts until the king or that rook moves, even while castling is not legal.
    pub fn castling_rook(&self, color: Color, wing: Wing) -> Option<Square> {
        (self.placement.castling_rooks() & self.color(color) & wing.squares(self.king(color))).first()
    }

    pub(crate) fn castling_style(&self) -> CastlingStyle {
        self.castling_style
    }

    /// Whether a king or rook that may castle stands off its usual square.
    pub(crate) fn has_unusual_castling(&self) -> bool {
        Color::ALL.into_iter().any(|color| {
            let mut rooks = (self.placement.castling_rooks() & self.color(color)).into_iter();
            rooks.any(|rook| !Castling { king: self.king(color), rook }.is_standard())
        })
    }

    /// Whether both colours have castling rights on the same unusual files. That indicates Chess960, because stale
    /// `KQkq` letters in a standard FEN almost never produce it. A right that only one colour has is ignored.
    pub(crate) fn has_mirrored_unusual_castling(&self) -> bool {
        let king = self.king(Color::White);
        let mut pairs = Wing::BOTH
            .into_iter()
            .filter_map(|wing| self.castling_rook(Color::White, wing).zip(self.castling_rook(Color::Black, wing)));
        king.file() == self.king(Color::Black).file()
            && pairs.clone().all(|(white, black)| white.file() == black.file())
            && pairs.any(|(rook, _)| !Castling { king, rook }.is_standard())
    }
}
