//! Reads lichess's puzzles.

use std::{error::Error, path::Path};

use touchmove_engine::puzzles::Puzzle;
use touchmove_rules::{Move, Position};

/// A puzzle, with the opponent's move that leads to it.
pub struct Posed {
    pub before: Position,
    pub setup: Move,
    pub puzzle: Puzzle,
}

pub struct Rated {
    pub posed: Posed,
    pub rating: f32,
    pub themes: String,
}

/// Reads `count` puzzles, spread evenly through the file.
pub fn read(file: &Path, count: usize) -> Result<Vec<Rated>, Box<dyn Error>> {
    let records: Vec<_> = csv::Reader::from_path(file)?.into_records().collect::<Result<_, _>>()?;
    let mut puzzles = Vec::new();
    for record in records.iter().step_by((records.len() / count).max(1)).take(count) {
        let before: Position = record[1].parse()?;
        let (mut position, mut moves) = (before, Vec::new());
        for text in record[2].split(' ') {
            moves.push(position.read_move(text)?);
            position = position.play_unchecked(moves[moves.len() - 1]);
        }
        let setup = moves.remove(0);
        let puzzle = Puzzle::new(before.play_unchecked(setup), moves).ok_or("a puzzle has no solution")?;
        let posed = Posed { before, setup, puzzle };
        puzzles.push(Rated { posed, rating: record[3].parse()?, themes: record[7].into() });
    }
    Ok(puzzles)
}
