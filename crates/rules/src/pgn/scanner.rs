//! Reads the games of a text in order, choosing the language of each.

use super::{
    Fault,
    fault::{FaultKind, RawFault},
    language::{FileUsages, LetterUsage, choose_by_file},
    limits::MAX_GAME_BYTES,
    options::{ChunkKind, Options},
    syntax::{Builder, Cursor, Header, Movetext, PlyCounter, ResultMarker, Score},
    text::{Location, MASK},
};
use crate::{
    arbiter::{AmbiguousLanguageError, NotationStyle, Trial, choose_language},
    notation::Language,
    position::{Move, Position},
};

pub(super) struct ScannedGame<B> {
    pub start: Position,
    pub moves: B,
    pub score: Score,
    /// The game's piece letters. `None` if its moves name no piece, or can be read in two ways.
    pub usage: Option<LetterUsage>,
}

pub(super) struct Scanner<'a> {
    pub header: Header<'a>,
    /// Where the last game began, after any titles.
    pub game_start: usize,
    cursor: Cursor<'a>,
    chunk_kind: ChunkKind,
    options: Options,
    /// Evidence from the file's other games. Without it, each game's language is judged by that game alone.
    file: Option<&'a dyn FileUsages>,
    /// Whether the text is the whole input and no game has been read yet. Text without a game is then a fault.
    must_find_game: bool,
    /// The last offset that was located, so that each fault counts lines from there and not from the top.
    last_location: (usize, Location),
}

/// One reading of a game's moves.
struct Reading<'a, B> {
    moves: Movetext<'a, B>,
    outcome: Result<ResultMarker, RawFault>,
}

impl<B> Reading<'_, B> {
    fn refuses_a_move(&self) -> bool {
        self.outcome.as_ref().is_err_and(RawFault::is_about_a_move)
    }
}

