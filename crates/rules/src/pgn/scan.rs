//! Reading the games of a text one after another, each in the language that fits it.

use super::{
    Batch, Fault, LONGEST_GAME,
    batch::{Extent, Options},
    fault::{Problem, Slip},
    language::{Spelling, choose_by_file},
    syntax::{Builder, Cursor, Header, Marker, Movetext, Plies, Score},
    text::{MASK, Place},
};
use crate::{
    arbiter::{Handwriting, Trial, Undecided, choose_language},
    notation::Language,
    position::{Move, Position},
};

pub(super) struct Game<B> {
    pub start: Position,
    pub moves: B,
    pub score: Score,
    /// `None` if its moves name no piece, or can be read in two ways.
    pub spelling: Option<Spelling>,
}

pub(super) struct Scan<'a> {
    pub header: Header<'a>,
    /// Where the last game began, after any titles.
    pub game_start: usize,
    cursor: Cursor<'a>,
    extent: Extent,
    options: Options,
    /// Without it, each game's language is judged by that game alone.
    file: Option<&'a Batch>,
    /// Whether this is the whole input, and nothing has come of it yet.
    is_barren: bool,
    /// The last offset whose place is known, so that many faults do not each count lines from the top.
    known: (usize, Place),
}

/// One reading of a game's moves.
struct Reading<'a, B> {
    moves: Movetext<'a, B>,
    outcome: Result<Marker, Slip>,
}

impl<B> Reading<'_, B> {
    fn refuses_a_move(&self) -> bool {
        self.outcome.as_ref().is_err_and(Slip::is_about_a_move)
    }
}

