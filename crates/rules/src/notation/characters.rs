//! Classifies and cleans up the characters of typed and pasted text.

/// Prepares a user's text for quoting in a sentence: shortens it, and escapes control characters.
pub(crate) fn excerpt(text: &str) -> String {
    const MAX_CHARS: usize = 24;
    let mut shown = String::new();
    for character in text.chars().take(MAX_CHARS) {
        match character {
            '"' | '\'' | '\\' => shown.push(character),
            _ => shown.extend(character.escape_debug()),
        }
    }
    if text.chars().nth(MAX_CHARS).is_some() {
        shown.push('…');
    }
    shown
}

/// Whether word processors and keyboards put this character where a hyphen was meant.
pub(crate) fn is_dash(character: char) -> bool {
    matches!(character, '-' | '\u{2010}'..='\u{2015}' | '\u{2212}' | '\u{fe58}' | '\u{fe63}' | '\u{ff0d}')
}

/// Whether a character is white space, or one of the invisible characters that come with pasted text.
pub(crate) fn is_blank(character: char) -> bool {
    character.is_whitespace() || is_invisible(character)
}

/// Whether a character is a soft hyphen, a direction or joining mark, a variation selector or a byte-order mark.
pub(crate) fn is_invisible(character: char) -> bool {
    matches!(
        character,
        '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{2069}' | '\u{fe0e}' | '\u{fe0f}' | '\u{feff}'
    )
}

/// Maps dashes, full-width forms and Cyrillic look-alikes to the ASCII character that they stand for in a move.
pub(crate) fn fold_to_ascii(character: char) -> char {
    match character {
        _ if is_dash(character) => '-',
        '\u{ff01}'..='\u{ff5e}' => char::from((character as u32 - 0xfee0) as u8),
        'а' => 'a',
        'с' => 'c',
        'е' => 'e',
        'х' | '×' | '✕' => 'x',
        '⁄' | '∕' => '/',
        _ => character,
    }
}