impl<'a> Scanner<'a> {
    pub fn new(
        text: &'a str,
        start: Location,
        chunk_kind: ChunkKind,
        options: Options,
        file: Option<&'a dyn FileUsages>,
    ) -> Scanner<'a> {
        Scanner {
            header: Header::default(),
            game_start: 0,
            cursor: Cursor::new(text, chunk_kind == ChunkKind::Inner),
            chunk_kind,
            options,
            file,
            must_find_game: chunk_kind == ChunkKind::Last && start == Location::START,
            last_location: (0, start),
        }
    }

    /// The end of the last game that ends within `limit` bytes.
    pub fn whole_games_within(text: &str, limit: usize, options: Options) -> Option<usize> {
        let mut games = Scanner::new(text, Location::START, ChunkKind::Inner, options, None);
        let ends = std::iter::from_fn(|| games.next::<PlyCounter>().map(|_| games.cursor.at));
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

    /// The line and column of an offset. Offsets must be passed in increasing order.
    pub fn location_at(&mut self, offset: usize) -> Location {
        let (last_offset, location) = self.last_location;
        self.last_location = (offset, location.after(&self.cursor.text.as_bytes()[last_offset..offset]));
        self.last_location.1
    }

    /// Reads the next game into a builder of type `B`, or returns `None` at the end of the text.
    pub fn next<B: Builder>(&mut self) -> Option<Result<ScannedGame<B>, Fault>> {
        let must_find_game = std::mem::take(&mut self.must_find_game);
        if self.chunk_kind == ChunkKind::TooLong {
            return self.refuse_too_long();
        }
        let free_text = self.header.find_game(&mut self.cursor);
        self.game_start = self.cursor.at;
        if self.cursor.is_at_end() {
            return free_text
                .filter(|_| must_find_game)
                .map(|word| Err(self.locate(RawFault::new(word, FaultKind::NoGame))));
        }
        let began = self.cursor;
        let game = match self.header.read(&mut self.cursor) {
            Ok(start) => self.read_moves::<B>(start),
            Err(fault) => {
                self.cursor.skip_rest_of_game(0, false);
                Err(fault)
            }
        };
        let game = match (game, self.options.ply_limit) {
            _ if self.cursor.at - began.at > MAX_GAME_BYTES => {
                Err(RawFault::new(began.word_span(), FaultKind::LongGame))
            }
            (Ok(game), Some(limit)) if game.moves.plies() > limit => {
                Err(RawFault::new(began.word_span(), FaultKind::TooManyPlies(limit)))
            }
            (game, _) => game,
        };
        Some(game.map_err(|fault| self.locate(fault)))
    }

    /// Reports the whole text as one game that exceeds the size limit.
    fn refuse_too_long<T>(&mut self) -> Option<Result<T, Fault>> {
        if self.cursor.is_at_end() {
            return None;
        }
        let mut began = self.cursor;
        began.skip_blanks();
        self.header.find_game(&mut self.cursor);
        // The tags only identify the game in the report, so a fault in them is ignored.
        let _ = self.header.read(&mut self.cursor);
        self.cursor.at = self.cursor.text.len();
        Some(Err(self.locate(RawFault::new(began.word_span(), FaultKind::LongGame))))
    }

    fn read_moves<B: Builder>(&mut self, start: Position) -> Result<ScannedGame<B>, RawFault> {
        let mut reading = self.read::<B>(start, NotationStyle::new(self.options.language.unwrap_or_default()));
        let is_certain = self.options.language.is_some() || self.detect_language(start, &mut reading);
        if let Some(resolved) = reading.moves.style.resolve_case(|style| self.trial(start, style)) {
            reading = self.read(start, resolved);
        }
        let (language, letters) = (reading.moves.style.language, reading.moves.letters);
        let usage = (is_certain && !letters.is_empty()).then_some(LetterUsage { language, letters });
        let (cursor, moves) = reading.moves.finish();
        self.cursor = cursor;
        Ok(ScannedGame { start, moves, score: self.header.score(reading.outcome?)?, usage })
    }

    /// Replaces the English reading if another language fits better. Returns whether the game alone determines its
    /// language.
    fn detect_language<B: Builder>(&self, start: Position, reading: &mut Reading<'a, B>) -> bool {
        // A masked byte is no move in any language, and this game will be read again once it is decoded.
        if reading.outcome.as_ref().is_err_and(|fault| self.cursor.text[fault.span.clone()].contains(MASK)) {
            return false;
        }
        // `choice` is the language to switch to, if any. `legal` collects the readings in which every move is legal.
        let (mut choice, mut legal) = (Ok(None), Vec::new());
        let trial = |language| self.trial(start, NotationStyle::new(language));
        // Step 1: if English fails or is doubtful, choose a language by this game alone.
        if reading.refuses_a_move() || (reading.outcome.is_ok() && reading.moves.style.may_be_foreign()) {
            let remembered = |language| {
                let trial = trial(language);
                legal.extend(trial.is_complete.then(|| Trial { moves: trial.moves.clone(), ..trial }));
                trial
            };
            choice = choose_language(&start, remembered).map(Some);
            self.read_again(start, choice.as_ref().ok().copied().flatten(), reading);
        }
        // Step 2: find the rival readings. They exist if the chosen one has an illegal move, or its letters are
        // ambiguous.
        let (letters, language) = (reading.moves.letters, reading.moves.style.language);
        let refused = reading.refuses_a_move().then_some(language);
        if refused.is_some() {
            legal.retain(|trial| trial.style.language != language);
        } else if !letters.are_ambiguous() {
            legal.clear();
        } else if language == Language::ENGLISH
            && choice.is_ok()
            && (self.options.trusts_english || self.file.is_some_and(FileUsages::is_known_to_be_english))
        {
            return false;
        } else {
            legal = letters.languages().map(trial).filter(|trial| trial.is_complete).collect();
        }
        // Step 3: if the readings differ, let the file's other games decide.
        let is_certain = legal.iter().all(|trial| refused.is_none() && trial.moves == legal[0].moves);
        match self.file.filter(|_| !is_certain).map(|file| choose_by_file(&legal, refused, &file.usages())) {
            None | Some(Ok(None)) => {}
            Some(by_file) => choice = by_file,
        }
        match choice {
            Ok(language) => self.read_again(start, language, reading),
            Err(AmbiguousLanguageError(one, other)) => {
                let span = reading.outcome.as_ref().err().map_or(self.cursor.word_span(), |fault| fault.span.clone());
                reading.outcome = Err(RawFault::new(span, FaultKind::TwoLanguages(one, other)));
            }
        }
        is_certain
    }

    fn read_again<B: Builder>(&self, start: Position, language: Option<Language>, reading: &mut Reading<'a, B>) {
        if let Some(language) = language.filter(|&language| language != reading.moves.style.language) {
            *reading = self.read(start, NotationStyle::new(language));
        }
    }

    fn read<B: Builder>(&self, start: Position, style: NotationStyle) -> Reading<'a, B> {
        let builder = B::with_limit(self.options.ply_limit.unwrap_or(usize::MAX));
        let mut moves = Movetext::new(self.cursor, &self.header, start, style, builder);
        Reading { outcome: moves.read(), moves }
    }

    /// Reads the game's moves in one style, to find out how many are legal.
    fn trial(&self, start: Position, style: NotationStyle) -> Trial {
        let reading = self.read::<Vec<Move>>(start, style);
        let is_complete = !reading.refuses_a_move();
        Trial { style: reading.moves.style, is_complete, moves: reading.moves.builder }
    }

    fn locate(&mut self, fault: RawFault) -> Fault {
        let location = self.location_at(fault.span.start);
        Fault::new(self.cursor.text, fault, location, self.header.tags())
    }
}
