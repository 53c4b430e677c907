//! A batch of whole games, and the ways to read it.

use std::{
    collections::HashSet,
    iter,
    sync::{Arc, OnceLock},
};

use super::{
    Fault, GameTree,
    language::{FileUsages, LetterUsage},
    limits::MAX_TAG_BYTES,
    options::{ChunkKind, Options},
    scanner::{ScannedGame, Scanner},
    syntax::PlyCounter,
    text::{self, Decoder, Location, MASK},
    tree::TreeBuilder,
};
use crate::notation::Language;

/// A game shorter than this reaches no limit after decoding, since one byte becomes at most three.
const MAX_MASKED_GAME_BYTES: usize = MAX_TAG_BYTES / 3;

/// Whole games from a [`Reader`](super::Reader), which can be read on any thread.
#[derive(Debug)]
pub struct Batch {
    pub(super) chunk: Arc<Chunk>,
    /// The file's first chunk whose piece letters show a language.
    pub(super) language_sample: Arc<Chunk>,
}

impl Batch {
    /// Reads each game in full, with its tags, comments and variations.
    pub fn games(&self) -> impl Iterator<Item = Result<GameTree, Fault>> {
        let mut scanner = self.scanner();
        iter::from_fn(move || {
            let game = scanner.next::<TreeBuilder>()?;
            Some(game.map(|game| GameTree::read(scanner.header.tags(), game.start, game.moves, game.score)))
        })
    }

    /// The number of plies in each game's main line. It finds the same faults as [`Batch::games`], much faster.
    pub fn check(&self) -> impl Iterator<Item = Result<usize, Fault>> {
        self.chunk.check(self.chunk.options, Some(self)).map(|game| game.map(|game| game.moves.main_line))
    }

    pub(super) fn scanner(&self) -> Scanner<'_> {
        self.chunk.scanner(self.chunk.text(), self.chunk.options, Some(self))
    }
}

impl FileUsages for Batch {
    fn is_known_to_be_english(&self) -> bool {
        [&self.language_sample, &self.chunk]
            .iter()
            .all(|chunk| chunk.usages.get().is_some_and(|found| is_english(found)))
    }

    fn usages(&self) -> Vec<LetterUsage> {
        [self.language_sample.usages(), self.chunk.usages()].concat()
    }
}

/// The bytes of a batch, and the caches computed from them.
#[derive(Debug)]
pub(super) struct Chunk {
    pub bytes: Vec<u8>,
    /// The decoded text, if the bytes are not UTF-8.
    decoded: OnceLock<String>,
    /// The [masked](text::mask) text, if the bytes are not UTF-8.
    masked: OnceLock<String>,
    usages: OnceLock<Vec<LetterUsage>>,
    start: Location,
    chunk_kind: ChunkKind,
    options: Options,
}

type Checked = Result<ScannedGame<PlyCounter>, Fault>;

impl Chunk {
    pub fn new(bytes: Vec<u8>, start: Location, chunk_kind: ChunkKind, options: Options) -> Chunk {
        let (decoded, masked, usages) = Default::default();
        Chunk { bytes, decoded, masked, usages, start, chunk_kind, options }
    }

    /// Whether the search for a language sample can stop here: the language is given, a game here shows it, or the file
    /// ends.
    pub fn can_be_language_sample(&self) -> bool {
        self.options.language.is_some()
            || self.chunk_kind == ChunkKind::Last
            || self.check(self.options, None).flatten().any(|game| game.usage.is_some())
    }

    fn usages(&self) -> &[LetterUsage] {
        self.usages.get_or_init(|| {
            // Trying other languages is slow, and adds nothing if no game is in one.
            let quick = self.collect_usages(Options { trusts_english: true, ..self.options });
            if is_english(&quick) { quick } else { self.collect_usages(self.options) }
        })
    }

    fn collect_usages(&self, options: Options) -> Vec<LetterUsage> {
        let distinct: HashSet<_> = self.check(options, None).flatten().filter_map(|game| game.usage).collect();
        distinct.into_iter().collect()
    }

    fn text(&self) -> &str {
        let decode = |_| self.decoded.get_or_init(|| text::decode(&self.bytes, self.options.encoding)).as_str();
        str::from_utf8(&self.bytes).unwrap_or_else(decode)
    }

    fn scanner<'a>(&self, text: &'a str, options: Options, file: Option<&'a dyn FileUsages>) -> Scanner<'a> {
        Scanner::new(text, self.start, self.chunk_kind, options, file)
    }

    fn check<'a>(
        &'a self,
        options: Options,
        file: Option<&'a dyn FileUsages>,
    ) -> Box<dyn Iterator<Item = Checked> + Send + 'a> {
        let mut scanner = match str::from_utf8(&self.bytes) {
            Ok(text) => self.scanner(text, options, file),
            Err(_) if options.encoding.is_some() => self.scanner(self.text(), options, file),
            Err(_) => return Box::new(self.check_masked(options, file)),
        };
        Box::new(iter::from_fn(move || scanner.next()))
    }

    /// Checks games that are not UTF-8 on their masked text, since decoding is slow and a check keeps no names or
    /// comments. Games are decoded only if they have a fault, or if masked bytes could change the result.
    fn check_masked<'a>(
        &'a self,
        options: Options,
        file: Option<&'a dyn FileUsages>,
    ) -> impl Iterator<Item = Checked> + 'a {
        let masked = self.masked.get_or_init(|| text::mask(&self.bytes));
        let (mut scanner, mut decoder) = (self.scanner(masked, options, file), None);
        // Take the games up to the next tags, since only tags are sure to start a game in the decoded text too.
        let up_to_tags = move || {
            let (from, mut games, mut is_certain) = (scanner.offset(), Vec::new(), true);
            if from == masked.len() {
                return None;
            }
            let start = scanner.location_at(from);
            while scanner.offset() == from || !scanner.is_before_tags() {
                let (before, game) = (scanner.offset(), scanner.next());
                is_certain &= game.as_ref().is_none_or(Result::is_ok)
                    && scanner.offset() - before < MAX_MASKED_GAME_BYTES
                    && !masked[before..scanner.game_start].contains(MASK)
                    // In a double-byte encoding, this bracket could be the second byte of a character.
                    && !masked[before..scanner.offset()].contains("\x7f]")
                    && !scanner.header.depends_on(MASK);
                games.extend(game);
            }
            let range = from..scanner.offset();
            if is_certain || !masked[range.clone()].contains(MASK) {
                return Some(games);
            }
            let chunk_kind = if range.end == masked.len() { self.chunk_kind } else { ChunkKind::Inner };
            let text = decoder.get_or_insert_with(|| Decoder::new(&self.bytes)).text(range);
            let mut decoded = Scanner::new(&text, start, chunk_kind, options, file);
            Some(iter::from_fn(|| decoded.next()).collect())
        };
        // Whether a comment is unclosed depends on the games after it. So at the first such fault, decode the whole
        // batch and continue from there.
        let (mut games, mut decoded, mut count) = (iter::from_fn(up_to_tags).flatten(), None::<Scanner>, 0);
        iter::from_fn(move || {
            if let Some(scanner) = &mut decoded {
                return scanner.next();
            }
            let game = games.next()?;
            if !game.as_ref().is_err_and(Fault::is_open_comment) {
                count += 1;
                return Some(game);
            }
            let scanner = decoded.insert(self.scanner(self.text(), options, file));
            iter::from_fn(|| scanner.next()).nth(count)
        })
    }
}

fn is_english(usages: &[LetterUsage]) -> bool {
    usages.iter().all(|usage| usage.language == Language::ENGLISH)
}
