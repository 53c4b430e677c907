//! The lines of an opening that a bot is to play, and how a game stands to them.

use std::{cmp::Reverse, collections::BTreeMap, sync::Arc};

use serde::{Deserialize, Serialize};
use touchmove_engine::{KnownOpening, Opening};
use touchmove_protocol::{self as protocol, OpeningProgress};
use touchmove_rules::{
    Code, Game, Language, Move, Position,
    pgn::{Fault, Line, Reader},
};

use crate::error::SetupError;

/// Every game of a series stores them, at about 30 bytes each.
const MAX_POSITIONS: usize = 5000;
/// No opening has a name beyond this, and lines that repeat a position have no end.
const MAX_NAMED_PLIES: usize = 40;

/// Lines are kept by position, so transpositions need no more work. This is a stored format.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Lines {
    name: Option<String>,
    /// Whether they are those of a [`KnownOpening`], which leave both sides a fair game.
    pub(crate) is_known: bool,
    positions: Positions,
}

/// Each position's key and its moves in UCI, with spaces between them, in the order of the keys. A move that was
/// played more than once has its count after it, as in `e2e4:12`.
///
/// They are shared, since a session is copied at each of a bot's moves.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(from = "Vec<(u64, String)>", into = "Vec<(u64, String)>")]
struct Positions(Arc<[(u64, String)]>);

impl From<Vec<(u64, String)>> for Positions {
    fn from(positions: Vec<(u64, String)>) -> Positions {
        Positions(positions.into())
    }
}

impl From<Positions> for Vec<(u64, String)> {
    fn from(positions: Positions) -> Self {
        positions.0.to_vec()
    }
}

impl Lines {
    /// Reads the name of a known opening or its start, or else a PGN. It can take too long for an async thread.
    ///
    /// The piece letters' language is detected. Only a legal game shows one, so a faulty text is tried in `language` too.
    pub fn read(text: &str, language: Language) -> Result<Lines, SetupError> {
        let known = known_opening(text)?;
        let reader = || Reader::new(known.map_or(text, |known| known.lines).as_bytes());
        let is_unreadable = |fault: &Fault| fault.refusal().is_some_and(|it| it.code() == Code::Unreadable);
        let found = match read_games(reader()) {
            // It is meant as a name, since every move has a square.
            Err(_) if !text.contains(|c: char| c.is_ascii_digit()) => {
                return Err(SetupError::NoSuchOpening { known: KnownOpening::all().map(|known| known.name).collect() });
            }
            Err(detected @ SetupError::Pgn(_)) => match read_games(reader().with_language(language)) {
                Err(SetupError::Pgn(fault)) if is_unreadable(&fault) => return Err(detected),
                found => found?,
            },
            found => found?,
        };
        if found.is_empty() {
            return Err(SetupError::NoLines);
        }
        let positions = found.into_iter().map(|(key, moves)| (key, moves.join(" "))).collect();
        let lines = Lines { name: None, is_known: known.is_some(), positions: Positions(positions) };
        let name = known.map(|known| known.name).or_else(|| lines.shared_name());
        Ok(Lines { name: name.map(String::from), ..lines })
    }

    /// Takes each position with its moves, and how often each was played.
    pub(crate) fn counted(positions: impl Iterator<Item = (Position, Vec<(Move, u32)>)>) -> Lines {
        let stored = positions.map(|(position, mut counts)| {
            counts.sort_by_key(|&(_, count)| Reverse(count));
            let words = counts.into_iter().map(|(legal, count)| match count {
                1 => position.uci(legal),
                _ => format!("{}:{count}", position.uci(legal)),
            });
            (position.key(), words.collect::<Vec<_>>().join(" "))
        });
        let in_order: BTreeMap<u64, String> = stored.collect();
        Lines { name: None, is_known: false, positions: Positions(in_order.into_iter().collect()) }
    }

    /// The moves that the lines have in this position.
    pub fn moves(&self, position: &Position) -> Vec<Move> {
        self.weighted_moves(position).into_iter().map(|(legal, _)| legal).collect()
    }

