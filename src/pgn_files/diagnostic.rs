//! Prints a fault as a compiler would: its place, its source line, and carets under the token.

use std::io::{self, Write};

use touchmove_rules::pgn::Fault;
use unicode_width::UnicodeWidthStr;

use crate::format::pairing;

/// Where a game comes from.
#[derive(Clone, Copy)]
pub struct Origin<'a> {
    pub file: &'a str,
    /// The game's number in its file, from 1.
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
