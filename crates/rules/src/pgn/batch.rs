//! A batch of whole games, and the ways to read it.

use std::{
    collections::HashSet,
    iter,
    sync::{Arc, OnceLock},
};

use super::{
    Encoding, Fault, GameTree, LONGEST_TAG,
    language::Spelling,
    scan::{Game, Scan},
    syntax::Plies,
    text::{self, Decoder, MASK, Place},
    tree::TreeBuilder,
};
use crate::notation::Language;

/// No limit is reached by a game this short, whatever its bytes decode to.
const LONGEST_MASKED_GAME: usize = LONGEST_TAG / 3;

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Options {
    pub language: Option<Language>,
    pub encoding: Option<Encoding>,
    pub ply_limit: Option<usize>,
    /// Whether a game that is legal in English is not tried in other languages.
    pub trusts_english: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Extent {
    /// Another game follows.
    Inner,
    Last,
    /// It is only the start of one game.
    TooLong,
}

/// Whole games from a [`Reader`](super::Reader), which can be read on any thread.
#[derive(Debug)]
pub struct Batch {
    pub(super) chunk: Arc<Chunk>,
    /// The first of the file to show a language.
    pub(super) sample: Arc<Chunk>,
}

impl Batch {
    /// Each game, whole.
    pub fn games(&self) -> impl Iterator<Item = Result<GameTree, Fault>> {
        let mut scan = self.chunk.scan(self.chunk.text(), self.chunk.options, Some(self));
        iter::from_fn(move || {
            let game = scan.next::<TreeBuilder>()?;
            Some(game.map(|game| GameTree::read(scan.header.tags(), game.start, game.moves, game.score)))
        })
    }

    /// The number of plies in each game's main line. It finds the same faults as [`Batch::games`], much faster.
    pub fn check(&self) -> impl Iterator<Item = Result<usize, Fault>> {
        self.chunk.check(self.chunk.options, Some(self)).map(|game| game.map(|game| game.moves.main_line))
    }

    /// Whether [`Batch::spellings`] has been worked out, and has only English.
    pub(super) fn is_known_to_be_english(&self) -> bool {
        [&self.sample, &self.chunk].iter().all(|chunk| chunk.spellings.get().is_some_and(|found| is_english(found)))
    }

    /// How the file's games spell their moves, at its start and in this batch.
    pub(super) fn spellings(&self) -> Vec<Spelling> {
        [self.sample.spellings(), self.chunk.spellings()].concat()
    }
}

/// The bytes of a batch, and what has been worked out from them.
#[derive(Debug)]
pub(super) struct Chunk {
    pub bytes: Vec<u8>,
    /// This and the next are only for bytes that are not UTF-8.
    decoded: OnceLock<String>,
    masked: OnceLock<String>,
    spellings: OnceLock<Vec<Spelling>>,
    start: Place,
    extent: Extent,
    options: Options,
}

type Checked = Result<Game<Plies>, Fault>;

impl Chunk {
    pub fn new(bytes: Vec<u8>, start: Place, extent: Extent, options: Options) -> Chunk {
        let (decoded, masked, spellings) = Default::default();
        Chunk { bytes, decoded, masked, spellings, start, extent, options }
    }

    /// Whether the file's language is given, or is shown here, or can be shown nowhere later.
    pub fn can_be_sample(&self) -> bool {
        self.options.language.is_some()
            || self.extent == Extent::Last
            || self.check(self.options, None).flatten().any(|game| game.spelling.is_some())
    }

    fn spellings(&self) -> &[Spelling] {
        self.spellings.get_or_init(|| {
            // Trying other languages is slow, and adds nothing if no game is in one.
            let quick = self.survey(Options { trusts_english: true, ..self.options });
            if is_english(&quick) { quick } else { self.survey(self.options) }
        })
    }

    fn survey(&self, options: Options) -> Vec<Spelling> {
        let distinct: HashSet<_> = self.check(options, None).flatten().filter_map(|game| game.spelling).collect();
        distinct.into_iter().collect()
    }

    fn text(&self) -> &str {
        let decode = |_| self.decoded.get_or_init(|| text::decode(&self.bytes, self.options.encoding)).as_str();
        str::from_utf8(&self.bytes).unwrap_or_else(decode)
    }

    fn scan<'a>(&self, text: &'a str, options: Options, file: Option<&'a Batch>) -> Scan<'a> {
        Scan::new(text, self.start, self.extent, options, file)
    }

    fn check<'a>(&'a self, options: Options, file: Option<&'a Batch>) -> Box<dyn Iterator<Item = Checked> + Send + 'a> {
        let mut scan = match str::from_utf8(&self.bytes) {
            Ok(text) => self.scan(text, options, file),
            Err(_) if options.encoding.is_some() => self.scan(self.text(), options, file),
            Err(_) => return Box::new(self.check_masked(options, file)),
        };
        Box::new(iter::from_fn(move || scan.next()))
    }

    /// A check keeps no names or comments, so it decodes only the games that have a fault or other such text.
    fn check_masked<'a>(&'a self, options: Options, file: Option<&'a Batch>) -> impl Iterator<Item = Checked> + 'a {
        let masked = self.masked.get_or_init(|| text::mask(&self.bytes));
        let (mut scan, mut decoder) = (self.scan(masked, options, file), None);
        // Only tags are sure to start a game in the decoded text too.
        let up_to_tags = move || {
            let (from, mut games, mut is_sure) = (scan.offset(), Vec::new(), true);
            if from == masked.len() {
                return None;
            }
            let start = scan.place_at(from);
            while scan.offset() == from || !scan.is_before_tags() {
                let (before, game) = (scan.offset(), scan.next());
                is_sure &= game.as_ref().is_none_or(Result::is_ok)
                    && scan.offset() - before < LONGEST_MASKED_GAME
                    && !masked[before..scan.game_start].contains(MASK)
                    // In a double-byte encoding, this bracket would be half a character.
                    && !masked[before..scan.offset()].contains("\x7f]")
                    && !scan.header.depends_on(MASK);
                games.extend(game);
            }
            let range = from..scan.offset();
            if is_sure || !masked[range.clone()].contains(MASK) {
                return Some(games);
            }
            let extent = if range.end == masked.len() { self.extent } else { Extent::Inner };
            let text = decoder.get_or_insert_with(|| Decoder::new(&self.bytes)).text(range);
            let mut decoded = Scan::new(&text, start, extent, options, file);
            Some(iter::from_fn(|| decoded.next()).collect())
        };
        // Whether a comment is open depends on the games after it, so from the first such fault the batch is decoded whole.
        let (mut games, mut decoded, mut count) = (iter::from_fn(up_to_tags).flatten(), None::<Scan>, 0);
        iter::from_fn(move || {
            if let Some(scan) = &mut decoded {
                return scan.next();
            }
            let game = games.next()?;
            if !game.as_ref().is_err_and(Fault::is_open_comment) {
                count += 1;
                return Some(game);
            }
            let scan = decoded.insert(self.scan(self.text(), options, file));
            iter::from_fn(|| scan.next()).nth(count)
        })
    }
}

fn is_english(spellings: &[Spelling]) -> bool {
    spellings.iter().all(|spelling| spelling.language == Language::ENGLISH)
}
