//! A whole game in few bytes, for a database. Packed games are stored, so their form may never change.

mod line;
mod notes;

pub use line::{LineVisitor, PackedLine, Replay};
use notes::Packer;

use super::{
    Batch, Fault, GameBuilder, GameTree,
    syntax::{Score, VariantTag},
};
use crate::position::Position;

/// A game in two parts, which a database can keep apart: searching the moves needs only the first.
///
/// Every version packs a game alike, and unpacks it to the same [`GameTree`].
///
/// ```
/// use touchmove_rules::pgn::{PackedGame, Reader};
///
/// let game = Reader::new("[White \"Morphy\"] 1. e4 {Best by test} e5 (1... c5) 1-0".as_bytes()).next().unwrap()??;
/// let packed = PackedGame::new(&game);
/// assert_eq!(packed.line.len(), 3);
/// assert_eq!(packed.tags().collect::<Vec<_>>(), [("White", "Morphy")]);
/// assert_eq!(packed.unpack(), Some(game));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PackedGame {
    /// The result, the start position and the main line, at about a byte a move. [`PackedLine`] reads it.
    pub line: Vec<u8>,
    /// The tags as lines of text with a tab after each name, then a zero, and then the comments, glyphs and variations.
    pub details: Vec<u8>,
}

impl PackedGame {
    /// Packs a game. [`Batch::packed_games`] is much faster for a file.
    pub fn new(game: &GameTree) -> PackedGame {
        let mut tags = String::new();
        for (name, value) in game.tags() {
            tags.extend([name, "\t", &value.replace(char::is_control, " "), "\n"]);
        }
        let score = Score::from_tag(game.result()).unwrap_or(Score::Unknown);
        PackedGame::from_parts(tags, game.start(), Packer::of(game.main_line()), score, game.has_other_rules()).0
    }

    fn from_parts<V>(
        tags: String,
        start: &Position,
        packer: Packer<V>,
        score: Score,
        has_other_rules: bool,
    ) -> (PackedGame, V) {
        let mut details = tags.into_bytes();
        details.push(0);
        details.extend(packer.notes);
        (PackedGame { line: line::with_heading(packer.moves, start, score, has_other_rules), details }, packer.visitor)
    }

    /// The names and values of the tags, as they were read.
    pub fn tags(&self) -> impl Iterator<Item = (&str, &str)> {
        let text = str::from_utf8(self.split_details().0).unwrap_or_default();
        let mut start = 0;
        memchr::memchr_iter(b'\n', text.as_bytes()).filter_map(move |end| {
            let line = &text[std::mem::replace(&mut start, end + 1)..end];
            let tab = line.bytes().position(|byte| byte == b'\t')?;
            Some((&line[..tab], &line[tab + 1..]))
        })
    }

    /// The comments, glyphs and variations, for telling whether two games have the same. It is empty if there are none.
    pub fn notes(&self) -> &[u8] {
        self.split_details().1
    }

    /// The game, or `None` if the bytes are no packed game. Every move is checked.
    pub fn unpack(&self) -> Option<GameTree> {
        let line = PackedLine::new(&self.line)?;
        let mut builder = GameBuilder::new(*line.start());
        notes::unpack(line.moves, self.notes(), &mut builder)?;
        Some(builder.finish_with(self.tags().map(|(name, value)| (name.into(), value.into())).collect(), line.score))
    }

    fn split_details(&self) -> (&[u8], &[u8]) {
        memchr::memchr(0, &self.details).map_or((&[], &[]), |end| (&self.details[..end], &self.details[end + 1..]))
    }
}

impl Batch {
    /// Reads the same games and faults as [`Batch::games`], without building their trees. Each comes with a visitor that
    /// has seen its main line, which may be `()`.
    pub fn packed_games<V: LineVisitor>(&self) -> impl Iterator<Item = Result<(PackedGame, V), Fault>> {
        let mut scanner = self.scanner();
        std::iter::from_fn(move || {
            Some(scanner.next::<Packer<V>>()?.map(|game| {
                let has_other_rules = scanner.header.variant() == VariantTag::Unknown;
                PackedGame::from_parts(scanner.header.tag_lines(), &game.start, game.moves, game.score, has_other_rules)
            }))
        })
    }
}
