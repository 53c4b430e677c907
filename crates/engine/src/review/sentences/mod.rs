//! The reasons in words, with a file for each language.

mod english;
mod french;
mod german;
mod spanish;

use touchmove_rules::Language;

use super::reason::{Explanation, draws::Draw, line::Trade, positional::Advantage, tactics::Motif};

pub fn sentence(explanation: Explanation, language: Language) -> String {
    match language.code() {
        "de" => german::sentence(explanation),
        "es" => spanish::sentence(explanation),
        "fr" => french::sentence(explanation),
        _ => english::sentence(explanation),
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
