//! Matching players' names, which no two files spell alike.

use std::str::FromStr;

use unicode_normalization::{UnicodeNormalization, char::is_combining_mark};

/// From this length on, the start of a name is enough.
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

/// A name that is looked for.
#[derive(Clone)]
pub struct Name(Vec<String>);

impl FromStr for Name {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Name, &'static str> {
        Some(words(text)).filter(|words| !words.is_empty()).map(Name).ok_or("a name needs a letter or a digit")
    }
}

impl Name {
    /// Each word must be there, in any order. A first name also fits its initial, if the surname is there in full.
    pub fn matches(&self, tag: Option<&str>) -> bool {
        let found = words(tag.unwrap_or_default());
        let is_initial = |short: &str, long: &str| {
            short.chars().count() == 1 && !short.starts_with(char::is_numeric) && long.starts_with(short)
        };
        let is_there = |wanted: &String| {
            let may_be_short = wanted.chars().count() >= MIN_PREFIX_CHARS;
            found.iter().any(|word| word == wanted || (may_be_short && word.starts_with(wanted)))
        };
        let has_initial = |wanted: &String| {
            let mut spare = found.iter().filter(|word| !self.0.contains(word));
            spare.any(|word| is_initial(word, wanted) || is_initial(wanted, word))
        };
        self.0.iter().any(is_there) && self.0.iter().all(|wanted| is_there(wanted) || has_initial(wanted))
    }
}
