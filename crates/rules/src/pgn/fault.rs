//! Why a game cannot be read, and where.

use std::ops::Range;

use super::{LONGEST_WORD, text::Place};
use crate::{
    arbiter::Refusal,
    board::Color,
    notation::{FenError, Language, is_invisible},
};

/// How many characters of the line are kept on each side of the token, and of the token itself.
const CONTEXT: usize = 60;

/// The first thing wrong with a game. It displays as a sentence or two that give the reason.
#[derive(Clone, Debug, PartialEq, Eq)]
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
        let has_zeros =
            text.as_bytes()[slip.span.end..].first_chunk().is_some_and(|next| matches!(next, [0, 1..=255, 0]));
        let problem = if has_zeros { Problem::ZeroBytes } else { slip.problem };
        let token = text[slip.span].chars().take(LONGEST_WORD);
        let (before, after) = (printable(before.into_iter().rev()), printable(after.into_iter()));
        Fault(Box::new(Facts { problem, place, token: printable(token), before, after, tags }))
    }

    pub(crate) fn kind(&self) -> &Problem {
        &self.0.problem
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

    /// Whether the game is sound, but is past [the limit](super::Reader::with_ply_limit) on plies.
    pub fn is_past_ply_limit(&self) -> bool {
        matches!(self.0.problem, Problem::TooManyPlies(_))
    }

    pub(super) fn is_open_comment(&self) -> bool {
        matches!(self.0.problem, Problem::OpenComment | Problem::OpenCommentOrQuotation)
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

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Problem {
    Move { turn: Color, number: u32, refusal: Refusal, language: Language },
    PassInCheck(Color),
    MissingMove(Color, u32),
    CutShort,
    KnightOrNovelty,
    TwoLanguages(Language, Language),
    OpenComment,
    OpenCommentOrQuotation,
    OpenVariation,
    NoVariation,
    EarlyVariation,
    Glyph,
    Tag,
    Fen(FenError),
    Variant,
    TwoResults { marker: &'static str, tag: &'static str },
    NoGame,
    ZeroBytes,
    TooManyPlies(usize),
    LongGame,
    LongComment,
    LongTag,
    LongWord,
    DeepVariation,
}
