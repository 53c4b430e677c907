//! A game that is ready to go into a segment. Making one is the part of an import that any thread can do.

use touchmove_engine::Opening;
use touchmove_rules::{
    Color, Position, Role,
    pgn::{Line, Node, PackedGame, PackedLine},
};
use xxhash_rust::xxh3::xxh3_64;

use crate::{heading::Heading, text::MenLeft};

/// The results, in the order in which they are counted and stored.
pub const RESULTS: [&str; 4] = ["1-0", "1/2-1/2", "0-1", "*"];

pub fn result_code(line: &PackedLine) -> u8 {
    RESULTS.iter().position(|&result| result == line.result()).unwrap_or(3) as u8
}

pub struct Record {
    pub game: PackedGame,
    /// Two games with the same one are duplicates.
    pub fingerprint: u64,
    pub opening: Option<Opening>,
    pub plies: u32,
    pub(crate) result: u8,
    pub(crate) men_left: MenLeft,
    /// Empty for a game with other rules, whose result says nothing about its positions.
    pub(crate) structures: Vec<Structure>,
}

/// A run of positions in which the pawns stand still.
#[derive(Clone, Copy)]
pub struct Structure {
    pub key: u32,
    /// The number of its last position, where the start is 0.
    pub last_ply: u32,
}

/// White's pawns and Black's.
#[inline(always)]
pub fn pawns(position: &Position) -> [u64; 2] {
    Color::ALL.map(|color| position.color_bits(color) & position.role_bits(Role::Pawn))
}

/// It is stored, so it may never change.
#[inline]
pub fn structure_key(pawns: [u64; 2]) -> u32 {
    xxh3_64(pawns.map(u64::to_le_bytes).as_flattened()) as u32
}

impl Record {
    /// `None` if the bytes are no packed game.
    pub fn new(game: PackedGame) -> Option<Record> {
        let line = PackedLine::new(&game.line)?;
        let (mut replay, mut structures) = (line.replay(), Vec::with_capacity(48));
        let (mut standing, mut key, mut opening, mut plies) =
            (pawns(line.start()), line.start().placement_key(), None, 0);
        let named_plies = if line.start().repeats(&Position::default()) { Opening::MAX_PLIES as u32 } else { 0 };
        while if plies < named_plies { replay.advance_with_key(&mut key) } else { replay.advance() } {
            let position = replay.position();
            if plies < named_plies {
                opening = Opening::with_key(position, key ^ position.state_key()).or(opening);
            }
            if pawns(position) != standing {
                structures.push(Structure { key: structure_key(standing), last_ply: plies });
                standing = pawns(position);
            }
            plies += 1;
        }
        structures.push(Structure { key: structure_key(standing), last_ply: plies });
        if line.has_other_rules() {
            structures.clear();
        }
        let (result, men_left) = (result_code(&line), MenLeft::of(replay.position()));
        Some(Record { fingerprint: fingerprint(&game, result), game, opening, plies, result, men_left, structures })
    }

    /// For a game that has just been read from PGN.
    pub fn of_read_game(game: PackedGame) -> Record {
        Record::new(game).expect("the rules can read what they have packed")
    }

    /// Clock times and evaluations, which programs add to every move, do not count.
    pub fn is_annotated(&self) -> bool {
        let says_something = |comment: &String| {
            let is_automatic =
                |piece: &str| ["[%clk ", "[%eval ", "[%emt "].iter().any(|start| piece.starts_with(start));
            !comment.split_inclusive(']').map(str::trim).all(is_automatic)
        };
        let has_notes = |node: &Node| {
            !node.glyphs().is_empty() || !node.variations().is_empty() || node.comments().iter().any(says_something)
        };
        let is_annotated =
            |line: &Line| line.preface().iter().any(says_something) || line.nodes().iter().any(has_notes);
        !self.game.notes().is_empty() && self.game.unpack().is_some_and(|tree| is_annotated(tree.main_line()))
    }

    pub fn result(&self) -> &'static str {
        RESULTS[usize::from(self.result)]
    }

    pub fn heading(&self) -> Heading<'_> {
        Heading::new(self.game.tags())
    }
}

/// Covers the players, the occasion, the result, the moves and the annotations. Case and spaces in the tags do not count.
fn fingerprint(game: &PackedGame, result: u8) -> u64 {
    let Heading { players, event, site, date, occasion, .. } = Heading::new(game.tags());
    let mut bytes = Vec::with_capacity(game.details.len() + game.line.len() + 32);
    for tag in players.into_iter().chain([event, site]).chain(occasion) {
        bytes.extend(tag.bytes().filter(|&byte| byte != b' ').map(|byte| byte.to_ascii_lowercase()));
        bytes.push(0);
    }
    bytes.extend(date.map_or(0, |date| date.code()).to_le_bytes());
    bytes.extend((game.line.len() as u32).to_le_bytes());
    // In place of the line's first byte, which also has results that an export writes otherwise.
    bytes.push(result);
    bytes.extend_from_slice(&game.line[1..]);
    bytes.extend_from_slice(game.notes());
    xxh3_64(&bytes)
}
