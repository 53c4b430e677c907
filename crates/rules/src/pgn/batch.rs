//! Reading the games of one batch, each in the language that fits it.

use std::{borrow::Cow, sync::OnceLock};

use super::{
    Encoding, Fault, GameTree, LONGEST_GAME,
    fault::{Problem, Slip},
    syntax::{Builder, Cursor, Header, Movetext, Plies, Score},
    text::{self, Place},
    tree::TreeBuilder,
};
use crate::{
    arbiter::{Handwriting, Trial, Undecided, choose_language},
    notation::Language,
    position::{Move, Position},
};

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Options {
    pub language: Option<Language>,
    pub encoding: Option<Encoding>,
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
    bytes: Vec<u8>,
    /// Only if the bytes are not UTF-8.
    decoded: OnceLock<String>,
    start: Place,
    extent: Extent,
    options: Options,
}

impl Batch {
    pub(super) fn new(bytes: Vec<u8>, start: Place, extent: Extent, options: Options) -> Batch {
        Batch { bytes, decoded: OnceLock::new(), start, extent, options }
    }

    /// Each game, whole.
    pub fn games(&self) -> impl Iterator<Item = Result<GameTree, Fault>> {
        let mut games = self.scan();
        std::iter::from_fn(move || {
            let game = games.next::<TreeBuilder>()?;
            Some(game.map(|(start, moves, score)| GameTree::read(games.header.tags(), start, moves, score)))
        })
    }

    /// The number of plies in each game's main line. It finds the same faults as [`Batch::games`], much faster.
    pub fn check(&self) -> impl Iterator<Item = Result<usize, Fault>> {
        let mut games = self.scan();
        std::iter::from_fn(move || Some(games.next::<Plies>()?.map(|(_, plies, _)| plies.0)))
    }

    /// Where the last game ends that does so within `limit`.
    pub(super) fn whole_games_within(text: &str, limit: usize, options: Options) -> Option<usize> {
        let mut games = Scan::new(text, Place::START, Extent::Inner, options);
        let ends = std::iter::from_fn(|| games.next::<Plies>().map(|_| games.cursor.at));
        ends.take_while(|&end| end <= limit).last()
    }

    fn scan(&self) -> Scan<'_> {
        let known = self.decoded.get().map(|text| Cow::Borrowed(text.as_str()));
        let text = match known.unwrap_or_else(|| text::decode(&self.bytes, self.options.encoding)) {
            Cow::Borrowed(text) => text,
            Cow::Owned(text) => self.decoded.get_or_init(|| text),
        };
        Scan::new(text, self.start, self.extent, self.options)
    }
}

struct Scan<'a> {
    cursor: Cursor<'a>,
    header: Header<'a>,
    extent: Extent,
    language: Option<Language>,
    /// Whether this is the whole input, and nothing has come of it yet.
    is_barren: bool,
    /// The last offset whose place is known, so that many faults do not each count lines from the top.
    known: (usize, Place),
}

impl<'a> Scan<'a> {
    fn new(text: &'a str, start: Place, extent: Extent, options: Options) -> Scan<'a> {
        Scan {
            cursor: Cursor::new(text, extent == Extent::Inner),
            header: Header::default(),
            extent,
            language: options.language,
            is_barren: extent == Extent::Last && start == Place::START,
            known: (0, start),
        }
    }

    fn next<B: Builder>(&mut self) -> Option<Result<(Position, B, Score), Fault>> {
        let was_barren = std::mem::take(&mut self.is_barren);
        if self.extent == Extent::TooLong {
            return self.refuse_whole();
        }
        let prose = self.header.find_game(&mut self.cursor);
        if self.cursor.is_at_end() {
            return prose.filter(|_| was_barren).map(|word| Err(self.locate(Slip::new(word, Problem::NoGame))));
        }
        let began = self.cursor;
        let game = match self.header.read(&mut self.cursor) {
            Ok(start) => self.read_moves(start),
            Err(slip) => {
                self.cursor.skip_rest_of_game(0, false);
                Err(slip)
            }
        };
        let is_too_long = self.cursor.at - began.at > LONGEST_GAME;
        let game = if is_too_long { Err(Slip::new(began.word_span(), Problem::LongGame)) } else { game };
        Some(game.map_err(|slip| self.locate(slip)))
    }

    fn refuse_whole<T>(&mut self) -> Option<Result<T, Fault>> {
        if self.cursor.is_at_end() {
            return None;
        }
        let mut began = self.cursor;
        began.skip_blanks();
        self.header.find_game(&mut self.cursor);
        // The tags only help to name the game.
        let _ = self.header.read(&mut self.cursor);
        self.cursor.at = self.cursor.text.len();
        Some(Err(self.locate(Slip::new(began.word_span(), Problem::LongGame))))
    }

    fn read_moves<B: Builder>(&mut self, start: Position) -> Result<(Position, B, Score), Slip> {
        let first = self.language.unwrap_or_default();
        let mut moves = Movetext::<B>::new(self.cursor, &self.header, start, Handwriting::new(first));
        let mut outcome = moves.read();
        let may_be_foreign = outcome.as_ref().map_or_else(Slip::is_about_a_move, |_| moves.handwriting.is_doubtful());
        if may_be_foreign && self.language.is_none() {
            match choose_language(&start, |language| self.trial(start, Handwriting::new(language))) {
                Ok(language) if language == first => {}
                Ok(language) => {
                    moves = Movetext::new(self.cursor, &self.header, start, Handwriting::new(language));
                    outcome = moves.read();
                }
                Err(Undecided(one, other)) => {
                    let span = outcome.err().map_or(self.cursor.word_span(), |slip| slip.span);
                    outcome = Err(Slip::new(span, Problem::TwoLanguages(one, other)));
                }
            }
        }
        if let Some(settled) = moves.handwriting.settled(|handwriting| self.trial(start, handwriting)) {
            moves = Movetext::new(self.cursor, &self.header, start, settled);
            outcome = moves.read();
        }
        let builder;
        (self.cursor, builder) = moves.finish();
        Ok((start, builder, self.header.score(outcome?)?))
    }

    fn trial(&self, start: Position, handwriting: Handwriting) -> Trial {
        let mut moves = Movetext::<Vec<Move>>::new(self.cursor, &self.header, start, handwriting);
        let is_complete = !moves.read().is_err_and(|slip| slip.is_about_a_move());
        Trial { handwriting: moves.handwriting, is_complete, moves: moves.builder }
    }

    fn locate(&mut self, slip: Slip) -> Fault {
        let (text, (known, place)) = (self.cursor.text, self.known);
        self.known = (slip.span.start, place.after(&text.as_bytes()[known..slip.span.start]));
        Fault::new(text, slip, self.known.1, self.header.tags())
    }
}
