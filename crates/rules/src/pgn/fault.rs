//! Why a game cannot be read, and where.

use std::ops::Range;

use super::{limits::MAX_WORD_BYTES, text::Location};
use crate::{
    arbiter::Refusal,
    board::Color,
    notation::{FenError, Language, is_invisible},
};

/// How many characters of the line are kept on each side of the token.
const MAX_CONTEXT_CHARS: usize = 60;

/// The first thing wrong with a game. It displays as a sentence or two that give the reason.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fault(Box<FaultDetails>);

#[derive(Clone, Debug, PartialEq, Eq)]
struct FaultDetails {
    kind: FaultKind,
    location: Location,
    token: String,
    before: String,
    after: String,
    tags: Vec<(String, String)>,
}

impl Fault {
    pub(super) fn new(text: &str, fault: RawFault, location: Location, tags: Vec<(String, String)>) -> Fault {
        let before = context_within_line(text[..fault.span.start].chars().rev());
        let after = context_within_line(text[fault.span.end..].chars());
        // Alternating zero bytes mean UTF-16 with no byte-order mark, which is then the real cause.
        let has_zeros =
            text.as_bytes()[fault.span.end..].first_chunk().is_some_and(|next| matches!(next, [0, 1..=255, 0]));
        let kind = if has_zeros { FaultKind::ZeroBytes } else { fault.kind };
        let token = text[fault.span].chars().take(MAX_WORD_BYTES);
        let (before, after) = (printable(before.into_iter().rev()), printable(after.into_iter()));
        Fault(Box::new(FaultDetails { kind, location, token: printable(token), before, after, tags }))
    }

    pub(crate) fn kind(&self) -> &FaultKind {
        &self.0.kind
    }

    /// The line on which the token starts, from 1.
    pub fn line(&self) -> u64 {
        self.0.location.line
    }

    /// The character of that line at which the token starts, from 1.
    pub fn column(&self) -> u64 {
        self.0.location.column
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
        if let FaultKind::Move { refusal, .. } = &self.0.kind { Some(refusal) } else { None }
    }

    /// Whether the game's only fault is that it exceeds [the limit](super::Reader::with_ply_limit) on plies.
    pub fn is_past_ply_limit(&self) -> bool {
        matches!(self.0.kind, FaultKind::TooManyPlies(_))
    }

    pub(super) fn is_open_comment(&self) -> bool {
        matches!(self.0.kind, FaultKind::OpenComment | FaultKind::OpenCommentOrQuotation)
    }

    /// The game's tags, as far as they could be read.
    pub fn tags(&self) -> &[(String, String)] {
        &self.0.tags
    }
}

/// Takes characters up to the line's end. If there are more than [`MAX_CONTEXT_CHARS`], an ellipsis replaces the rest.
fn context_within_line(characters: impl Iterator<Item = char>) -> Vec<char> {
    let mut context: Vec<char> =
        characters.take_while(|character| !matches!(character, '\n' | '\r')).take(MAX_CONTEXT_CHARS + 1).collect();
    if let Some(surplus) = context.get_mut(MAX_CONTEXT_CHARS) {
        *surplus = '…';
    }
    context
}

fn printable(characters: impl Iterator<Item = char>) -> String {
    let shown = |character: char| match character {
        _ if character.is_whitespace() => ' ',
        _ if character.is_control() => char::REPLACEMENT_CHARACTER,
        _ => character,
    };
    characters.filter(|&character| !is_invisible(character)).map(shown).collect()
}

/// A fault with a byte span, before its line and column are computed.
#[derive(Debug)]
pub(super) struct RawFault {
    pub span: Range<usize>,
    kind: FaultKind,
}

impl RawFault {
    pub fn new(span: Range<usize>, kind: FaultKind) -> RawFault {
        RawFault { span, kind }
    }

    pub fn is_about_a_move(&self) -> bool {
        matches!(self.kind, FaultKind::Move { .. })
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum FaultKind {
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