    /// The same, each with how often it is to be chosen beside the others.
    pub fn weighted_moves(&self, position: &Position) -> Vec<(Move, u32)> {
        let read = |word: &str| {
            let (uci, count) = word.split_once(':').unwrap_or((word, "1"));
            position.read_move(uci).ok().zip(count.parse().ok())
        };
        self.find(position).unwrap_or_default().split_whitespace().filter_map(read).collect()
    }

    pub fn progress(&self, game: &Game) -> OpeningProgress {
        let last = self.plies_followed(game).and_then(|plies| game.plies()[..plies].last());
        let left_in = last
            .filter(|ply| self.find(&ply.after()).is_none() && !self.moves(ply.before()).contains(&ply.played()))
            .map(|ply| ply.before());
        let expected = left_in.into_iter().flat_map(|position| {
            self.moves(position).into_iter().map(move |expected| protocol::Move::new(position, expected))
        });
        OpeningProgress {
            name: self.name.clone(),
            ended_at_move: last.map(|ply| ply.before().fullmove_number()),
            left_by: left_in.map(|position| position.turn().into()),
            expected: expected.collect(),
        }
    }

    /// How many plies it took to leave the lines for the last time, unless they go on.
    fn plies_followed(&self, game: &Game) -> Option<usize> {
        let goes_on = |position: &Position| self.find(position).is_some_and(|moves| !moves.is_empty());
        let last_within = || game.plies().iter().rposition(|ply| goes_on(ply.before()));
        (!goes_on(game.position())).then(|| last_within().map_or(0, |index| index + 1))
    }

    fn find(&self, position: &Position) -> Option<&str> {
        let index = self.positions.0.binary_search_by_key(&position.key(), |(key, _)| *key).ok()?;
        Some(&self.positions.0[index].1)
    }

    /// The name of the moves with which every line begins.
    fn shared_name(&self) -> Option<&'static str> {
        let only_sequel = |position: &Position| match self.moves(position)[..] {
            [only] => Some(position.play_unchecked(only)),
            _ => None,
        };
        let shared = std::iter::successors(Some(Position::default()), only_sequel).take(MAX_NAMED_PLIES + 1);
        let shared: Vec<Position> = shared.collect();
        (shared.len() > 1).then(|| Opening::reached(&shared))?.map(|opening| opening.name)
    }
}

/// The known opening whose name begins like this, whatever the case and the punctuation.
fn known_opening(text: &str) -> Result<Option<KnownOpening>, SetupError> {
    if let Some(known) = KnownOpening::named(text) {
        return Ok(Some(known));
    }
    let letters = |text: &str| text.to_lowercase().replace(|c: char| !c.is_alphanumeric(), "");
    let typed = letters(text).replace("defence", "defense");
    let begins_so = |known: &KnownOpening| !typed.is_empty() && letters(known.name).starts_with(&typed);
    match &KnownOpening::all().filter(begins_so).collect::<Vec<_>>()[..] {
        [] => Ok(None),
        [only] => Ok(Some(*only)),
        several => Err(SetupError::AmbiguousOpening { known: several.iter().map(|known| known.name).collect() }),
    }
}

fn read_games(reader: Reader<&[u8]>) -> Result<BTreeMap<u64, Vec<String>>, SetupError> {
    let mut found = BTreeMap::new();
    // Reading from memory cannot fail.
    for game in reader.map_while(Result::ok) {
        add_line(game.map_err(SetupError::Pgn)?.main_line(), &mut found)?;
    }
    Ok(found)
}

/// Adds a line and its variations. A line's last position is added with no moves.
fn add_line(line: &Line, found: &mut BTreeMap<u64, Vec<String>>) -> Result<(), SetupError> {
    for node in line.nodes() {
        if node.played().is_some() {
            let (moves, uci) = (found.entry(node.before().key()).or_default(), node.uci());
            if !moves.contains(&uci) {
                moves.push(uci);
            }
            found.entry(node.after().key()).or_default();
        }
        if found.len() > MAX_POSITIONS {
            return Err(SetupError::LinesTooLong { max_positions: MAX_POSITIONS });
        }
        node.variations().iter().try_for_each(|variation| add_line(variation, found))?;
    }
    Ok(())
}
