//! A fault, as a compiler would show it.

use std::io::{self, Write};

use touchmove_rules::pgn::Fault;
use unicode_width::UnicodeWidthStr;

const LONGEST_NAME: usize = 40;

/// Which game of which file.
#[derive(Clone, Copy)]
pub struct Origin<'a> {
    pub file: &'a str,
    /// From 1.
    pub game: u64,
}

pub fn write(out: &mut dyn Write, fault: &Fault, Origin { file, game }: Origin) -> io::Result<()> {
    let (line, token, (before, after)) = (fault.line().to_string(), fault.token(), fault.context());
    writeln!(out, "{file}:{line}:{}: {token}: {fault}", fault.column())?;
    let margin = " ".repeat(line.len());
    writeln!(out, "  {line} | {before}{token}{after}")?;
    let (indent, marks) = (" ".repeat(before.width()), "^".repeat(token.width().max(1)));
    writeln!(out, "  {margin} | {indent}{marks} game {game}{}\n", pairing(fault.tags()))
}

/// A comma and the players' names, as far as they are known.
pub fn pairing(tags: &[(String, String)]) -> String {
    let player = |side| {
        let (_, name) = tags.iter().find(|(name, _)| name == side)?;
        let is_known = !matches!(name.trim(), "" | "?");
        is_known.then(|| printable(&name.chars().take(LONGEST_NAME).collect::<String>()))
    };
    match (player("White"), player("Black")) {
        (Some(white), Some(black)) => format!(", {white} v {black}"),
        (Some(white), None) => format!(", {white} as White"),
        (None, Some(black)) => format!(", {black} as Black"),
        (None, None) => String::new(),
    }
}

pub fn printable(text: &str) -> String {
    text.replace(char::is_control, "\u{fffd}")
}

/// As in "1 game" and "2 games".
pub fn plural(count: u64, one: &str, several: &str) -> String {
    format!("{count} {}", if count == 1 { one } else { several })
}
