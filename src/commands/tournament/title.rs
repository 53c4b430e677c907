//! The heading above a tournament's table.

use std::io::{self, Write};

use touchmove_tournament::Tournament;

use crate::format::printable;

/// Writes what the table shows, under the tournament's name if it has one.
pub fn write_title(out: &mut impl Write, tournament: &Tournament, subject: &str) -> io::Result<()> {
    if !tournament.name.is_empty() {
        writeln!(out, "{}", printable(&tournament.name))?;
    }
    writeln!(out, "{subject}\n")
}
