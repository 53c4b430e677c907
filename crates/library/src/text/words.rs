//! Matches names, whose spelling varies from file to file.

use std::str::FromStr;

use unicode_normalization::{UnicodeNormalization, char::is_combining_mark};

/// A search word of at least this length also matches a longer word that starts with it.
const MIN_PREFIX_CHARS: usize = 4;
/// Each word of a name has a bit in a mask. Further words are ignored.
const MAX_WORDS: usize = 64;

/// The words of a text with single spaces between them, and without case or accents.
///
/// Segments store this, so a change to it needs a migration.
pub fn fold(text: &str) -> String {
    let plain: String = match text.is_ascii() {
        true => text.to_ascii_lowercase(),
        false => text.nfkd().filter(|&letter| !is_combining_mark(letter)).flat_map(char::to_lowercase).collect(),
    };
    let (mut letters, mut folded, mut last) = (plain.chars().peekable(), String::with_capacity(plain.len()), ' ');
    while let Some(letter) = letters.next() {
        match letter {
            // Hübner is also Huebner.
            'e' if matches!(last, 'a' | 'o' | 'u') => {}
            'ß' => folded.push_str("ss"),
            'ø' => folded.push('o'),
            'ł' => folded.push('l'),
            // King's is also Kings.
            '\'' | '’' | '‘' | '`' | 'ʼ' if letters.next_if_eq(&'s').is_some() => {
                let goes_on = letters.peek().is_some_and(|next| next.is_alphanumeric());
                folded.push_str(if goes_on && last.is_alphanumeric() { " s" } else { "s" });
                last = 's';
                continue;
            }
            _ if letter.is_alphanumeric() => folded.push(letter),
            _ if folded.is_empty() || folded.ends_with(' ') => {}
            _ => folded.push(' '),
        }
        last = letter;
    }
    folded.truncate(folded.trim_end().len());
    if folded.contains("defence") { folded.replace("defence", "defense") } else { folded }
}

/// The words of a text, without case or accents.
pub fn words(text: &str) -> Vec<String> {
    fold(text).split_whitespace().map(String::from).collect()
}

/// A name to search for, as normalised words.
#[derive(Clone, Debug)]
pub struct Name(Vec<String>);

impl FromStr for Name {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Name, &'static str> {
        let mut words = words(text);
        words.truncate(MAX_WORDS);
        if words.is_empty() { Err("a name needs a letter or a digit") } else { Ok(Name(words)) }
    }
}

impl Name {
    /// Whether the tag has each word of this name, in any order. A word and its initial also match, provided that
    /// another word is there in full.
    pub fn matches(&self, tag: Option<&str>) -> bool {
        self.found_in(&fold(tag.unwrap_or_default()), self.all()) == self.all()
    }

    /// A name that no folded text has.
    pub(crate) fn nobody() -> Name {
        Name(vec!["?".into()])
    }

    pub(crate) fn words(&self) -> &[String] {
        &self.0
    }

    /// The mask with a bit for each word.
    pub(crate) fn all(&self) -> u64 {
        u64::MAX >> (MAX_WORDS - self.0.len())
    }

    /// The mask of the words that a folded text has. Those in `by_initial` may match an initial, as in [`Name::matches`].
    pub(crate) fn found_in(&self, folded: &str, by_initial: u64) -> u64 {
        let mask = |is_there: &dyn Fn(&str) -> bool| {
            self.0.iter().enumerate().fold(0, |mask, (index, wanted)| mask | u64::from(is_there(wanted)) << index)
        };
        let in_full = mask(&|wanted| {
            let may_be_short = wanted.chars().count() >= MIN_PREFIX_CHARS;
            folded.split(' ').any(|word| word == wanted || (may_be_short && word.starts_with(wanted)))
        });
        if in_full == 0 || by_initial == 0 {
            return in_full;
        }
        let is_initial = |short: &str, long: &str| {
            short.chars().count() == 1 && !short.starts_with(char::is_numeric) && long.starts_with(short)
        };
        let has_initial = mask(&|wanted| {
            let mut unmatched = folded.split(' ').filter(|word| !self.0.iter().any(|own| own == word));
            unmatched.any(|word| is_initial(word, wanted) || is_initial(wanted, word))
        });
        in_full | (has_initial & by_initial)
    }
}
