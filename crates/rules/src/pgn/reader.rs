//! Splits a stream into batches of whole games.

use std::{
    borrow::Cow,
    collections::VecDeque,
    io::{self, Read},
    mem,
    sync::Arc,
};

use memchr::memrchr2;

use super::{
    Batch, Encoding, Fault, GameTree,
    batch::Chunk,
    boundary::{is_tag_line, last_boundary, starts_line},
    limits::{MAX_COMMENT_BYTES, MAX_GAME_BYTES},
    options::{ChunkKind, Options},
    scanner::Scanner,
    text::{self, Location, Utf16Transcoder},
};
use crate::notation::Language;

/// Small enough to stay in a core's cache while it is read.
const BATCH_BYTES: usize = 256 << 10;
/// Once this much is buffered, the first game has either certainly ended or is too long.
const MAX_BUFFERED_BYTES: usize = MAX_GAME_BYTES + MAX_COMMENT_BYTES + BATCH_BYTES;

/// The games of a PGN stream, in order. The outer error is the stream's, and ends it; the inner one is one game's.
///
/// It does its own buffering. To use several threads, hand out the batches from [`Reader::next_batch`], and do not also
/// iterate.
pub struct Reader<R> {
    source: Utf16Transcoder<R>,
    options: Options,
    /// The bytes that are not in a chunk yet. They begin at the start of a game.
    unread: Vec<u8>,
    location: Location,
    /// Whether the reader is skipping the rest of a game that was too long.
    is_skipping: bool,
    state: State,
    /// The first chunk that shows a language. Any later batch may need it to choose a game's language.
    language_sample: Option<Arc<Chunk>>,
    /// The chunks that were read while looking for the language sample.
    ahead: VecDeque<io::Result<Arc<Chunk>>>,
    games: VecDeque<Result<GameTree, Fault>>,
}

enum State {
    Reading,
    Failed(io::Error),
    Done,
}

impl<R: Read> Reader<R> {
    /// A reader that works out the encoding and each game's language by itself.
    pub fn new(source: R) -> Reader<R> {
        Reader {
            source: Utf16Transcoder::new(source),
            options: Options::default(),
            unread: Vec::new(),
            location: Location::START,
            is_skipping: false,
            state: State::Reading,
            language_sample: None,
            ahead: VecDeque::new(),
            games: VecDeque::new(),
        }
    }

    /// Reads every game with this language's piece letters.
    #[must_use]
    pub fn with_language(mut self, language: Language) -> Reader<R> {
        self.options.language = Some(language);
        self
    }

    /// Reads the text that is not Unicode in this encoding.
    #[must_use]
    pub fn with_encoding(mut self, encoding: Encoding) -> Reader<R> {
        self.options.encoding = Some(encoding);
        self.source.start_in(encoding);
        self
    }

    /// Reports a game as a fault if it has more plies than this, counting its variations. The excess is not held in
    /// memory.
    #[must_use]
    pub fn with_ply_limit(mut self, limit: usize) -> Reader<R> {
        self.options.ply_limit = Some(limit);
        self
    }

    /// The next few hundred games, delimited but not yet parsed, or `None` at the end.
    ///
    /// ```
    /// let mut reader = touchmove_rules::pgn::Reader::new("1. e4 e5 1-0  1. d4 0-1".as_bytes());
    /// let mut plies = 0;
    /// while let Some(batch) = reader.next_batch()? {
    ///     plies += std::thread::spawn(move || batch.check().flatten().sum::<usize>()).join().unwrap();
    /// }
    /// assert_eq!(plies, 3);
    /// # Ok::<(), std::io::Error>(())
    /// ```
    pub fn next_batch(&mut self) -> io::Result<Option<Batch>> {
        if self.language_sample.is_none() {
            self.find_language_sample();
        }
        let next = match self.ahead.pop_front() {
            Some(read_ahead) => Some(read_ahead?),
            None => self.next_chunk()?,
        };
        let Some(chunk) = next else { return Ok(None) };
        let language_sample = self.language_sample.as_ref().unwrap_or(&chunk).clone();
        Ok(Some(Batch { chunk, language_sample }))
    }

