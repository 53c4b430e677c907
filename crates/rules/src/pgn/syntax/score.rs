//! The many spellings of a game's result.

use std::ops::Range;

use super::Cursor;
use crate::notation::is_dash;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Score {
    WhiteWins,
    BlackWins,
    Draw,
    Unknown,
    /// An arbiter may give this score and the next two, but PGN cannot express them.
    BothLose,
    HalfForWhite,
    HalfForBlack,
}

/// The result that ended the moves, if one did.
pub type ResultMarker = Option<(Score, Range<usize>)>;

const HALVES: [&str; 7] = ["1/2", "½", "0.5", "0,5", ".5", "1 / 2", "="];

const SCORES_IN_WORDS: [(&str, Score); 24] = [
    ("white wins", Score::WhiteWins),
    ("white won", Score::WhiteWins),
    ("black resigns", Score::WhiteWins),
    ("black resigned", Score::WhiteWins),
    ("black wins", Score::BlackWins),
    ("black won", Score::BlackWins),
    ("white resigns", Score::BlackWins),
    ("white resigned", Score::BlackWins),
    ("draw agreed", Score::Draw),
    ("draw", Score::Draw),
    ("drawn", Score::Draw),
    ("remis", Score::Draw),
    ("remise", Score::Draw),
    ("tablas", Score::Draw),
    ("nulle", Score::Draw),
    ("patta", Score::Draw),
    ("+ : -", Score::WhiteWins),
    ("- : +", Score::BlackWins),
    ("- : -", Score::BothLose),
    ("( + ) - ( - )", Score::WhiteWins),
    ("( - ) - ( + )", Score::BlackWins),
    ("( - ) - ( - )", Score::BothLose),
    ("( = ) - ( = )", Score::Draw),
    ("0f-0f", Score::BothLose),
];

impl Score {
    /// The PGN result, which is `*` for a score that PGN cannot express.
    pub fn as_str(self) -> &'static str {
        if self.is_standard() { self.as_written() } else { "*" }
    }

    pub fn as_written(self) -> &'static str {
        match self {
            Score::WhiteWins => "1-0",
            Score::BlackWins => "0-1",
            Score::Draw => "1/2-1/2",
            Score::Unknown => "*",
            Score::BothLose => "0-0",
            Score::HalfForWhite => "1/2-0",
            Score::HalfForBlack => "0-1/2",
        }
    }

    pub fn is_standard(self) -> bool {
        !matches!(self, Score::BothLose | Score::HalfForWhite | Score::HalfForBlack)
    }

    /// Reads a Result tag. Signs such as `+/-`, which are glyphs among the moves, are results here.
    pub fn from_tag(value: &str) -> Option<Score> {
        use Score::*;
        if let Some(plain) = [WhiteWins, BlackWins, Draw, Unknown].into_iter().find(|score| score.as_str() == value) {
            return Some(plain);
        }
        if let Some(score) = Cursor::new(value.trim(), false).eat_score() {
            return Some(score);
        }
        let mut cursor = Cursor::new(value.trim().trim_matches(['(', ')', '.']), false);
        if cursor.eat("0 - 0") || cursor.eat("0 : 0") {
            return Some(BothLose);
        }
        let signs = [
            ("+/-", WhiteWins),
            ("+--", WhiteWins),
            ("-/+", BlackWins),
            ("--+", BlackWins),
            ("=", Draw),
            ("0.5", Draw),
        ];
        let mut signs = signs.into_iter().chain(["*", "?", ""].map(|sign| (sign, Unknown)));
        cursor.eat_score().or_else(|| Some(signs.find(|(sign, _)| cursor.eat(sign))?.1).filter(|_| cursor.is_at_end()))
    }
}

impl Cursor<'_> {
    /// Takes a result other than `*`.
    pub(super) fn eat_score(&mut self) -> Option<Score> {
        for score in [Score::WhiteWins, Score::BlackWins, Score::Draw] {
            if self.rest().strip_prefix(score.as_str()).is_some_and(|rest| rest.starts_with(['\n', '\r'])) {
                self.at += score.as_str().len();
                return Some(score);
            }
        }
        let mut ahead = *self;
        let score =
            ahead.eat_points().filter(|_| ahead.is_at_word_end() || ahead.peek() == Some('*')).or_else(|| {
                ahead = *self;
                Some(SCORES_IN_WORDS.into_iter().find(|(words, _)| ahead.eat_word(words))?.1)
            })?;
        *self = ahead;
        Some(score)
    }

    /// Takes a score in points, such as `1-0`, `½:½` or `0-1 ff`. The cursor may have advanced even if this returns
    /// `None`.
    fn eat_points(&mut self) -> Option<Score> {
        let eat_any = |cursor: &mut Self, patterns: &[&str]| patterns.iter().any(|pattern| cursor.eat(pattern));
        let (zero, between) = (["0", "o"], [" -- ", " - ", " : "]);
        let may_stand_alone = matches!(self.peek(), Some('1' | '½'));
        // Next to a zero, the other spellings of a half could be castling followed by a glyph or a move number.
        let plain_halves = &HALVES[..3];
        // An F marks a forfeit.
        let forfeit = |cursor: &mut Self, score| eat_any(cursor, &["ff", "f", ""]).then_some(score);
        if eat_any(self, &HALVES) {
            match eat_any(self, &between) {
                true if eat_any(self, &HALVES) => Some(Score::Draw),
                true => (eat_any(self, &zero) && !self.peek().is_some_and(is_dash)).then_some(Score::HalfForWhite),
                false => may_stand_alone.then_some(Score::Draw),
            }
        } else if self.eat("1") {
            self.eat("f");
            // In "1 - 0-0", the 1 is a move number.
            let is_score = eat_any(self, &between) && eat_any(self, &zero) && !self.peek().is_some_and(is_dash);
            forfeit(self, Score::WhiteWins).filter(|_| is_score)
        } else if !(eat_any(self, &["0f", "0", "o"]) && eat_any(self, &between)) {
            None
        } else if eat_any(self, plain_halves) {
            Some(Score::HalfForBlack)
        } else {
            self.eat("1").then(|| forfeit(self, Score::BlackWins))?
        }
    }
}
