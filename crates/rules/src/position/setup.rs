//! Building a position from unchecked parts, and the starting positions.

use super::{Castling, CastlingStyle, Placement, Position, Variant, Wing};
use crate::board::{Bitboard, Color, Piece, Role, Square};

/// An unchecked arrangement of pieces and rights. [`Setup::validate`] turns it into a [`Position`].
pub(crate) struct Setup {
    pub pieces: Vec<(Square, Piece)>,
    pub turn: Color,
    pub castling: Vec<(Color, CastlingRight)>,
    pub skipped: Option<Square>,
    pub halfmove_clock: u32,
    pub fullmove_number: u32,
}

#[derive(Clone, Copy)]
pub(crate) enum CastlingRight {
    /// The right to castle with the outermost rook on this wing.
    Wing(Wing),
    /// The right to castle with the rook on this file.
    File(u8),
}

/// Why a [`Setup`] is not a playable position.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum SetupError {
    NoKing(Color),
    SeveralKings(Color, u32),
    PawnOnEndRank(Square),
    KingsTouch(Square, Square),
    WaitingSideInCheck { waiting: Color, checker: Square },
}

impl Setup {
    /// Checks the set-up. Castling and en-passant rights that do not match the pieces are dropped, not refused.
    pub fn validate(&self, variant: Option<Variant>) -> Result<Position, SetupError> {
        let mut position = Position::empty(self.turn);
        position.halfmove_clock = self.halfmove_clock;
        position.fullmove_number = self.fullmove_number.max(1);
        for &(square, piece) in &self.pieces {
            position.placement.put(piece.color, piece.role, square.into());
        }
        position.check_playable()?;
        position.grant_castling(&self.castling, variant);
        position.skipped = self.skipped.filter(|&square| position.could_have_skipped(square));
        Ok(position)
    }
}

impl Position {
    /// The Chess960 starting position with this number, from 0 to 959. Number 518 has the usual order.
    ///
    /// ```
    /// use touchmove_rules::Position;
    ///
    /// let first = Position::chess960(0).unwrap();
    /// assert_eq!(first.fen(), "bbqnnrkr/pppppppp/8/8/8/8/PPPPPPPP/BBQNNRKR w KQkq - 0 1");
    /// assert_eq!(Position::chess960(960), None);
    /// ```
    pub fn chess960(number: u16) -> Option<Position> {
        (number < 960).then(|| Position::starting_with(chess960_rank(number.into())).into_chess960())
    }

    /// Marks the position as Chess960, for when its castling rights alone do not show that.
    ///
    /// Rights that were dropped when a FEN was read stay dropped. To keep them, pass the variant to
    /// [`Position::from_fen`].
    #[must_use]
    pub fn into_chess960(mut self) -> Position {
        if !self.is_chess960() {
            self.castling_style = CastlingStyle::WingLetters;
        }
        self
    }

    /// A starting position at odds: `giver` plays without the piece of this kind that is nearest the a-file. Among
    /// pawns the f-pawn goes first, as is the custom.
    ///
    /// Returns `None` if that side has no such piece on the rank where it starts, or if the position is unplayable
    /// without it.
    ///
    /// ```
    /// use touchmove_rules::{Color, Position, Role};
    ///
    /// let odds = Position::default().giving_odds(Color::Black, Role::Rook).unwrap();
    /// assert_eq!(odds.fen(), "1nbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQk - 0 1");
    /// assert_eq!(odds.giving_odds(Color::White, Role::King), None);
    /// ```
    pub fn giving_odds(self, giver: Color, role: Role) -> Option<Position> {
        let is_pawn = role == Role::Pawn;
        let pieces = self.pieces_of(giver, role) & Bitboard::rank(giver.rank(u8::from(is_pawn)));
        let f_pawn = (pieces & Bitboard::file(5)).first().filter(|_| is_pawn);
        self.without_piece(f_pawn.or(pieces.first())?)
    }

    /// The position without the piece on this square, and without any castling right that needed it.
    ///
    /// Returns `None` if the square is empty, or if the position is unplayable without the piece.
    ///
    /// ```
    /// use touchmove_rules::{Position, Square};
    ///
    /// let odds = Position::default().without_piece(Square::H1).unwrap();
    /// assert_eq!(odds.fen(), "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBN1 w Qkq - 0 1");
    /// assert_eq!(odds.without_piece(Square::H1), None);
    /// ```
    pub fn without_piece(mut self, square: Square) -> Option<Position> {
        self.piece_at(square)?;
        self.placement.clear(square.into());
        self.check_playable().ok().map(|()| self)
    }

    fn empty(turn: Color) -> Position {
        Position {
            placement: Placement::default(),
            halfmove_clock: 0,
            fullmove_number: 1,
            turn,
            skipped: None,
            castling_style: CastlingStyle::Standard,
        }
    }

