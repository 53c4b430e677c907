//! Reads an uploaded PGN into the protocol's types, and an editor's draft into a game. Nothing is stored.

mod draft;
mod error;

use std::{
    io::Read,
    time::{Duration, Instant},
};

pub use draft::build as build_draft;
pub use error::{DraftError, ImportError, PgnLimit};
use touchmove_protocol::{
    self as protocol, Board, ListedGame, PgnFault, PgnGame, PgnLine, PgnListing, PgnPly, whole_millis,
};
use touchmove_rules::{
    Language,
    pgn::{self, Evaluation, GameTree, Line, Node, Reader},
};

/// Applies to the file as it is sent, and again once it is unpacked.
pub const MAX_PGN_BYTES: usize = 16 << 20;
const MAX_GAMES: usize = 25_000;
/// The total over all games. A tag takes several times its length in memory.
const MAX_TAGS: usize = 40 * MAX_GAMES;
/// For one game, including its variations.
const MAX_PLIES: usize = 25_000;
/// The largest file of real games takes about a second. This stops a file that is crafted to be slow from blocking others.
const READ_TIMEOUT: Duration = Duration::from_secs(15);

/// Lists every game, or its fault in `sentence_language`. The piece letters' language is detected unless it is given.
pub fn list(pgn: &[u8], letters: Option<Language>, sentence_language: Language) -> Result<PgnListing, ImportError> {
    let started_at = Instant::now();
    let pgn = unpack(pgn)?;
    let mut reader = reader(&pgn[..], letters);
    let mut games = Vec::new();
    let mut tags = 0;
    // Reading from memory cannot fail.
    while let Ok(Some(batch)) = reader.next_batch() {
        for game in batch.games() {
            let listed = match game {
                Ok(game) => listed_game(game),
                Err(fault) => listed_fault(fault, sentence_language),
            };
            tags += listed.tags.len();
            games.push(listed);
            check_limits(games.len(), tags, started_at.elapsed())?;
        }
    }
    Ok(PgnListing { games, languages: Language::all().map(Language::code).collect() })
}

/// Reads the first game in full. `letters` is as for [`list`].
pub fn read(pgn: &[u8], letters: Option<Language>) -> Result<PgnGame, ImportError> {
    Ok(game_view(&read_tree(pgn, letters)?))
}

fn read_tree(pgn: &[u8], letters: Option<Language>) -> Result<GameTree, ImportError> {
    let batch = reader(&unpack(pgn)?[..], letters).next_batch().ok().flatten();
    checked(batch.and_then(|batch| batch.games().next()))
}

/// Refuses a PGN with several games, of which all but one would be lost.
pub fn read_only_game(pgn: &[u8]) -> Result<GameTree, ImportError> {
    let mut reader = reader(pgn, None);
    let batch = reader.next_batch().ok().flatten();
    let mut games = batch.iter().flat_map(|batch| batch.games());
    let game = checked(games.next())?;
    if games.next().is_some() || matches!(reader.next_batch(), Ok(Some(more)) if more.check().next().is_some()) {
        return Err(ImportError::SeveralGames);
    }
    Ok(game)
}

fn checked(game: Option<Result<GameTree, pgn::Fault>>) -> Result<GameTree, ImportError> {
    match game.ok_or(ImportError::NoGame)? {
        Err(fault) if fault.is_past_ply_limit() => {
            Err(ImportError::TooLarge { max: MAX_PLIES, limit: PgnLimit::PliesInOneGame })
        }
        game => Ok(game?),
    }
}

pub fn game_view(game: &GameTree) -> PgnGame {
    PgnGame {
        start: Board::new(game.start()),
        chess960: game.start().is_chess960(),
        result: game.result(),
        line: line_view(game.main_line()),
    }
}

fn check_limits(games: usize, tags: usize, elapsed: Duration) -> Result<(), ImportError> {
    if games > MAX_GAMES {
        Err(ImportError::TooLarge { max: MAX_GAMES, limit: PgnLimit::Games })
    } else if tags > MAX_TAGS {
        Err(ImportError::TooLarge { max: MAX_TAGS, limit: PgnLimit::Tags })
    } else if elapsed > READ_TIMEOUT {
        Err(ImportError::TooLarge { max: READ_TIMEOUT.as_secs() as usize, limit: PgnLimit::SecondsOfReading })
    } else {
        Ok(())
    }
}

/// Decompresses the body if it is gzip or zstd.
fn unpack(body: &[u8]) -> Result<Vec<u8>, ImportError> {
    let mut pgn = Vec::with_capacity(body.len());
    let source = pgn::unpack(body)?;
    match source.take(MAX_PGN_BYTES as u64 + 1).read_to_end(&mut pgn) {
        Ok(..=MAX_PGN_BYTES) => Ok(pgn),
        Ok(_) => Err(ImportError::TooLarge { max: MAX_PGN_BYTES, limit: PgnLimit::UnpackedBytes }),
        Err(error) => Err(error.into()),
    }
}

pub fn reader<R: Read>(pgn: R, letters: Option<Language>) -> Reader<R> {
    let reader = Reader::new(pgn).with_ply_limit(MAX_PLIES);
    match letters {
        Some(language) => reader.with_language(language),
        None => reader,
    }
}

fn listed_game(game: GameTree) -> ListedGame {
    let (tags, plies) = (game.tags().to_vec(), game.main_line().nodes().len());
    ListedGame { tags, result: game.result(), plies, pgn: Some(game.to_string()), fault: None }
}

fn listed_fault(fault: pgn::Fault, sentence_language: Language) -> ListedGame {
    let shown = fault_view(&fault, sentence_language);
    ListedGame { tags: fault.tags().to_vec(), result: "*", plies: 0, pgn: None, fault: Some(shown) }
}

pub fn fault_view(fault: &pgn::Fault, sentence_language: Language) -> PgnFault {
    let (before, after) = fault.context();
    PgnFault {
        line: fault.line(),
        column: fault.column(),
        token: fault.token().into(),
        message: fault.sentence_in(sentence_language),
        before: before.into(),
        after: after.into(),
    }
}

fn line_view(line: &Line) -> PgnLine {
    let plies = line.nodes().iter().map(ply_view).collect();
    PgnLine { preface: line.preface().to_vec(), plies, afterword: line.afterword().to_vec() }
}

fn ply_view(node: &Node) -> PgnPly {
    let (centipawns, mate) = match node.evaluation() {
        Some(Evaluation::Centipawns(centipawns)) => (Some(centipawns), None),
        Some(Evaluation::Mate(moves)) => (None, Some(moves)),
        None => (None, None),
    };
    PgnPly {
        played: node.played().map(|legal| protocol::Move::new(node.before(), legal)),
        color: node.before().turn().into(),
        number: node.before().fullmove_number(),
        after: Board::new(node.after()),
        glyphs: node.glyphs().to_vec(),
        comments: node.comments().to_vec(),
        clock_ms: node.clock().map(whole_millis),
        centipawns,
        mate,
        variations: node.variations().iter().map(line_view).collect(),
    }
}
