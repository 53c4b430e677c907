//! Why a game cannot be read, and where.

use std::ops::Range;

use super::{DEEPEST_VARIATION, LONGEST_COMMENT, LONGEST_GAME, LONGEST_TAG, LONGEST_WORD, text::Place};
use crate::{
    arbiter::{Code, Refusal},
    board::Color,
    notation::{FenError, Language, is_invisible},
};

/// How many characters of the line are kept on each side of the token, and of the token itself.
const CONTEXT: usize = 60;

/// The first thing wrong with a game. It displays as a sentence or two that give the reason.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", .0.problem)]
pub struct Fault(Box<Facts>);

#[derive(Clone, Debug, PartialEq, Eq)]
struct Facts {
    problem: Problem,
    place: Place,
    token: String,
    before: String,
    after: String,
    tags: Vec<(String, String)>,
}

impl Fault {
    pub(super) fn new(text: &str, slip: Slip, place: Place, tags: Vec<(String, String)>) -> Fault {
        let in_line = |character: &char| !matches!(character, '\n' | '\r');
        let mut before: Vec<char> =
            text[..slip.span.start].chars().rev().take_while(in_line).take(CONTEXT + 1).collect();
        before.get_mut(CONTEXT).into_iter().for_each(|last| *last = '…');
        let mut after: Vec<char> = text[slip.span.end..].chars().take_while(in_line).take(CONTEXT + 1).collect();
        after.get_mut(CONTEXT).into_iter().for_each(|last| *last = '…');
        let token = text[slip.span].chars().take(LONGEST_WORD);
        let (before, after) = (printable(before.into_iter().rev()), printable(after.into_iter()));
        Fault(Box::new(Facts { problem: slip.problem, place, token: printable(token), before, after, tags }))
    }

    /// The line on which the token starts, from 1.
    pub fn line(&self) -> u64 {
        self.0.place.line
    }

    /// The character of that line at which the token starts, from 1.
    pub fn column(&self) -> u64 {
        self.0.place.column
    }

    /// The move or other text at fault, as it was written.
    pub fn token(&self) -> &str {
        &self.0.token
    }

    /// The source line before the token and after it, each cut to 60 characters and an ellipsis.
    ///
    /// These and the token are safe to print: they have no control characters.
    pub fn context(&self) -> (&str, &str) {
        (&self.0.before, &self.0.after)
    }

    /// The arbiter's ruling, if the fault is a move.
    pub fn refusal(&self) -> Option<&Refusal> {
        if let Problem::Move { refusal, .. } = &self.0.problem { Some(refusal) } else { None }
    }

    /// The game's tags, as far as they could be read.
    pub fn tags(&self) -> &[(String, String)] {
        &self.0.tags
    }
}

fn printable(characters: impl Iterator<Item = char>) -> String {
    let shown = |character: char| match character {
        _ if character.is_whitespace() => ' ',
        _ if character.is_control() => char::REPLACEMENT_CHARACTER,
        _ => character,
    };
    characters.filter(|&character| !is_invisible(character)).map(shown).collect()
}

/// A fault that has not been given its line and column yet.
#[derive(Debug)]
pub(super) struct Slip {
    pub span: Range<usize>,
    problem: Problem,
}

impl Slip {
    pub fn new(span: Range<usize>, problem: Problem) -> Slip {
        Slip { span, problem }
    }

    pub fn is_about_a_move(&self) -> bool {
        matches!(self.problem, Problem::Move { .. })
    }
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(super) enum Problem {
    #[error("{turn}'s move {number} {}{}. {refusal}", verdict(refusal), letters(*language))]
    Move { turn: Color, number: u32, refusal: Refusal, language: Language },
    #[error("{0} is in check, and cannot pass.")]
    PassInCheck(Color),
    #[error("Black's move {0} is missing before this number.")]
    MissingMove(u32),
    #[error("The game is cut short after this move number.")]
    CutShort,
    #[error("This can be a knight's move, or a novelty sign and a pawn's move: close the gap, or write $146.")]
    KnightOrNovelty,
    #[error("The moves are legal with {0} and with {1} piece letters, but differ: say which language it is.")]
    TwoLanguages(Language, Language),
    #[error("This comment is never closed with \"}}\".")]
    OpenComment,
    #[error("This variation is never closed with \")\".")]
    OpenVariation,
    #[error("This closes a variation, but none is open.")]
    NoVariation,
    #[error("A variation must come after the move that it replaces.")]
    EarlyVariation,
    #[error("A glyph is \"$\" and a number from 0 to 255.")]
    Glyph,
    #[error("This tag is not whole: it should look like [Name \"value\"].")]
    Tag,
    #[error("The FEN tag is not a playable position. {0}")]
    Fen(FenError),
    #[error("This variant has other rules: only standard chess and Chess960 can be read.")]
    Variant,
    #[error("The moves end with {marker}, but the Result tag says {tag}.")]
    TwoResults { marker: &'static str, tag: &'static str },
    #[error("There is no game here: PGN has tags such as [Event \"…\"], or moves such as 1. e4.")]
    NoGame,
    #[error("This game is longer than the limit of {} MiB.", LONGEST_GAME >> 20)]
    LongGame,
    #[error("This comment is not closed within the limit of {} MiB.", LONGEST_COMMENT >> 20)]
    LongComment,
    #[error("This tag is longer than the limit of {} KiB.", LONGEST_TAG >> 10)]
    LongTag,
    #[error("This word is longer than the limit of {LONGEST_WORD} bytes.")]
    LongWord,
    #[error("Variations are nested deeper than the limit of {DEEPEST_VARIATION}.")]
    DeepVariation,
}

fn verdict(refusal: &Refusal) -> &'static str {
    match refusal.code() {
        Code::Unreadable => "cannot be read",
        Code::Ambiguous => "is ambiguous",
        _ => "is illegal",
    }
}

fn letters(language: Language) -> String {
    if language == Language::ENGLISH { String::new() } else { format!(", with {language} piece letters") }
}
