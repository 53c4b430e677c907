//! The lenient parser for moves as people type them. It is syntax only, and never looks at a position.

use super::{Language, fold_to_ascii, is_blank, language::KR, words};
use crate::{
    board::{Bitboard, Role, Square},
    position::Wing,
};

/// Longer than any move, even spelt out in words.
const MAX_MOVE_CHARS: usize = 64;

/// A parsed move that has not been matched to a position yet.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum TypedMove {
    /// Castling. The wing is `None` if the text was just "castle".
    Castle(Option<Wing>),
    Move(Pattern),
    /// A move whose first letter may be a file or a piece: b in English, and a, c, d, f, g or h in other languages.
    PawnOrPiece {
        pawn: Pattern,
        piece: Pattern,
        /// Whether the first letter is lower case, which in standard notation means the file.
        is_lowercase: bool,
    },
    /// A pawn's capture by its files alone, as in "cd".
    Files {
        from: u8,
        to: u8,
        promotion: Option<Role>,
    },
}

/// The parts of a move that a text specifies.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Pattern {
    pub role: Option<Role>,
    pub from_file: Option<u8>,
    pub from_rank: Option<u8>,
    pub captures: bool,
    /// The captured piece, if the text names it, as in "BxNb6".
    pub victim: Option<Role>,
    pub to: Square,
    pub promotion: Option<Role>,
}

impl Pattern {
    pub fn from(&self) -> Option<Square> {
        Square::new(self.from_file?, self.from_rank?)
    }

    /// The squares from which the text allows the move to start.
    pub fn origins(&self) -> Bitboard {
        let is_pawn = self.role.is_none_or(|role| role == Role::Pawn);
        let files = match self.from_file {
            Some(file) => Bitboard::file(file),
            None if !is_pawn => Bitboard::FULL,
            // "xd5" is a capture by any piece, "Pxd5" is a capture by any pawn, and "d5" is never a capture.
            None if self.captures && self.role.is_none() => Bitboard::FULL,
            None if self.captures => !Bitboard::file(self.to.file()),
            None => Bitboard::file(self.to.file()),
        };
        files & self.from_rank.map_or(Bitboard::FULL, Bitboard::rank)
    }
}

/// Reduces a text to the letters and digits of its move. The result is empty if the text is too long to be a move.
pub(crate) fn normalize(text: &str) -> String {
    if text.chars().nth(MAX_MOVE_CHARS).is_some() {
        return String::new();
    }
    let mut text = text.to_owned();
    // The Cyrillic king has two letters, and either may be typed as its Latin look-alike.
    for king in ["Кр", "Кp", "Kр", "Kp"] {
        if text.contains(king) {
            text = text.replace(king, &KR.to_string());
        }
    }
    let text: String = text.chars().map(fold_to_ascii).collect();
    let mut letters = to_letters(&text);
    letters.truncate(strip_suffixes(&letters).len());
    // "O-O-" is a truncated "O-O-O", and must not be read as "O-O".
    if text.trim_end().strip_suffix('-').is_some_and(|rest| rest.ends_with(is_castling_letter)) {
        letters.push('-');
    }
    letters
}

/// Parses the output of [`normalize`].
pub(crate) fn parse(letters: &str, language: Language) -> Option<TypedMove> {
    parse_castling(letters).or_else(|| parse_move(letters, language)).or_else(|| parse_files(letters, language))
}

/// Turns words and figurines into notation, and drops spaces, dashes and the move number.
fn to_letters(text: &str) -> String {
    let parts = strip_move_number(text).split(|c| is_blank(c) || matches!(c, '-' | '>' | '→' | ','));
    words::to_notation(&parts.filter(|word| !word.is_empty()).collect::<Vec<_>>())
}

pub(crate) fn figurine(role: Role) -> char {
    ['♙', '♘', '♗', '♖', '♕', '♔'][role as usize]
}

pub(crate) fn parse_role(symbol: char, language: Language) -> Option<Role> {
    // In Unicode, each black figurine comes six after its white one.
    let is_figurine = |&role: &Role| [0, 6].iter().any(|shade| figurine(role) as u32 + shade == symbol as u32);
    language.role(symbol).or_else(|| Role::ALL.into_iter().find(is_figurine))
}

fn strip_move_number(text: &str) -> &str {
    let after_digits = text.trim_start_matches(is_blank).trim_start_matches(|c: char| c.is_ascii_digit());
    if after_digits.starts_with(['.', '…']) {
        after_digits.trim_start_matches(|c| is_blank(c) || matches!(c, '.' | '…'))
    } else {
        text
    }
}

/// Drops what follows the move itself: check signs, annotations such as `!?`, and `e.p.`.
fn strip_suffixes(mut letters: &str) -> &str {
    loop {
        let trimmed = letters.trim_end_matches(['+', '#', '†', '‡', '!', '?', '.', ',', ';', 'x']);
        let without = |mark: &str| {
            let (rest, end) = trimmed.split_at_checked(trimmed.len().checked_sub(mark.len())?)?;
            end.eq_ignore_ascii_case(mark).then_some(rest)
        };
        match ["e.p", "ep", "enpassant", "(e.p.)", "(ep)", "i.p", "a.p", "ch"].into_iter().find_map(without) {
            Some(rest) => letters = rest,
            None => return trimmed,
        }
    }
}

/// Whether a character is the letter O, a zero, or a Cyrillic or Greek look-alike.
fn is_castling_letter(letter: char) -> bool {
    matches!(letter, 'O' | 'o' | '0' | 'О' | 'о' | 'Ο' | 'ο')
}

