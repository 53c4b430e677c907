//! Forsyth–Edwards Notation.

use std::{
    fmt::{self, Write},
    str::FromStr,
};

use super::{Language, excerpt, is_blank, is_dash};
use crate::{
    board::{Bitboard, Color, Piece, Square},
    position::{CastlingRight, CastlingStyle, Impossible, Position, Setup, Wing},
    sentences,
};

/// Far more than any FEN needs, however it is padded.
pub(crate) const LONGEST_FEN: usize = 1024;

/// Why a text is not a playable position. It displays as a sentence that names the cause.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.sentence_in(Language::ENGLISH))]
pub struct FenError(FenFault);

impl FenError {
    /// The sentence in German, Spanish or French. Any other language gets the English one.
    pub fn sentence_in(&self, language: Language) -> String {
        sentences::of(language).fen(&self.0)
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum FenFault {
    Empty,
    TooLong,
    RankCount(usize),
    RankLength { rank: u8, squares: u32 },
    PieceLetter { rank: u8, found: String },
    Turn(String),
    Castling(String),
    EnPassant(String),
    BadCounter { counter: Counter, found: String },
    Surplus(String),
    Impossible(Impossible),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Counter {
    HalfmoveClock,
    MoveNumber,
}

/// Reads a FEN, with castling rights as `KQkq` or as the rooks' files.
///
/// Fields may be left off the end, and default to `w - - 0 1`. Castling rights and an en-passant square
/// that the pieces do not bear out are dropped. A position that merely cannot arise, such as one with
/// twelve queens, is accepted.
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
        read_setup(text).and_then(|setup| setup.validate().map_err(FenFault::Impossible)).map_err(FenError)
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

fn read_setup(text: &str) -> Result<Setup, FenFault> {
    if text.len() > LONGEST_FEN {
        return Err(FenFault::TooLong);
    }
    let fields = split_fields(text);
    let mut fields = fields.iter().map(String::as_str).peekable();
    let is_given = |field: &&str| !field.chars().all(is_dash);
    let setup = Setup {
        pieces: read_placement(fields.next().ok_or(FenFault::Empty)?)?,
        turn: fields.next().map_or(Ok(Color::White), read_turn)?,
        castling: fields.next().filter(is_given).map_or(Ok(Vec::new()), read_castling)?,
        skipped: fields
            .next_if(|field| field.parse::<u32>().is_err())
            .filter(is_given)
            .map(read_en_passant)
            .transpose()?,
        halfmove_clock: read_counter(Counter::HalfmoveClock, fields.next().filter(is_given))?,
        fullmove_number: read_counter(Counter::MoveNumber, fields.next().filter(is_given))?,
    };
    fields.next().map_or(Ok(setup), |surplus| Err(FenFault::Surplus(excerpt(surplus))))
}

/// Finds the fields in a FEN as it is pasted: in a tag, a link or a sentence, or with EPD's operations after it.
fn split_fields(text: &str) -> Vec<String> {
    let text = text.replace("%20", " ").replace("%2F", "/");
    let is_gap = |c| is_blank(c) || "_+=&[]()\"'`‘’“”".contains(c);
    let words = text.trim_end_matches(|c| is_gap(c) || ".,;".contains(c)).split(is_gap).filter(|word| !word.is_empty());
    let mut fields: Vec<String> = Vec::new();
    for word in words {
        match fields.last_mut() {
            // The ranks may be spaced out, or wrapped over lines.
            Some(ranks) if word.starts_with('/') || (ranks.ends_with('/') && ranks.matches('/').count() < 8) => {
                ranks.push_str(word)
            }
            _ => fields.push(word.to_owned()),
        }
    }
    let placement = (0..fields.len()).rev().max_by_key(|&index| fields[index].matches('/').count()).unwrap_or(0);
    fields.drain(..placement);
    if let Some(link) = fields.first_mut().filter(|first| first.contains("://")) {
        link.drain(..link.rmatch_indices('/').nth(7).map_or(0, |(at, _)| at + 1));
    }
    let operation = fields.iter().skip(4).position(|field| field.starts_with(|c: char| c.is_ascii_alphabetic()));
    if let Some(index) = operation.filter(|_| text.contains(';')) {
        fields.truncate(4 + index);
    }
    fields
}

fn read_placement(field: &str) -> Result<Vec<(Square, Piece)>, FenFault> {
    let rows: Vec<&str> = field.strip_suffix('/').unwrap_or(field).split('/').collect();
    if rows.len() != 8 {
        return Err(FenFault::RankCount(rows.len()));
    }
    let mut pieces = Vec::with_capacity(32);
    for (rank, row) in (1..=8).rev().zip(rows) {
        let mut squares = 0;
        for letter in row.chars() {
            if let Some(empty) = letter.to_digit(10).filter(|&digit| digit > 0) {
                squares += empty;
                continue;
            }
            let unknown = || FenFault::PieceLetter { rank, found: excerpt(&letter.to_string()) };
            let piece = Piece::from_letter(letter).ok_or_else(unknown)?;
            if squares < 8 {
                pieces.push((Square::at(squares as u8, rank - 1), piece));
            }
            squares += 1;
        }
        if squares != 8 {
            return Err(FenFault::RankLength { rank, squares });
        }
    }
    Ok(pieces)
}

fn read_turn(field: &str) -> Result<Color, FenFault> {
    match field.to_ascii_lowercase().as_str() {
        "w" | "white" => Ok(Color::White),
        "b" | "black" => Ok(Color::Black),
        _ => Err(FenFault::Turn(excerpt(field))),
    }
}

fn read_castling(field: &str) -> Result<Vec<(Color, CastlingRight)>, FenFault> {
    let read_right = |letter: char| {
        let color = if letter.is_ascii_uppercase() { Color::White } else { Color::Black };
        match letter.to_ascii_lowercase() {
            'k' => Ok((color, CastlingRight::Wing(Wing::Kingside))),
            'q' => Ok((color, CastlingRight::Wing(Wing::Queenside))),
            file @ 'a'..='h' => Ok((color, CastlingRight::File(file as u8 - b'a'))),
            _ => Err(FenFault::Castling(excerpt(field))),
        }
    };
    // Some programs hold the place of a lost right, as in "K--q".
    field.chars().filter(|&letter| !is_dash(letter)).map(read_right).collect()
}

fn read_en_passant(field: &str) -> Result<Square, FenFault> {
    Square::from_name(field).ok_or_else(|| FenFault::EnPassant(excerpt(field)))
}

fn read_counter(counter: Counter, field: Option<&str>) -> Result<u32, FenFault> {
    field.map_or(Ok(0), |field| field.parse().map_err(|_| FenFault::BadCounter { counter, found: excerpt(field) }))
}

impl Position {
    /// The position as a FEN. It has an en-passant square only where that capture is legal.
    ///
    /// Chess960 rights are written as file letters if they were read that way, or if `KQkq` would be
    /// ambiguous or would read back as standard chess.
    pub fn fen(&self) -> String {
        let mut fen = String::with_capacity(96);
        self.write_placement(&mut fen);
        fen.push_str(self.turn().pick(" w ", " b "));
        self.write_castling(&mut fen);
        match self.en_passant_square() {
            Some(square) => fen.extend([' ', square.file_letter(), square.rank_digit()]),
            None => fen.push_str(" -"),
        }
        write!(fen, " {} {}", self.halfmove_clock(), self.fullmove_number()).expect("a string takes any text");
        fen
    }

    fn write_placement(&self, fen: &mut String) {
        for rank in (0..8).rev() {
            let mut next_file = 0;
            for square in self.occupied() & Bitboard::rank(rank) {
                fen.extend(gap(square.file() - next_file).chain(self.piece_at(square).map(Piece::letter)));
                next_file = square.file() + 1;
            }
            fen.extend(gap(8 - next_file).chain((rank > 0).then_some('/')));
        }
    }

    fn write_castling(&self, fen: &mut String) {
        let by_file = match self.castling_style() {
            CastlingStyle::Standard => false,
            CastlingStyle::WingLetters => !self.has_unusual_castling(),
            CastlingStyle::FileLetters => true,
        };
        let start = fen.len();
        for color in Color::ALL {
            for wing in Wing::BOTH {
                let Some(rook) = self.castling_rook(color, wing) else { continue };
                let is_inner = self.outermost_rook(color, wing) != Some(rook);
                let letter = if by_file || is_inner { rook.file_letter() } else { wing.pick('k', 'q') };
                fen.push(color.pick(letter.to_ascii_uppercase(), letter));
            }
        }
        if fen.len() == start {
            fen.push('-');
        }
    }
}

/// The digit for a run of empty squares, if there are any.
fn gap(squares: u8) -> impl Iterator<Item = char> {
    (squares > 0).then_some(char::from(b'0' + squares)).into_iter()
}
