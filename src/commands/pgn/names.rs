//! Matches players' names, whose spelling varies from file to file.

use std::str::FromStr;

use unicode_normalization::{UnicodeNormalization, char::is_combining_mark};

/// A search word of at least this length also matches a longer word that starts with it.
const MIN_PREFIX_CHARS: usize = 4;

/// The words of a text, without case or accents.
pub fn words(text: &str) -> Vec<String> {
    let plain: String = text.nfkd().filter(|&letter| !is_combining_mark(letter)).flat_map(char::to_lowercase).collect();
    // Hübner is also Huebner.
    let plain = [("ae", "a"), ("oe", "o"), ("ue", "u"), ("ß", "ss"), ("ø", "o"), ("ł", "l")]
        .iter()
        .fold(plain, |plain, (from, to)| plain.replace(from, to));
    plain.split(|letter: char| !letter.is_alphanumeric()).filter(|word| !word.is_empty()).map(String::from).collect()
}

/// A name to search for, as normalised words.
#[derive(Clone)]
pub struct Name(Vec<String>);

impl FromStr for Name {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Name, &'static str> {
        Some(words(text)).filter(|words| !words.is_empty()).map(Name).ok_or("a name needs a letter or a digit")
    }
}

impl Name {
    /// Whether the tag has each word of this name, in any order. A word and its initial also match, provided that
    /// another word is there in full.
    pub fn matches(&self, tag: Option<&str>) -> bool {
        let found = words(tag.unwrap_or_default());
        let is_initial = |short: &str, long: &str| {
            short.chars().count() == 1 && !short.starts_with(char::is_numeric) && long.starts_with(short)
        };
        let is_found = |wanted: &String| {
            let may_be_short = wanted.chars().count() >= MIN_PREFIX_CHARS;
            found.iter().any(|word| word == wanted || (may_be_short && word.starts_with(wanted)))
        };
        let has_initial = |wanted: &String| {
            let mut unmatched = found.iter().filter(|word| !self.0.contains(word));
            unmatched.any(|word| is_initial(word, wanted) || is_initial(wanted, word))
        };
        self.0.iter().any(is_found) && self.0.iter().all(|wanted| is_found(wanted) || has_initial(wanted))
    }
}
