//! Reads the positions that games between engines start from.

use std::{fs, io, path::Path};

use touchmove_rules::Position;

pub fn read_epd(path: &Path) -> io::Result<Vec<Position>> {
    let start = |line: &str| line.split_whitespace().take(4).collect::<Vec<_>>().join(" ").parse();
    fs::read_to_string(path)?.lines().map(start).collect::<Result<_, _>>().map_err(io::Error::other)
}
