//! A game that is ready to go into a segment. Making one is the part of an import that any thread can do.

use touchmove_engine::Opening;
use touchmove_rules::pgn::{Batch, Fault, Line, Node, PackedGame, PackedLine};
use xxhash_rust::xxh3::xxh3_64;

use crate::{heading::Heading, outline::Outline};

/// The results, in the order in which they are counted and stored.
pub const RESULTS: [&str; 4] = ["1-0", "1/2-1/2", "0-1", "*"];

pub fn result_code(line: &PackedLine) -> u8 {
    RESULTS.iter().position(|&result| result == line.result()).unwrap_or(3) as u8
}

pub type Fingerprints = foldhash::HashSet<u64>;

pub struct Record {
    pub game: PackedGame,
    /// Two games with the same one are duplicates.
    pub fingerprint: u64,
    pub(crate) result: u8,
    /// The result of a game with other rules says nothing about its positions.
    pub(crate) is_explored: bool,
    pub(crate) outline: Outline,
    pub(crate) date: u32,
    pub(crate) ratings: [u16; 2],
    /// White, Black, and the event with its site, each on a line.
    pub(crate) names: String,
}

impl Record {
    /// `None` if the bytes are no packed game.
    pub fn new(game: PackedGame) -> Option<Record> {
        let outline = Outline::of(&PackedLine::new(&game.line)?);
        Record::with_outline(game, outline)
    }

    /// The games of a batch. Each is outlined while it is read, which spares a replay.
    pub fn read(batch: &Batch) -> impl Iterator<Item = Result<Record, Fault>> {
        let to_record =
            |(game, outline)| Record::with_outline(game, outline).expect("the rules read what they have packed");
        batch.packed_games().map(move |game| game.map(to_record))
    }

    fn with_outline(game: PackedGame, outline: Outline) -> Option<Record> {
        let (line, heading) = (PackedLine::new(&game.line)?, Heading::new(game.tags()));
        let (result, is_explored) = (result_code(&line), !line.has_other_rules());
        let (date, ratings) = (heading.date.map_or(0, |date| date.code()), heading.ratings);
        let names =
            [heading.players[0], "\n", heading.players[1], "\n", heading.event, " ", searchable_site(heading.site)];
        let (names, fingerprint) = (names.concat(), fingerprint(&game, &heading, result));
        Some(Record { game, fingerprint, result, is_explored, outline, date, ratings, names })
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

    pub fn opening(&self) -> Option<Opening> {
        self.outline.opening
    }

    pub fn plies(&self) -> u32 {
        self.outline.plies
    }

    pub fn heading(&self) -> Heading<'_> {
        Heading::new(self.game.tags())
    }
}

/// An online game's site is its own address, of which only the host is worth searching.
fn searchable_site(site: &str) -> &str {
    let address = site.strip_prefix("https://").or_else(|| site.strip_prefix("http://"));
    address.and_then(|address| address.split('/').next()).unwrap_or(site)
}

/// Covers the players, the occasion, the result, the moves and the annotations. Case and spaces in the tags do not count.
fn fingerprint(game: &PackedGame, heading: &Heading, result: u8) -> u64 {
    let mut bytes = Vec::with_capacity(game.details.len() + game.line.len() + 32);
    for tag in heading.players.iter().chain([&heading.event, &heading.site]).chain(&heading.occasion) {
        bytes.extend_from_slice(tag.as_bytes());
        bytes.push(0);
    }
    bytes.make_ascii_lowercase();
    // As `retain`, without a branch.
    let mut kept = 0;
    for index in 0..bytes.len() {
        bytes[kept] = bytes[index];
        kept += usize::from(bytes[index] != b' ');
    }
    bytes.truncate(kept);
    bytes.extend(heading.date.map_or(0, |date| date.code()).to_le_bytes());
    bytes.extend((game.line.len() as u32).to_le_bytes());
    // In place of the line's first byte, which also has results that an export writes otherwise.
    bytes.push(result);
    bytes.extend_from_slice(&game.line[1..]);
    bytes.extend_from_slice(game.notes());
    xxh3_64(&bytes)
}