impl<'a> Scan<'a> {
    pub fn new(text: &'a str, start: Place, extent: Extent, options: Options, file: Option<&'a Batch>) -> Scan<'a> {
        Scan {
            header: Header::default(),
            game_start: 0,
            cursor: Cursor::new(text, extent == Extent::Inner),
            extent,
            options,
            file,
            is_barren: extent == Extent::Last && start == Place::START,
            known: (0, start),
        }
    }

    /// Where the last game ends that does so within `limit`.
    pub fn whole_games_within(text: &str, limit: usize, options: Options) -> Option<usize> {
        let mut games = Scan::new(text, Place::START, Extent::Inner, options, None);
        let ends = std::iter::from_fn(|| games.next::<Plies>().map(|_| games.cursor.at));
        ends.take_while(|&end| end <= limit).last()
    }

    pub fn offset(&self) -> usize {
        self.cursor.at
    }

    /// Whether white space and tags come next, or nothing at all.
    pub fn is_before_tags(&self) -> bool {
        let mut ahead = self.cursor;
        ahead.skip_blanks();
        self.cursor.is_at_end() || (ahead.is_at_tag() && ahead.text[..ahead.at].ends_with([' ', '\n', '\r']))
    }

    /// Offsets must be asked for in order.
    pub fn place_at(&mut self, offset: usize) -> Place {
        let (known, place) = self.known;
        self.known = (offset, place.after(&self.cursor.text.as_bytes()[known..offset]));
        self.known.1
    }

    pub fn next<B: Builder>(&mut self) -> Option<Result<Game<B>, Fault>> {
        let was_barren = std::mem::take(&mut self.is_barren);
        if self.extent == Extent::TooLong {
            return self.refuse_whole();
        }
        let prose = self.header.find_game(&mut self.cursor);
        self.game_start = self.cursor.at;
        if self.cursor.is_at_end() {
            return prose.filter(|_| was_barren).map(|word| Err(self.locate(Slip::new(word, Problem::NoGame))));
        }
        let began = self.cursor;
        let game = match self.header.read(&mut self.cursor) {
            Ok(start) => self.read_moves::<B>(start),
            Err(slip) => {
                self.cursor.skip_rest_of_game(0, false);
                Err(slip)
            }
        };
        let game = match (game, self.options.ply_limit) {
            _ if self.cursor.at - began.at > LONGEST_GAME => Err(Slip::new(began.word_span(), Problem::LongGame)),
            (Ok(game), Some(limit)) if game.moves.plies() > limit => {
                Err(Slip::new(began.word_span(), Problem::TooManyPlies(limit)))
            }
            (game, _) => game,
        };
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

    fn read_moves<B: Builder>(&mut self, start: Position) -> Result<Game<B>, Slip> {
        let mut reading = self.read::<B>(start, Handwriting::new(self.options.language.unwrap_or_default()));
        let is_sure = self.options.language.is_some() || self.settle_language(start, &mut reading);
        if let Some(settled) = reading.moves.handwriting.settled(|handwriting| self.trial(start, handwriting)) {
            reading = self.read(start, settled);
        }
        let (language, letters) = (reading.moves.handwriting.language, reading.moves.letters);
        let spelling = (is_sure && !letters.is_empty()).then_some(Spelling { language, letters });
        let moves;
        (self.cursor, moves) = reading.moves.finish();
        Ok(Game { start, moves, score: self.header.score(reading.outcome?)?, spelling })
    }

    /// Replaces the English reading if another fits better. Returns whether the game itself leaves no doubt.
    fn settle_language<B: Builder>(&self, start: Position, reading: &mut Reading<'a, B>) -> bool {
        // No language has a move with the mask in it, and this game is about to be decoded.
        if reading.outcome.as_ref().is_err_and(|slip| self.cursor.text[slip.span.clone()].contains(MASK)) {
            return false;
        }
        let (mut choice, mut legal) = (Ok(None), Vec::new());
        let trial = |language| self.trial(start, Handwriting::new(language));
        if reading.refuses_a_move() || (reading.outcome.is_ok() && reading.moves.handwriting.is_doubtful()) {
            let remembered = |language| {
                let trial = trial(language);
                legal.extend(trial.is_complete.then(|| Trial { moves: trial.moves.clone(), ..trial }));
                trial
            };
            choice = choose_language(&start, remembered).map(Some);
            self.read_again(start, choice.as_ref().ok().copied().flatten(), reading);
        }
        let (letters, language) = (reading.moves.letters, reading.moves.handwriting.language);
        let refused = reading.refuses_a_move().then_some(language);
        if refused.is_some() {
            legal.retain(|trial| trial.handwriting.language != language);
        } else if !letters.are_ambiguous() {
            legal.clear();
        } else if language == Language::ENGLISH
            && choice.is_ok()
            && (self.options.trusts_english || self.file.is_some_and(Batch::is_known_to_be_english))
        {
            return false;
        } else {
            legal = letters.languages().map(trial).filter(|trial| trial.is_complete).collect();
        }
        let is_sure = legal.iter().all(|trial| refused.is_none() && trial.moves == legal[0].moves);
        match self.file.filter(|_| !is_sure).map(|file| choose_by_file(&legal, refused, &file.spellings())) {
            None | Some(Ok(None)) => {}
            Some(by_file) => choice = by_file,
        }
        match choice {
            Ok(language) => self.read_again(start, language, reading),
            Err(Undecided(one, other)) => {
                let span = reading.outcome.as_ref().err().map_or(self.cursor.word_span(), |slip| slip.span.clone());
                reading.outcome = Err(Slip::new(span, Problem::TwoLanguages(one, other)));
            }
        }
        is_sure
    }

    fn read_again<B: Builder>(&self, start: Position, language: Option<Language>, reading: &mut Reading<'a, B>) {
        if let Some(language) = language.filter(|&language| language != reading.moves.handwriting.language) {
            *reading = self.read(start, Handwriting::new(language));
        }
    }

    fn read<B: Builder>(&self, start: Position, handwriting: Handwriting) -> Reading<'a, B> {
        let builder = B::keeping(self.options.ply_limit.unwrap_or(usize::MAX));
        let mut moves = Movetext::new(self.cursor, &self.header, start, handwriting, builder);
        Reading { outcome: moves.read(), moves }
    }

    fn trial(&self, start: Position, handwriting: Handwriting) -> Trial {
        let reading = self.read::<Vec<Move>>(start, handwriting);
        let is_complete = !reading.refuses_a_move();
        Trial { handwriting: reading.moves.handwriting, is_complete, moves: reading.moves.builder }
    }

    fn locate(&mut self, slip: Slip) -> Fault {
        let place = self.place_at(slip.span.start);
        Fault::new(self.cursor.text, slip, place, self.header.tags())
    }
}
