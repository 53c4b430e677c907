//! What every refusal and fault says, in words that a child can follow. Each language has one file.
//!
//! To add a language, implement [`Sentences`] in a new file and name it in [`of`] and [`spoken`].

mod english;
mod french;
mod german;
mod spanish;

// Every language needs the same names, and takes them from here.
use crate::{
    arbiter::{Code, Placed, Reason},
    board::{Color, Role},
    game::OutOfRange,
    notation::{Counter, FenFault, LONGEST_FEN, Language, LanguageNames},
    pgn::{DEEPEST_VARIATION, LONGEST_COMMENT, LONGEST_GAME, LONGEST_TAG, LONGEST_WORD, Problem},
    position::Impossible,
};

const GAME_MIB: usize = LONGEST_GAME >> 20;
const COMMENT_MIB: usize = LONGEST_COMMENT >> 20;
const TAG_KIB: usize = LONGEST_TAG >> 10;

/// One language's sentences. Each method matches with no wildcard, so that a missing sentence does not compile.
pub(crate) trait Sentences {
    /// The moves that it suggests have the piece letters of `letters`.
    fn refusal(&self, reason: &Reason, letters: Language) -> String;
    fn fen(&self, fault: &FenFault) -> String;
    fn impossible(&self, why: &Impossible) -> String;
    fn pgn(&self, problem: &Problem) -> String;
    fn time_control(&self, part: OutOfRange) -> String;
    fn unknown_language(&self, typed: &str, codes: &str) -> String;
}

/// A language's sentences, or the English ones if it has none.
pub(crate) fn of(language: Language) -> &'static dyn Sentences {
    match language.code() {
        "de" => &german::German,
        "es" => &spanish::Spanish,
        "fr" => &french::French,
        _ => &english::English,
    }
}

/// The language that [`of`] gives the sentences of.
pub(crate) fn spoken(language: Language) -> Language {
    if matches!(language.code(), "de" | "es" | "fr") { language } else { Language::ENGLISH }
}

/// Moves in English SAN, respelt with a language's piece letters and joined by its word for "or".
fn alternatives(spellings: &[String], language: Language, or: &str) -> String {
    spellings.iter().map(|san| language.respell(san)).collect::<Vec<_>>().join(or)
}

/// English piece letters are the standard, and need no remark.
fn unless_english(letters: Language, remark: String) -> String {
    if letters == Language::ENGLISH { String::new() } else { remark }
}

fn count(number: usize, one: &str, several: &str) -> String {
    format!("{number} {}", if number == 1 { one } else { several })
}

fn capitalized(phrase: impl AsRef<str>) -> String {
    let mut letters = phrase.as_ref().chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}
