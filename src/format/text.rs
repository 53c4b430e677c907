//! Small pieces of English text: move lists, players' names and counts.

use touchmove_rules::{Color, Move, Position};

const MAX_NAME_CHARS: usize = 40;

/// A line of moves in SAN with their numbers, as in "3... Nf6 4. O-O".
pub fn scoresheet(start: &Position, line: &[Move]) -> String {
    let numbered =
        |(before, legal): (Position, Move)| match (before.turn(), before.fullmove_number(), before.san(legal)) {
            (Color::White, number, san) => format!("{number}. {san}"),
            (Color::Black, number, san) if before == *start => format!("{number}... {san}"),
            (Color::Black, _, san) => san,
        };
    start.walk(line).map(numbered).collect::<Vec<_>>().join(" ")
}

/// The known players' names, to append to a heading: ", Menchik v Euwe". It is empty if neither is known.
pub fn pairing(tags: &[(String, String)]) -> String {
    let player = |side| {
        let (_, name) = tags.iter().find(|(name, _)| name == side)?;
        let is_known = !matches!(name.trim(), "" | "?");
        is_known.then(|| printable(&name.chars().take(MAX_NAME_CHARS).collect::<String>()))
    };
    match (player("White"), player("Black")) {
        (Some(white), Some(black)) => format!(", {white} v {black}"),
        (Some(white), None) => format!(", {white} as White"),
        (None, Some(black)) => format!(", {black} as Black"),
        (None, None) => String::new(),
    }
}

/// Replaces control characters, so that text from a file cannot send codes to the terminal.
pub fn printable(text: &str) -> String {
    text.replace(char::is_control, "\u{fffd}")
}

/// A count with its noun, as in "1 game" and "2 games".
pub fn plural(count: u64, one: &str, several: &str) -> String {
    format!("{count} {}", if count == 1 { one } else { several })
}
