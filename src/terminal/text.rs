//! Text helpers: stripping control characters, truncating, and joining sentences.

use unicode_width::UnicodeWidthStr;

use crate::format::plural;

/// Whether the character is a control code, a line separator or a bidirectional override.
pub fn is_control(c: char) -> bool {
    c.is_control() || matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// Replaces each [control character](is_control), line breaks included, with a space.
pub fn strip_controls(text: &str) -> String {
    text.replace(is_control, " ")
}

/// Shortens the text to `columns`, ending it with "..." if anything is cut.
pub fn truncate(text: &str, columns: usize) -> String {
    if text.width() <= columns {
        return text.into();
    }
    let starts = text.char_indices().map(|(end, _)| &text[..end]);
    format!("{}...", starts.take_while(|start| start.width() + 3 <= columns).last().unwrap_or_default())
}

/// Joins texts as sentences. Each ends with a stop, so that a screen reader pauses between them.
pub fn sentences(texts: impl IntoIterator<Item = impl AsRef<str>>) -> String {
    let closed = texts.into_iter().filter(|text| !text.as_ref().is_empty()).map(|text| {
        let text = text.as_ref();
        if text.ends_with(['.', '!', '?']) { text.to_owned() } else { format!("{text}.") }
    });
    closed.collect::<Vec<_>>().join(" ")
}

/// Joins the items with `separator`, or returns `if_none` if there are none.
pub fn list(items: impl IntoIterator<Item = String>, separator: &str, if_none: &str) -> String {
    let items: Vec<String> = items.into_iter().collect();
    if items.is_empty() { if_none.into() } else { items.join(separator) }
}

/// Joins the items as in "a, b and c".
pub fn and_list(items: impl IntoIterator<Item = String>) -> String {
    match &items.into_iter().collect::<Vec<_>>()[..] {
        [others @ .., last] if !others.is_empty() => format!("{} and {last}", others.join(", ")),
        few => few.concat(),
    }
}

/// A number with a noun whose plural adds "s".
pub fn count(number: u64, noun: &str) -> String {
    plural(number, noun, &format!("{noun}s"))
}
