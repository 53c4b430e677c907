//! The names of the pieces and sides in each translated language, and helpers for building sentences.

pub mod english;
pub mod french;
pub mod german;
pub mod spanish;

/// Joins items as in "a, b and c", where `conjunction` is the language's word for "and".
///
/// ```
/// use touchmove_rules::sentences::grammar::list;
///
/// assert_eq!(list(["a", "b", "c"].map(String::from), "und"), "a, b und c");
/// assert_eq!(list(["a"].map(String::from), "und"), "a");
/// ```
pub fn list(items: impl IntoIterator<Item = String>, conjunction: &str) -> String {
    let mut items: Vec<String> = items.into_iter().collect();
    let last = items.pop().unwrap_or_default();
    if items.is_empty() { last } else { format!("{} {conjunction} {last}", items.join(", ")) }
}

/// Writes a number in digits with its noun, as in "1 move" and "2 moves".
pub fn count(number: usize, singular: &str, plural: &str) -> String {
    format!("{number} {}", if number == 1 { singular } else { plural })
}

/// Puts the first letter in upper case.
pub fn capitalize(phrase: impl AsRef<str>) -> String {
    let mut letters = phrase.as_ref().chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}
