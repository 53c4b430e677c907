//! Parts of sentences that are put together in the same way in every translation.

use touchmove_rules::sentences::grammar::list;

use crate::http::json_error::{JsonError, Place};

/// A language's words for the parts of a location in JSON.
pub struct LocationWords {
    pub field: &'static str,
    pub line: &'static str,
    pub column: &'static str,
}

/// As much of ` (field clock.initial, line 1, column 25)` as is known, with the leading space. It may be empty.
pub fn json_location(error: &JsonError, words: LocationWords) -> String {
    let mut parts = Vec::new();
    if let Some(field) = &error.field {
        parts.push(format!("{} {field}", words.field));
    }
    if let Some(Place { line, column }) = error.place {
        parts.push(format!("{} {line}, {} {column}", words.line, words.column));
    }
    if parts.is_empty() { String::new() } else { format!(" ({})", parts.join(", ")) }
}

/// Lists names from JSON in backquotes, with the language's word for "or" before the last.
pub fn alternatives(names: &[String], or: &str) -> String {
    list(names.iter().map(|name| format!("`{name}`")), or)
}