fn parse_castling(letters: &str) -> Option<TypedMove> {
    if letters.chars().all(is_castling_letter) {
        return match letters.chars().count() {
            2 => Some(TypedMove::Castle(Some(Wing::Kingside))),
            3 => Some(TypedMove::Castle(Some(Wing::Queenside))),
            _ => None,
        };
    }
    let words = letters.to_ascii_lowercase();
    ["castle", "castles", "castling"].into_iter().find_map(|verb| {
        let (before, after) = words.split_once(verb)?;
        // In "king castles", "king" names the piece and not the wing.
        let before = before.strip_prefix('♔').filter(|rest| *rest != "side").unwrap_or(before);
        match [before, after].concat().as_str() {
            "" => Some(TypedMove::Castle(None)),
            "short" | "kingside" | "♔" | "♔side" | "side♔" => Some(TypedMove::Castle(Some(Wing::Kingside))),
            "long" | "queenside" | "♕" | "♕side" | "side♕" => Some(TypedMove::Castle(Some(Wing::Queenside))),
            _ => None,
        }
    })
}

fn parse_move(letters: &str, language: Language) -> Option<TypedMove> {
    let first = letters.chars().next()?;
    let rest = &letters[first.len_utf8()..];
    let with_role = parse_role(first, language).and_then(|role| parse_pattern(Some(role), rest, language));
    let without_role = parse_pattern(None, letters, language);
    let (Some(piece), Some(pawn)) = (with_role, without_role) else {
        return with_role.or(without_role).map(TypedMove::Move);
    };
    let is_lowercase = first.is_lowercase();
    Some(match pawn.from() {
        _ if pawn.promotion.is_some() => TypedMove::Move(pawn),
        // "B1d2" can be a bishop on the first rank, or "b1d2" from a phone that capitalises the first letter.
        Some(_) if is_lowercase || !letters.contains(|c| matches!(c, 'a'..='h')) => TypedMove::Move(pawn),
        _ => TypedMove::PawnOrPiece { pawn, piece, is_lowercase },
    })
}

/// Reads `[file][rank][x[piece]]square[promotion]`.
fn parse_pattern(role: Option<Role>, letters: &str, language: Language) -> Option<Pattern> {
    let (squares, suffix) = letters.split_at(letters.rfind(|c: char| c.is_ascii_digit())? + 1);
    let (origin, to) = squares.split_at_checked(squares.len().checked_sub(2)?)?;
    let captures = origin.contains('x');
    let (origin, victim) = origin.split_once('x').unwrap_or((origin, ""));
    let victim = parse_optional_piece(victim, |symbol| parse_role(symbol, language)).ok()?;
    let (from_file, from_rank) = match *origin.to_ascii_lowercase().as_bytes() {
        [] => (None, None),
        // A pawn's file is written only when it changes, so "bb3" is a bishop's move.
        [file] if role.is_none() && to.as_bytes()[0].eq_ignore_ascii_case(&file) => return None,
        [file @ b'a'..=b'h'] => (Some(file - b'a'), None),
        [rank @ b'1'..=b'8'] if role.is_some() => (None, Some(rank - b'1')),
        [file @ b'a'..=b'h', rank @ b'1'..=b'8'] => (Some(file - b'a'), Some(rank - b'1')),
        _ => return None,
    };
    let promotion = parse_promotion(suffix, language).ok()?;
    Some(Pattern { role, from_file, from_rank, captures, victim, to: Square::from_name(to)?, promotion })
}

/// Reads `file[x]file[promotion]`.
fn parse_files(letters: &str, language: Language) -> Option<TypedMove> {
    let mut rest = letters.strip_prefix(figurine(Role::Pawn)).unwrap_or(letters).chars();
    let (first, second) = (rest.next()?, rest.next().and_then(|c| if c == 'x' { rest.next() } else { Some(c) })?);
    // "Bc" is a bishop's move that was cut short, and "bar" is a word.
    let is_piece = first.is_uppercase() && second.is_lowercase() && parse_role(first, language).is_some();
    let file = |letter: char| "abcdefgh".find(letter.to_ascii_lowercase()).map(|file| file as u8);
    let (from, to) = (file(first)?, file(second)?);
    if is_piece || from.abs_diff(to) != 1 || rest.as_str().starts_with(char::is_lowercase) {
        return None;
    }
    Some(TypedMove::Files { from, to, promotion: parse_promotion(rest.as_str(), language).ok()? })
}

/// Reads what follows the target square. A check sign may come before the piece, as in "a8+=Q".
fn parse_promotion(suffix: &str, language: Language) -> Result<Option<Role>, NotAPieceError> {
    parse_optional_piece(suffix.trim_matches(['=', '/', '(', ')', 'x', '+', '#']), |symbol| {
        // UCI uses English letters in every language, so the r of "e7e8r" is a rook and not a French king.
        let own = parse_role(symbol, language).filter(|&role| role != Role::King || symbol != 'r');
        own.or(Role::from_letter(symbol))
    })
}

/// A text that should name one piece, or be empty, is something else.
struct NotAPieceError;

fn parse_optional_piece(text: &str, role: impl Fn(char) -> Option<Role>) -> Result<Option<Role>, NotAPieceError> {
    let mut symbols = text.chars();
    match (symbols.next(), symbols.next()) {
        (None, _) => Ok(None),
        (Some(symbol), None) => role(symbol).map(Some).ok_or(NotAPieceError),
        _ => Err(NotAPieceError),
    }
}
