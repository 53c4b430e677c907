//! Small numbers in words.

/// Writes a `count` of at least one. `words` are a language's numbers from one to six, and a larger count is in digits.
pub fn number(count: usize, words: [&str; 6]) -> String {
    words.get(count - 1).map_or(count.to_string(), |&word| word.into())
}
