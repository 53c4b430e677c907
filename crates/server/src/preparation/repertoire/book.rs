//! A repertoire's games and variations, merged by position.

use std::collections::HashMap;

use touchmove_rules::{
    Color, Move, Position,
    pgn::{GameTree, Line},
};

use crate::preparation::view;

pub const MAX_POSITIONS: usize = 50_000;
const MAX_COMMENT_CHARS: usize = 2000;
/// `?` and `??`.
const MISTAKE_GLYPHS: [u8; 2] = [2, 4];

pub struct TooLarge;

pub struct Book {
    /// The side whose moves are to be known.
    pub color: Color,
    pub entries: Vec<Entry>,
    /// Every entry's index, the nearest to its start first.
    pub order: Vec<usize>,
    by_key: HashMap<u64, usize>,
}

pub struct Entry {
    /// Its move counters are those of the first game that reached it.
    pub position: Position,
    pub key: u64,
    /// The last step of the shortest way here.
    pub parent: Option<Step>,
    /// Each with the index of the entry that it leads to.
    pub moves: Vec<(Commented, usize)>,
    /// The player's moves that are marked as mistakes. What follows them is no part of the repertoire.
    pub mistakes: Vec<Commented>,
}

pub struct Commented {
    pub played: Move,
    pub comment: String,
}

/// One of an entry's moves.
#[derive(Clone, Copy)]
pub struct Step {
    pub from: usize,
    pub choice: usize,
}

impl Book {
    pub fn new<'a>(games: impl Iterator<Item = &'a GameTree>, color: Color) -> Result<Book, TooLarge> {
        let mut book = Book { color, entries: Vec::new(), order: Vec::new(), by_key: HashMap::new() };
        for game in games.filter(|game| view::is_standard_chess(game)) {
            book.add_line(game.main_line(), &[])?;
        }
        book.find_shortest_ways();
        Ok(book)
    }

    pub fn find(&self, position: &Position) -> Option<usize> {
        self.by_key.get(&position.key()).copied()
    }

    /// Whether the player has a move to know here.
    pub fn is_asked(&self, index: usize) -> bool {
        let entry = &self.entries[index];
        entry.position.turn() == self.color && !entry.moves.is_empty()
    }

    /// The entries that are asked, the nearest to their start first.
    pub fn asked(&self) -> impl Iterator<Item = usize> {
        self.order.iter().copied().filter(|&index| self.is_asked(index))
    }

    pub fn way_to(&self, index: usize) -> Vec<Step> {
        let mut steps: Vec<Step> =
            std::iter::successors(self.entries[index].parent, |step| self.entries[step.from].parent).collect();
        steps.reverse();
        steps
    }

    /// `preface` is about the line's first move.
    fn add_line(&mut self, line: &Line, mut preface: &[String]) -> Result<(), TooLarge> {
        for node in line.nodes() {
            let from = self.add_position(node.before())?;
            let is_mistake =
                node.before().turn() == self.color && node.glyphs().iter().any(|glyph| MISTAKE_GLYPHS.contains(glyph));
            if let Some(played) = node.played() {
                let commented = if is_mistake { self.add_mistake(from, played) } else { self.add_move(from, played)? };
                for comment in std::mem::take(&mut preface).iter().chain(node.comments()) {
                    commented.add_comment(comment);
                }
            }
            node.variations().iter().try_for_each(|variation| self.add_line(variation, variation.preface()))?;
            // A null move only shows a threat.
            if is_mistake || node.played().is_none() {
                break;
            }
        }
        Ok(())
    }

    fn add_position(&mut self, position: &Position) -> Result<usize, TooLarge> {
        let key = position.key();
        let index = *self.by_key.entry(key).or_insert(self.entries.len());
        if index == self.entries.len() {
            self.entries.push(Entry {
                position: *position,
                key,
                parent: None,
                moves: Vec::new(),
                mistakes: Vec::new(),
            });
        }
        if index < MAX_POSITIONS { Ok(index) } else { Err(TooLarge) }
    }

    fn add_move(&mut self, from: usize, played: Move) -> Result<&mut Commented, TooLarge> {
        let to = self.add_position(&self.entries[from].position.play_unchecked(played))?;
        let moves = &mut self.entries[from].moves;
        let index = moves.iter().position(|(known, _)| known.played == played).unwrap_or_else(|| {
            moves.push((Commented { played, comment: String::new() }, to));
            moves.len() - 1
        });
        Ok(&mut moves[index].0)
    }

    fn add_mistake(&mut self, from: usize, played: Move) -> &mut Commented {
        let mistakes = &mut self.entries[from].mistakes;
        let index = mistakes.iter().position(|known| known.played == played).unwrap_or_else(|| {
            mistakes.push(Commented { played, comment: String::new() });
            mistakes.len() - 1
        });
        &mut mistakes[index]
    }

    /// Searches breadth first from the usual start, and then from each set position that it does not lead to.
    fn find_shortest_ways(&mut self) {
        let mut is_reached = vec![false; self.entries.len()];
        for start in self.find(&Position::default()).into_iter().chain(0..self.entries.len()) {
            let mut next = self.order.len();
            if !std::mem::replace(&mut is_reached[start], true) {
                self.order.push(start);
            }
            while let Some(&from) = self.order.get(next) {
                next += 1;
                for choice in 0..self.entries[from].moves.len() {
                    let to = self.entries[from].moves[choice].1;
                    if !std::mem::replace(&mut is_reached[to], true) {
                        self.entries[to].parent = Some(Step { from, choice });
                        self.order.push(to);
                    }
                }
            }
        }
    }
}

impl Commented {
    /// Leaves out commands such as `[%clk 0:05:00]`, and a comment that another game has already given.
    fn add_comment(&mut self, comment: &str) {
        let mut parts = comment.split("[%");
        let before_commands = parts.next().into_iter();
        let texts = before_commands.chain(parts.map(|part| part.split_once(']').map_or("", |(_, rest)| rest)));
        let text = texts.flat_map(str::split_whitespace).collect::<Vec<_>>().join(" ");
        let room = MAX_COMMENT_CHARS.saturating_sub(self.comment.chars().count());
        if room == 0 || self.comment.contains(&text) {
            return;
        }
        let gap = if self.comment.is_empty() { "" } else { " " };
        self.comment.extend(gap.chars().chain(text.chars().take(room)));
        if text.chars().count() > room {
            self.comment.push('…');
        }
    }
}
