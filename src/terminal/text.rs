//! Text that is safe to print, and joined into sentences.

use unicode_width::UnicodeWidthStr;

/// Whether a terminal would obey the character rather than show it, or reorder the text around it.
pub fn is_control(c: char) -> bool {
    c.is_control() || matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// The text on one line, with nothing in it for a terminal to obey.
pub fn strip_controls(text: &str) -> String {
    text.replace(is_control, " ")
}

/// The text, cut short if it is wider than so many columns.
pub fn truncate(text: &str, columns: usize) -> String {
    if text.width() <= columns {
        return text.into();
    }
    let starts = text.char_indices().map(|(end, _)| &text[..end]);
    format!("{}...", starts.take_while(|start| start.width() + 3 <= columns).last().unwrap_or_default())
}

/// Joins remarks so that a screen reader pauses between them.
pub fn sentences(messages: impl IntoIterator<Item = impl AsRef<str>>) -> String {
    let closed = messages.into_iter().filter(|message| !message.as_ref().is_empty()).map(|message| {
        let message = message.as_ref();
        if message.ends_with(['.', '!', '?']) { message.to_owned() } else { format!("{message}.") }
    });
    closed.collect::<Vec<_>>().join(" ")
}

/// The items with a separator between them, or something else to say if there are none.
pub fn list(items: impl IntoIterator<Item = String>, separator: &str, if_none: &str) -> String {
    let items: Vec<String> = items.into_iter().collect();
    if items.is_empty() { if_none.into() } else { items.join(separator) }
}

pub fn count(number: u64, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}
