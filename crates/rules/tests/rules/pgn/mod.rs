//! Reading and writing PGN.

pub mod cases;
mod encodings;
mod faults;
mod fuzz_regressions;
mod invariants;
mod languages;
mod packing;
mod spellings;
mod streaming;
mod writing;

use touchmove_rules::pgn::{Fault, GameTree, Node, Reader};

pub fn read(bytes: impl AsRef<[u8]>) -> Vec<Result<GameTree, Fault>> {
    Reader::new(bytes.as_ref()).map(Result::unwrap).collect()
}

#[track_caller]
fn games(bytes: impl AsRef<[u8]>) -> Vec<GameTree> {
    let text = String::from_utf8_lossy(&bytes.as_ref()[..bytes.as_ref().len().min(600)]).into_owned();
    read(bytes)
        .into_iter()
        .map(|game| game.unwrap_or_else(|fault| panic!("{}: {fault}\n{text}", fault.token())))
        .collect()
}

#[track_caller]
fn only_game(text: &str) -> GameTree {
    let [game] = games(text).try_into().unwrap_or_else(|games: Vec<_>| panic!("{} games in {text}", games.len()));
    game
}

fn uci(game: &GameTree) -> String {
    game.main_line().nodes().iter().map(Node::uci).collect::<Vec<_>>().join(" ")
}

/// The moves as they are written again, on one line.
#[track_caller]
fn movetext(text: &str) -> String {
    only_game(text).to_string().split_once("\n\n").unwrap().1.trim().replace('\n', " ")
}