    fn find_language_sample(&mut self) {
        let mut held = 0;
        while let Some(next) = self.next_chunk().transpose() {
            if let Ok(chunk) = &next {
                held += chunk.bytes.len();
                self.language_sample =
                    (held >= MAX_GAME_BYTES || chunk.can_be_language_sample()).then(|| chunk.clone());
            }
            self.ahead.push_back(next);
            if self.language_sample.is_some() {
                return;
            }
        }
    }

    fn next_chunk(&mut self) -> io::Result<Option<Arc<Chunk>>> {
        loop {
            match mem::replace(&mut self.state, State::Done) {
                State::Done => return Ok(None),
                State::Failed(error) => return Err(error),
                State::Reading => {}
            }
            let outcome = self.source.fill(&mut self.unread, BATCH_BYTES);
            if self.is_skipping {
                self.skip_to_tags(matches!(outcome, Ok(true)));
            }
            self.state = match outcome {
                Ok(true) => return Ok((!self.unread.is_empty()).then(|| self.take(self.unread.len(), ChunkKind::Last))),
                Ok(false) => State::Reading,
                // The game that the error cut off is never returned, since it would look complete.
                Err(error) => State::Failed(error),
            };
            if let Some(boundary) = last_boundary(&self.unread) {
                return Ok(Some(self.take(boundary, ChunkKind::Inner)));
            }
            if self.unread.len() >= MAX_BUFFERED_BYTES {
                return Ok(Some(self.take_by_parsing()));
            }
        }
    }

    /// Splits off the first `length` unread bytes as a chunk.
    fn take(&mut self, length: usize, chunk_kind: ChunkKind) -> Arc<Chunk> {
        let mut rest = Vec::with_capacity(self.unread.len() - length + BATCH_BYTES);
        rest.extend_from_slice(&self.unread[length..]);
        let (mut bytes, start) = (mem::replace(&mut self.unread, rest), self.location);
        bytes.truncate(length);
        self.location = start.after(&bytes);
        Arc::new(Chunk::new(bytes, start, chunk_kind, self.options))
    }

    /// Takes a chunk of games that lack tags or results, whose ends only the parser can find.
    fn take_by_parsing(&mut self) -> Arc<Chunk> {
        // Stop at an ASCII byte, because the last character may be incomplete.
        let whole = self.unread.iter().rposition(u8::is_ascii).filter(|&at| self.unread.len() - at < BATCH_BYTES);
        let bytes = &self.unread[..whole.unwrap_or(self.unread.len())];
        let text = str::from_utf8(bytes).map_or_else(|_| Cow::Owned(text::mask(bytes)), Cow::Borrowed);
        let sure = Scanner::whole_games_within(&text, text.len().saturating_sub(MAX_COMMENT_BYTES), self.options);
        let length = sure.unwrap_or(text.floor_char_boundary(MAX_GAME_BYTES));
        let splits_line_end = bytes[..length].ends_with(b"\r");
        self.is_skipping = sure.is_none();
        self.take(
            length - usize::from(splits_line_end),
            if self.is_skipping { ChunkKind::TooLong } else { ChunkKind::Inner },
        )
    }

    /// Discards unread bytes up to the next game's tags.
    fn skip_to_tags(&mut self, has_ended: bool) {
        let bytes = &self.unread;
        let tags = memchr::memchr_iter(b'[', bytes).find(|&at| starts_line(bytes, at) && is_tag_line(&bytes[at..]));
        // Keep the last line, which may be the start of a tag.
        let last_line = || memrchr2(b'\n', b'\r', bytes).map(|at| at - usize::from(bytes[..at].ends_with(b"\r")));
        let kept = || last_line().filter(|&at| !has_ended && bytes.len() - at < BATCH_BYTES);
        let length = tags.or_else(kept).unwrap_or(bytes.len());
        self.is_skipping = tags.is_none();
        self.location = self.location.after(&bytes[..length]);
        self.unread.drain(..length);
    }
}

impl<R: Read> Iterator for Reader<R> {
    type Item = io::Result<Result<GameTree, Fault>>;

    fn next(&mut self) -> Option<Self::Item> {
        while self.games.is_empty() {
            match self.next_batch().transpose()? {
                Ok(batch) => self.games.extend(batch.games()),
                Err(error) => return Some(Err(error)),
            }
        }
        self.games.pop_front().map(Ok)
    }
}
