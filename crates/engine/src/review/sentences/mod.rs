//! The reasons in words, with a file for each language.

mod english;
mod french;
mod german;
mod spanish;

use std::fmt::{self, Display, Formatter};

use touchmove_rules::Language;

use super::reason::Reason;

impl Reason {
    /// The sentence in German, Spanish or French, and in English for any other language.
    pub fn sentence_in(&self, language: Language) -> String {
        match language.code() {
            "de" => german::sentence(self.explanation),
            "es" => spanish::sentence(self.explanation),
            "fr" => french::sentence(self.explanation),
            _ => english::sentence(self.explanation),
        }
    }
}

impl Display for Reason {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        f.write_str(&self.sentence_in(Language::default()))
    }
}

/// The names, as in "a, b and c".
fn list(names: impl Iterator<Item = String>, and: &str) -> String {
    let mut names: Vec<String> = names.collect();
    let last = names.pop().unwrap_or_default();
    if names.is_empty() { last } else { format!("{} {and} {last}", names.join(", ")) }
}

/// One of these words for the numbers from one on, or digits beyond them.
fn number(count: usize, words: [&str; 6]) -> String {
    words.get(count - 1).map_or(count.to_string(), |&word| word.into())
}
