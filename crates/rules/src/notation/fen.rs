//! Forsyth–Edwards Notation.

use std::{
    fmt::{self, Write},
    str::FromStr,
};

use super::{excerpt, is_dash, pasted_fen::PastedFen};
use crate::{
    board::{Bitboard, Color, Piece, Square},
    position::{CastlingRight, CastlingStyle, KinglessPosition, Placement, Position, Setup, SetupError, Variant, Wing},
};

/// Far more than any FEN needs, however it is padded.
pub(crate) const MAX_FEN_BYTES: usize = 1024;

/// Why a text is not a playable position. It displays as a sentence that names the cause.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct FenError(FenErrorKind);

impl FenError {
    pub(crate) fn kind(&self) -> &FenErrorKind {
        &self.0
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum FenErrorKind {
    Empty,
    TooLong,
    RankCount(usize),
    RankLength { rank: u8, squares: u32 },
    PieceLetter { rank: u8, found: String },
    Turn(String),
    Castling(String),
    EnPassant(String),
    BadCounter { counter: Counter, found: String },
    TrailingText(String),
    Impossible(SetupError),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Counter {
    HalfmoveClock,
    MoveNumber,
}

/// Reads a FEN or an EPD line, with castling rights as `KQkq` or as the rooks' files. See [`Position::from_fen`] for
/// when it is Chess960.
///
/// Fields may be left off the end, and default to `w - - 0 1`. Castling rights and an en-passant square that do not
/// match the pieces are dropped. A position that is playable but cannot arise in a game, such as one with twelve
/// queens, is accepted.
///
/// ```
/// use touchmove_rules::Position;
///
/// let position: Position = " 4k2r/8/8/8/8/8/8/R3K3 w KQkq - ".parse()?;
/// assert_eq!(position.fen(), "4k2r/8/8/8/8/8/8/R3K3 w Qk - 0 1");
///
/// let error = "8/8/8/8/8/8/8/4K3 w - - 0 1".parse::<Position>().unwrap_err();
/// assert_eq!(error.to_string(), "Black has no king.");
/// # Ok::<(), touchmove_rules::FenError>(())
/// ```
impl FromStr for Position {
    type Err = FenError;

    fn from_str(text: &str) -> Result<Position, FenError> {
        Position::from_fen(text, None)
    }
}

/// Writes the [FEN](Position::fen).
///
/// ```
/// let position: touchmove_rules::Position = "4k3/8/8/8/8/8/8/R3K3 b".parse()?;
/// assert_eq!(position.to_string(), "4k3/8/8/8/8/8/8/R3K3 b - - 0 1");
/// # Ok::<(), touchmove_rules::FenError>(())
/// ```
impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.fen())
    }
}

fn parse_position(text: &str, variant: Option<Variant>) -> Result<Position, FenErrorKind> {
    if text.len() > MAX_FEN_BYTES {
        return Err(FenErrorKind::TooLong);
    }
    let pasted = PastedFen::parse(text);
    let variant = variant.or(pasted.is_chess960.then_some(Variant::Chess960));
    parse_setup(&pasted)?.validate(variant).map_err(FenErrorKind::Impossible)
}

fn parse_setup(pasted: &PastedFen) -> Result<Setup, FenErrorKind> {
    let mut fields = pasted.fields.iter().map(String::as_str).peekable();
    let is_given = |field: &&str| !field.chars().all(is_dash);
    let setup = Setup {
        pieces: parse_placement(fields.next().ok_or(FenErrorKind::Empty)?)?,
        turn: fields.next().map_or(Ok(Color::White), parse_turn)?,
        castling: fields.next().filter(is_given).map_or(Ok(Vec::new()), parse_castling)?,
        skipped: fields
            .next_if(|field| field.parse::<u32>().is_err())
            .filter(is_given)
            .map(parse_en_passant)
            .transpose()?,
        halfmove_clock: parse_counter(
            Counter::HalfmoveClock,
            pasted.operand("hmvc").or(fields.next().filter(is_given)),
        )?,
        fullmove_number: parse_counter(Counter::MoveNumber, pasted.operand("fmvn").or(fields.next().filter(is_given)))?,
    };
    fields.next().map_or(Ok(setup), |trailing| Err(FenErrorKind::TrailingText(excerpt(trailing))))
}

