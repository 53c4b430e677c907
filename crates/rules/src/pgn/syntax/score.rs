//! The many spellings of results and of annotation glyphs.

use super::Cursor;
use crate::notation::is_dash;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Score {
    WhiteWins,
    BlackWins,
    Draw,
    Unknown,
    /// An arbiter may give this and the next two, but PGN has no result for them.
    BothLose,
    HalfForWhite,
    HalfForBlack,
}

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
    /// As PGN has it.
    pub fn as_str(self) -> &'static str {
        if self.is_standard() { self.as_written() } else { "*" }
    }

    pub fn as_written(self) -> &'static str {
        ["1-0", "0-1", "1/2-1/2", "*", "0-0", "1/2-0", "0-1/2"][self as usize]
    }

    pub fn is_standard(self) -> bool {
        !matches!(self, Score::BothLose | Score::HalfForWhite | Score::HalfForBlack)
    }

    /// Reads a Result tag, where signs that would be glyphs among the moves can only be results.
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

/// Each comes before those that it begins with.
const GLYPHS: [(&str, u8); 43] = [
    ("!!", 3),
    ("??", 4),
    ("!?", 5),
    ("?!", 6),
    ("!", 1),
    ("?", 2),
    ("‼", 3),
    ("⁇", 4),
    ("⁉", 5),
    ("⁈", 6),
    ("□", 7),
    ("+/=", 14),
    ("+=", 14),
    ("⩲", 14),
    ("=/+", 15),
    ("=+", 15),
    ("⩱", 15),
    ("+/-", 16),
    ("±", 16),
    ("-/+", 17),
    ("∓", 17),
    ("+--", 20),
    ("+-", 18),
    ("--+", 21),
    ("-+", 19),
    ("=/∞", 44),
    ("=∞", 44),
    ("⯹", 44),
    ("=", 10),
    ("∞", 13),
    ("~", 13),
    ("⨀", 22),
    ("⊙", 22),
    ("○", 26),
    ("⟳", 32),
    ("↑", 36),
    ("→", 40),
    ("⇆", 132),
    ("⇄", 132),
    ("⨁", 138),
    ("⊕", 138),
    ("∆", 140),
    ("⌓", 142),
];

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

    fn eat_points(&mut self) -> Option<Score> {
        let eat_any = |cursor: &mut Self, patterns: &[&str]| patterns.iter().any(|pattern| cursor.eat(pattern));
        let (zero, between) = (["0", "o"], [" -- ", " - ", " : "]);
        let may_stand_alone = matches!(self.peek(), Some('1' | '½'));
        // Beside a nought, the other halves could be castling and a glyph or a move number.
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

    /// Takes a glyph that is written as a sign.
    pub(super) fn eat_glyph(&mut self) -> Option<u8> {
        if self.peek().is_none_or(|next| next.is_ascii_alphanumeric()) {
            return None;
        }
        Some(GLYPHS.into_iter().find(|(sign, _)| self.eat(sign))?.1)
    }
}
