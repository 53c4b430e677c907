//! Reading a library game's moves, and describing a place in it.

use touchmove_engine::Opening;
use touchmove_protocol::{GameAtPly, NamedOpening};
use touchmove_rules::{
    Move, Position,
    pgn::{GameTree, Node},
};

use crate::library::ReadGame;

pub fn is_standard_chess(game: &GameTree) -> bool {
    !game.has_other_rules() && !game.start().is_chess960()
}

/// The main line, up to any null move.
pub fn played_moves(game: &GameTree) -> impl Iterator<Item = Move> {
    game.main_line().nodes().iter().map_while(Node::played)
}

/// The start, and the position after each move.
pub fn positions(start: &Position, moves: &[Move]) -> Vec<Position> {
    let after = start.walk(moves).map(|(before, legal)| before.play_unchecked(legal));
    [*start].into_iter().chain(after).collect()
}

pub fn opening(positions: &[Position]) -> Option<NamedOpening> {
    Opening::reached(positions).map(|Opening { code, name, .. }| NamedOpening { code, name })
}

pub fn game_at(game: &ReadGame, ply: usize) -> GameAtPly {
    let known = |name| game.tree.tag(name).filter(|value| !matches!(value.trim(), "" | "?"));
    let date = known("Date").map(|date| {
        let is_number = |part: &&str| !part.is_empty() && part.bytes().all(|byte| byte.is_ascii_digit());
        date.split(['.', '-', '/']).take_while(is_number).collect::<Vec<_>>().join("-")
    });
    GameAtPly {
        collection: game.collection.clone(),
        number: game.number,
        ply: ply as u32,
        white: known("White").map(String::from),
        black: known("Black").map(String::from),
        date: date.filter(|date| !date.is_empty()),
        result: game.tree.result(),
    }
}