fn parse_placement(field: &str) -> Result<Vec<(Square, Piece)>, FenErrorKind> {
    let rows: Vec<&str> = field.strip_suffix('/').unwrap_or(field).split('/').collect();
    if rows.len() != 8 {
        return Err(FenErrorKind::RankCount(rows.len()));
    }
    let mut pieces = Vec::with_capacity(32);
    for (rank, row) in (1..=8).rev().zip(rows) {
        let mut squares = 0;
        for letter in row.chars() {
            if let Some(empty) = letter.to_digit(10).filter(|&digit| digit > 0) {
                squares += empty;
                continue;
            }
            let unknown = || FenErrorKind::PieceLetter { rank, found: excerpt(&letter.to_string()) };
            let piece = Piece::from_letter(letter).ok_or_else(unknown)?;
            if squares < 8 {
                pieces.push((Square::at(squares as u8, rank - 1), piece));
            }
            squares += 1;
        }
        if squares != 8 {
            return Err(FenErrorKind::RankLength { rank, squares });
        }
    }
    Ok(pieces)
}

fn parse_turn(field: &str) -> Result<Color, FenErrorKind> {
    match field.to_ascii_lowercase().as_str() {
        "w" | "white" => Ok(Color::White),
        "b" | "black" => Ok(Color::Black),
        _ => Err(FenErrorKind::Turn(excerpt(field))),
    }
}

fn parse_castling(field: &str) -> Result<Vec<(Color, CastlingRight)>, FenErrorKind> {
    let parse_right = |letter: char| {
        let color = if letter.is_ascii_uppercase() { Color::White } else { Color::Black };
        match letter.to_ascii_lowercase() {
            'k' => Ok((color, CastlingRight::Wing(Wing::Kingside))),
            'q' => Ok((color, CastlingRight::Wing(Wing::Queenside))),
            file @ 'a'..='h' => Ok((color, CastlingRight::File(file as u8 - b'a'))),
            _ => Err(FenErrorKind::Castling(excerpt(field))),
        }
    };
    // Some programs write a dash for each lost right, as in "K--q".
    field.chars().filter(|&letter| !is_dash(letter)).map(parse_right).collect()
}

fn parse_en_passant(field: &str) -> Result<Square, FenErrorKind> {
    Square::from_name(field).ok_or_else(|| FenErrorKind::EnPassant(excerpt(field)))
}

fn parse_counter(counter: Counter, field: Option<&str>) -> Result<u32, FenErrorKind> {
    field.map_or(Ok(0), |field| field.parse().map_err(|_| FenErrorKind::BadCounter { counter, found: excerpt(field) }))
}

impl Position {
    /// Reads a FEN as [`str::parse`] does, with the variant if the caller knows it.
    ///
    /// The position is Chess960 if `variant` says so, or if a castling right is a file letter. With no `variant`, `KQkq`
    /// means Chess960 too if every letter has its rook, and both colours have rights with the king and rooks on the same
    /// unusual files. Otherwise it is standard chess, and the rights of a king or rook off its usual square are dropped.
    /// A link whose path or query names Chess960 stands in for a missing `variant`.
    ///
    /// ```
    /// use touchmove_rules::{Position, Variant};
    ///
    /// let fen = "4k3/8/8/8/8/8/8/1R2K2R w KQ - 0 1";
    /// assert_eq!(Position::from_fen(fen, None)?.fen(), "4k3/8/8/8/8/8/8/1R2K2R w K - 0 1");
    /// assert_eq!(Position::from_fen(fen, Some(Variant::Chess960))?.fen(), "4k3/8/8/8/8/8/8/1R2K2R w HB - 0 1");
    /// # Ok::<(), touchmove_rules::FenError>(())
    /// ```
    pub fn from_fen(text: &str, variant: Option<Variant>) -> Result<Position, FenError> {
        parse_position(text, variant).map_err(FenError)
    }

