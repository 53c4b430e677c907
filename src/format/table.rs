//! A table of text in aligned columns.

use std::io::{self, Write};

use unicode_width::UnicodeWidthStr;

use super::printable;

#[derive(Clone, Copy)]
pub enum Align {
    Left,
    Right,
}

pub struct Table {
    aligns: Vec<Align>,
    /// The headings come first.
    rows: Vec<Vec<String>>,
}

impl Table {
    pub fn new<'a>(columns: impl IntoIterator<Item = (&'a str, Align)>) -> Self {
        let (headings, aligns) = columns.into_iter().map(|(heading, align)| (heading.to_owned(), align)).unzip();
        Self { aligns, rows: vec![headings] }
    }

    pub fn push(&mut self, cells: impl IntoIterator<Item = String>) {
        self.rows.push(cells.into_iter().map(|cell| printable(&cell)).collect());
    }

    pub fn write(&self, out: &mut impl Write) -> io::Result<()> {
        let widest = |column: usize| self.rows.iter().filter_map(|row| Some(row.get(column)?.width())).max();
        let widths: Vec<_> = (0..self.aligns.len()).map(|column| widest(column).unwrap_or(0)).collect();
        for row in &self.rows {
            let padded = row.iter().zip(&self.aligns).zip(&widths).map(|((cell, align), width)| {
                let padding = " ".repeat(width - cell.width());
                match align {
                    Align::Left => format!("{cell}{padding}"),
                    Align::Right => format!("{padding}{cell}"),
                }
            });
            writeln!(out, "{}", padded.collect::<Vec<_>>().join("  ").trim_end())?;
        }
        Ok(())
    }
}
