//! The syntax of a move as people type it. Nothing here looks at a position.

use super::{is_blank, is_dash};
use crate::{
    board::{Bitboard, Role, Square},
    position::Wing,
};

/// Longer than any move, even spelt out in words.
const LONGEST_MOVE: usize = 64;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Typed {
    /// With no wing, the text was just "castle".
    Castle(Option<Wing>),
    Move(Pattern),
    /// A leading b can be the file or the bishop.
    PawnOrBishop {
        pawn: Pattern,
        bishop: Pattern,
        /// The b is a small letter, which in proper notation is the file.
        is_small: bool,
    },
}

/// What the text says about a move.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Pattern {
    pub role: Option<Role>,
    pub from_file: Option<u8>,
    pub from_rank: Option<u8>,
    pub captures: bool,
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
            // "xd5" is a capture by anything and "Pxd5" one by some pawn, but "d5" is never one.
            None if self.captures && self.role.is_none() => Bitboard::FULL,
            None if self.captures => !Bitboard::file(self.to.file()),
            None => Bitboard::file(self.to.file()),
        };
        files & self.from_rank.map_or(Bitboard::FULL, Bitboard::rank)
    }
}

pub(crate) fn read(text: &str) -> Option<Typed> {
    if text.chars().nth(LONGEST_MOVE).is_some() {
        return None;
    }
    let letters = to_letters(text);
    let letters = strip_marks(&letters);
    read_castling(letters).or_else(|| read_move(letters))
}

/// Turns words and figurines into notation, and drops spaces, dashes and the move number.
fn to_letters(text: &str) -> String {
    let mut letters = String::new();
    for word in strip_move_number(text).split(|c| is_blank(c) || is_dash(c) || matches!(c, '>' | '→' | ',')) {
        let lower = word.to_ascii_lowercase();
        let named =
            Role::ALL.into_iter().find(|role| role.as_str() == lower.trim_end_matches(['+', '#', '!', '?', '.']));
        match lower.as_str() {
            "takes" | "captures" => letters.push('x'),
            "to" | "from" | "on" | "the" | "my" | "move" | "moves" | "promote" | "promotes" | "check" | "mate"
            | "checkmate" => {}
            "a" if text.contains("to a ") => {}
            _ => match named {
                Some(role) => letters.push(figurine(role)),
                None => letters.extend(word.chars().map(|c| if matches!(c, 'X' | '×' | ':') { 'x' } else { c })),
            },
        }
    }
    letters
}

/// A piece that was named in full stays distinct from the letter b, which may be a file.
fn figurine(role: Role) -> char {
    ['♙', '♘', '♗', '♖', '♕', '♔'][role as usize]
}

fn role_of(symbol: char) -> Option<Role> {
    let is_figurine = |&role: &Role| [0, 6].iter().any(|shade| figurine(role) as u32 + shade == symbol as u32);
    Role::from_letter(symbol).or_else(|| Role::ALL.into_iter().find(is_figurine))
}

fn strip_move_number(text: &str) -> &str {
    let after_digits = text.trim_start_matches(is_blank).trim_start_matches(|c: char| c.is_ascii_digit());
    if after_digits.starts_with(['.', '…']) {
        after_digits.trim_start_matches(|c| is_blank(c) || matches!(c, '.' | '…'))
    } else {
        text
    }
}

/// Drops what follows the move proper: check signs, comments such as `!?`, and `e.p.`.
fn strip_marks(mut letters: &str) -> &str {
    loop {
        let trimmed = letters.trim_end_matches(['+', '#', '†', '‡', '!', '?', '.', ',', ';']);
        let without = |mark: &str| {
            let (rest, end) = trimmed.split_at_checked(trimmed.len().checked_sub(mark.len())?)?;
            end.eq_ignore_ascii_case(mark).then_some(rest)
        };
        match ["e.p", "ep", "enpassant"].into_iter().find_map(without) {
            Some(rest) => letters = rest,
            None => return trimmed,
        }
    }
}

fn read_castling(letters: &str) -> Option<Typed> {
    if letters.chars().all(|c| matches!(c, 'O' | 'o' | '0')) {
        return match letters.len() {
            2 => Some(Typed::Castle(Some(Wing::Kingside))),
            3 => Some(Typed::Castle(Some(Wing::Queenside))),
            _ => None,
        };
    }
    let words = letters.to_ascii_lowercase();
    let side = ["castles", "castle", "castling"]
        .into_iter()
        .find_map(|verb| words.strip_prefix(verb).or_else(|| words.strip_suffix(verb)))?;
    match side {
        "" => Some(Typed::Castle(None)),
        "short" | "kingside" | "♔side" => Some(Typed::Castle(Some(Wing::Kingside))),
        "long" | "queenside" | "♕side" => Some(Typed::Castle(Some(Wing::Queenside))),
        _ => None,
    }
}

fn read_move(letters: &str) -> Option<Typed> {
    let first = letters.chars().next()?;
    let with_role = role_of(first).and_then(|role| read_pattern(Some(role), &letters[first.len_utf8()..]));
    let without_role = read_pattern(None, letters);
    let (Some(bishop), Some(pawn)) = (with_role, without_role) else {
        return with_role.or(without_role).map(Typed::Move);
    };
    let has_small_file = letters.contains(|c| matches!(c, 'a'..='h'));
    Some(match (first, pawn.from()) {
        _ if pawn.promotion.is_some() => Typed::Move(pawn),
        ('B', None) if has_small_file => Typed::Move(bishop),
        // "B1d2" can be a bishop on the first rank, or "b1d2" from a phone that begins with a capital.
        (_, Some(_)) if first == 'b' || !has_small_file => Typed::Move(pawn),
        _ => Typed::PawnOrBishop { pawn, bishop, is_small: first == 'b' },
    })
}

/// Reads `[file][rank][x]square[promotion]`.
fn read_pattern(role: Option<Role>, letters: &str) -> Option<Pattern> {
    let (squares, suffix) = letters.split_at(letters.rfind(|c: char| c.is_ascii_digit())? + 1);
    let (origin, to) = squares.split_at_checked(squares.len().checked_sub(2)?)?;
    let (origin, captures) = origin.strip_suffix('x').map_or((origin, false), |origin| (origin, true));
    let (from_file, from_rank) = match *origin.to_ascii_lowercase().as_bytes() {
        [] => (None, None),
        // A pawn names its file only to leave it, so "bb3" is the bishop.
        [file] if role.is_none() && to.as_bytes()[0].eq_ignore_ascii_case(&file) => return None,
        [file @ b'a'..=b'h'] => (Some(file - b'a'), None),
        [rank @ b'1'..=b'8'] if role.is_some() => (None, Some(rank - b'1')),
        [file @ b'a'..=b'h', rank @ b'1'..=b'8'] => (Some(file - b'a'), Some(rank - b'1')),
        _ => return None,
    };
    let mut promoted = suffix.trim_matches(['=', '/', '(', ')']).chars();
    let promotion = match (promoted.next(), promoted.next()) {
        (None, _) => None,
        (Some(symbol), None) => Some(role_of(symbol)?),
        _ => return None,
    };
    Some(Pattern { role, from_file, from_rank, captures, to: Square::from_name(to)?, promotion })
}
