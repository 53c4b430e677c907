//! Reading a visitor's PGN for the page. Nothing of it is kept.

mod error;

use std::{
    io::{self, Read},
    time::{Duration, Instant},
};

pub use error::{ImportError, PgnLimit};
use touchmove_protocol::{
    self as protocol, Board, ListedGame, PgnFault, PgnGame, PgnLine, PgnListing, PgnPly, whole_millis,
};
use touchmove_rules::{
    Language,
    pgn::{self, Evaluation, GameTree, Line, Node, Reader},
};

/// As it is sent, and again when it is unpacked.
pub const MAX_PGN_BYTES: usize = 16 << 20;
const MAX_GAMES: usize = 25_000;
/// In all games. A tag takes several times its length in memory.
const MAX_TAGS: usize = 40 * MAX_GAMES;
/// In one game, with its variations.
const MAX_PLIES: usize = 25_000;
/// The largest file of real games takes about a second. One made to be slow must not keep the others waiting.
const READ_TIMEOUT: Duration = Duration::from_secs(15);

/// Faults are told in the `sentence_language` language.
pub fn list(pgn: &[u8], language: Option<Language>, sentence_language: Language) -> Result<PgnListing, ImportError> {
    let (started_at, pgn) = (Instant::now(), unpack(pgn)?);
    let (mut reader, mut games, mut tags) = (reader(&pgn, language), Vec::new(), 0);
    while let Ok(Some(batch)) = reader.next_batch() {
        for game in batch.games() {
            tags += game.as_ref().map_or_else(pgn::Fault::tags, GameTree::tags).len();
            if games.len() == MAX_GAMES {
                return Err(ImportError::TooLarge { max: MAX_GAMES, limit: PgnLimit::Games });
            } else if tags > MAX_TAGS {
                return Err(ImportError::TooLarge { max: MAX_TAGS, limit: PgnLimit::Tags });
            } else if started_at.elapsed() > READ_TIMEOUT {
                return Err(ImportError::TooLarge {
                    max: READ_TIMEOUT.as_secs() as usize,
                    limit: PgnLimit::SecondsOfReading,
                });
            }
            games.push(game.map_or_else(|fault| listed_fault(fault, sentence_language), listed_game));
        }
    }
    Ok(PgnListing { games, languages: Language::all().map(Language::code).collect() })
}

/// The first game.
pub fn read(pgn: &[u8], language: Option<Language>) -> Result<PgnGame, ImportError> {
    let batch = reader(&unpack(pgn)?, language).next_batch().ok().flatten();
    let game = match batch.and_then(|batch| batch.games().next()) {
        None => return Err(ImportError::NoGame),
        Some(Err(fault)) if fault.is_past_ply_limit() => {
            return Err(ImportError::TooLarge { max: MAX_PLIES, limit: PgnLimit::PliesInOneGame });
        }
        Some(game) => game?,
    };
    Ok(PgnGame {
        start: Board::new(game.start()),
        chess960: game.start().is_chess960(),
        result: game.result(),
        line: line_view(game.main_line()),
    })
}

fn unpack(body: &[u8]) -> Result<Vec<u8>, ImportError> {
    let mut pgn = Vec::with_capacity(body.len());
    let source = pgn::unpack(body).map_err(unpack_error)?;
    match source.take(MAX_PGN_BYTES as u64 + 1).read_to_end(&mut pgn) {
        Ok(..=MAX_PGN_BYTES) => Ok(pgn),
        Ok(_) => Err(ImportError::TooLarge { max: MAX_PGN_BYTES, limit: PgnLimit::UnpackedBytes }),
        Err(error) => Err(unpack_error(error)),
    }
}

/// Reading from memory cannot fail, so any error is the decoder's.
fn unpack_error(error: io::Error) -> ImportError {
    ImportError::Unpack(error.downcast().unwrap_or_else(pgn::UnpackError::Corrupt))
}

fn reader(pgn: &[u8], language: Option<Language>) -> Reader<&[u8]> {
    language.into_iter().fold(Reader::new(pgn).with_ply_limit(MAX_PLIES), Reader::with_language)
}

fn listed_game(game: GameTree) -> ListedGame {
    let (tags, plies) = (game.tags().to_vec(), game.main_line().nodes().len());
    ListedGame { tags, result: game.result(), plies, pgn: Some(game.to_string()), fault: None }
}

fn listed_fault(fault: pgn::Fault, sentence_language: Language) -> ListedGame {
    let (before, after) = fault.context();
    let shown = PgnFault {
        line: fault.line(),
        column: fault.column(),
        token: fault.token().into(),
        message: fault.sentence_in(sentence_language),
        before: before.into(),
        after: after.into(),
    };
    ListedGame { tags: fault.tags().to_vec(), result: "*", plies: 0, pgn: None, fault: Some(shown) }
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
        after: Board::new(&node.after()),
        glyphs: node.glyphs().to_vec(),
        comments: node.comments().to_vec(),
        clock_ms: node.clock().map(whole_millis),
        centipawns,
        mate,
        variations: node.variations().iter().map(line_view).collect(),
    }
}