    /// The position as a FEN. It has an en-passant square only where that capture is legal.
    ///
    /// Chess960 rights are written as file letters if they were read that way, or if `KQkq` would be
    /// ambiguous or would read back as standard chess.
    pub fn fen(&self) -> String {
        self.write_fen(Position::has_mirrored_unusual_castling)
    }

    /// Like [`Position::fen`], for a reader that knows the variant separately: it keeps `KQkq` whenever a king or rook
    /// that may castle is off its usual square. This text never changes between versions, so it can serve as a key.
    pub fn x_fen(&self) -> String {
        self.write_fen(Position::has_unusual_castling)
    }

    /// `shows_chess960` says whether a reader would recognise the position as Chess960 if its rights were written
    /// `KQkq`.
    fn write_fen(&self, shows_chess960: fn(&Position) -> bool) -> String {
        let mut fen = String::with_capacity(96);
        write_placement(self.placement(), &mut fen);
        fen.push_str(self.turn().pick(" w ", " b "));
        self.write_castling(&mut fen, shows_chess960);
        match self.en_passant_square() {
            Some(square) => fen.extend([' ', square.file_letter(), square.rank_digit()]),
            None => fen.push_str(" -"),
        }
        write!(fen, " {} {}", self.halfmove_clock(), self.fullmove_number()).expect("a string takes any text");
        fen
    }

    fn write_castling(&self, fen: &mut String, shows_chess960: fn(&Position) -> bool) {
        let rights = Color::ALL.into_iter().flat_map(|color| {
            Wing::BOTH.into_iter().filter_map(move |wing| Some((color, wing, self.castling_rook(color, wing)?)))
        });
        let is_inner = |(color, wing, rook)| self.outermost_rook(color, wing) != Some(rook);
        let by_file = match self.castling_style() {
            CastlingStyle::Standard => false,
            // An inner rook is always written as its file letter, which already marks the FEN as Chess960.
            CastlingStyle::WingLetters => !shows_chess960(self) && !rights.clone().any(is_inner),
            CastlingStyle::FileLetters => true,
        };
        let start = fen.len();
        for right @ (color, wing, rook) in rights {
            let letter = if by_file || is_inner(right) { rook.file_letter() } else { wing.pick('k', 'q') };
            fen.push(color.pick(letter.to_ascii_uppercase(), letter));
        }
        if fen.len() == start {
            fen.push('-');
        }
    }
}

impl KinglessPosition {
    pub(crate) fn fen(&self) -> String {
        let mut placement = String::new();
        write_placement(self.placement(), &mut placement);
        let en_passant = self.en_passant_square().map_or("-".into(), |square| square.to_string());
        let turn = self.turn().pick('w', 'b');
        format!("{placement} {turn} - {en_passant} {} {}", self.halfmove_clock(), self.fullmove_number())
    }
}

fn write_placement(placement: &Placement, fen: &mut String) {
    let occupied = placement.color(Color::White) | placement.color(Color::Black);
    for rank in (0..8).rev() {
        let mut next_file = 0;
        for square in occupied & Bitboard::rank(rank) {
            fen.extend(empty_run_digit(square.file() - next_file).chain(placement.piece_at(square).map(Piece::letter)));
            next_file = square.file() + 1;
        }
        fen.extend(empty_run_digit(8 - next_file).chain((rank > 0).then_some('/')));
    }
}

/// The digit for a run of empty squares, if there are any.
fn empty_run_digit(squares: u8) -> impl Iterator<Item = char> {
    (squares > 0).then_some(char::from(b'0' + squares)).into_iter()
}