    fn starting_with(back_rank: [Role; 8]) -> Position {
        let mut position = Position::empty(Color::White);
        for color in Color::ALL {
            position.placement.put(color, Role::Pawn, Bitboard::rank(color.rank(1)));
            for (file, role) in (0..).zip(back_rank) {
                position.placement.put(color, role, Square::at(file, color.rank(0)).into());
            }
        }
        position.placement.allow_castling(position.role(Role::Rook));
        position
    }

    fn check_playable(&self) -> Result<(), SetupError> {
        for color in Color::ALL {
            match self.pieces_of(color, Role::King).len() {
                0 => return Err(SetupError::NoKing(color)),
                1 => {}
                kings => return Err(SetupError::SeveralKings(color, kings)),
            }
        }
        if let Some(square) = (self.role(Role::Pawn) & Bitboard::END_RANKS).first() {
            return Err(SetupError::PawnOnEndRank(square));
        }
        let waiting = !self.turn;
        match self.attackers(self.king(waiting), self.turn, self.occupied()).first() {
            None => Ok(()),
            Some(king) if king == self.king(self.turn) => Err(SetupError::KingsTouch(king, self.king(waiting))),
            Some(checker) => Err(SetupError::WaitingSideInCheck { waiting, checker }),
        }
    }

    /// Sets the castling rights, and decides from them whether the position is Chess960. See [`Position::from_fen`].
    fn grant_castling(&mut self, rights: &[(Color, CastlingRight)], variant: Option<Variant>) {
        let as_chess960 = self.with_castling(rights, |_| true);
        let files = rights.iter().filter(|(_, right)| matches!(right, CastlingRight::File(_))).count();
        let is_chess960 = match variant {
            _ if files > 0 => true,
            Some(variant) => variant == Variant::Chess960,
            None => {
                rights.iter().all(|&(color, right)| self.rook_for(color, right).is_some())
                    && as_chess960.has_mirrored_unusual_castling()
            }
        };
        *self = match is_chess960 {
            true if files > 0 && files == rights.len() => {
                Position { castling_style: CastlingStyle::FileLetters, ..as_chess960 }
            }
            true => as_chess960.into_chess960(),
            false => self.with_castling(rights, Castling::is_standard),
        };
    }

    fn with_castling(mut self, rights: &[(Color, CastlingRight)], is_allowed: fn(Castling) -> bool) -> Position {
        for &(color, right) in rights {
            let Some(rook) = self.rook_for(color, right) else { continue };
            let castling = Castling { king: self.king(color), rook };
            if is_allowed(castling) && self.castling_rook(color, castling.wing()).is_none() {
                self.placement.allow_castling(rook.into());
            }
        }
        self
    }

    fn rook_for(&self, color: Color, right: CastlingRight) -> Option<Square> {
        let rank = self.king(color).rank();
        match right {
            _ if rank != color.rank(0) => None,
            CastlingRight::Wing(wing) => self.outermost_rook(color, wing),
            CastlingRight::File(file) => (self.pieces_of(color, Role::Rook) & Square::at(file, rank)).first(),
        }
    }

    pub(crate) fn outermost_rook(&self, color: Color, wing: Wing) -> Option<Square> {
        let rooks = self.pieces_of(color, Role::Rook) & wing.squares(self.king(color));
        wing.pick(rooks.last(), rooks.first())
    }

    /// Whether the last move can have been a double step over `square`.
    fn could_have_skipped(&self, square: Square) -> bool {
        let mover = !self.turn;
        square.rank() == mover.rank(2)
            && self.pieces_of(mover, Role::Pawn).contains(square.offset(mover.forward()))
            && (self.occupied() & (Bitboard::from_square(square) | square.offset(-mover.forward()))).is_empty()
    }
}

/// The usual starting position.
impl Default for Position {
    fn default() -> Position {
        use Role::{Bishop, King, Knight, Queen, Rook};
        Position::starting_with([Rook, Knight, Bishop, Queen, King, Bishop, Knight, Rook])
    }
}

/// Scharnagl's numbering: the digits, in mixed radix, place the bishops, the queen and the knights.
fn chess960_rank(number: usize) -> [Role; 8] {
    const KNIGHTS: [(usize, usize); 10] =
        [(0, 1), (0, 2), (0, 3), (0, 4), (1, 2), (1, 3), (1, 4), (2, 3), (2, 4), (3, 4)];
    // Build the rank in reverse order of the numbering, so that each digit is an index among the pieces placed so far.
    let mut rank = vec![Role::Rook, Role::King, Role::Rook];
    let (first_knight, second_knight) = KNIGHTS[number / 96];
    rank.insert(first_knight, Role::Knight);
    rank.insert(second_knight, Role::Knight);
    rank.insert(number / 16 % 6, Role::Queen);
    let (light, dark) = (number % 4 * 2 + 1, number / 4 % 4 * 2);
    rank.insert(light.min(dark), Role::Bishop);
    rank.insert(light.max(dark), Role::Bishop);
    std::array::from_fn(|file| rank[file])
}
