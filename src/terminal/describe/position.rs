//! A position in words, for a player who cannot see the board.

use touchmove_rules::{Color, Move, Piece, Position, Role, Square, sentences::grammar::english};

use super::moves::move_in_words;
use crate::terminal::{
    game::Ply,
    text::{list, sentences},
};

/// A phrase such as "white knight on g1" for each wanted piece, by file and then rank.
fn describe_pieces(position: &Position, is_wanted: impl Fn(Square, Piece) -> bool) -> impl Iterator<Item = String> {
    let mut pieces: Vec<_> = position.pieces().filter(|&(square, piece)| is_wanted(square, piece)).collect();
    pieces.sort_by_key(|(square, _)| (square.file(), square.rank()));
    pieces.into_iter().map(|(square, piece)| format!("{} {} on {square}", piece.color.as_str(), piece.role))
}

fn describe_moves(position: &Position, moves: &[Move]) -> impl Iterator<Item = String> {
    moves.iter().map(|&played| move_in_words(&Ply { before: *position, played }))
}

/// Each side's pieces, from the king down.
pub fn board(position: &Position) -> String {
    sentences(Color::ALL.map(|color| {
        let groups = Role::ALL.into_iter().rev().filter_map(|role| {
            let own = position.pieces().filter(|(_, piece)| *piece == Piece { color, role });
            let mut squares: Vec<String> = own.map(|(square, _)| square.to_string()).collect();
            squares.sort();
            let noun = if squares.len() > 1 { english::plural(role) } else { role.to_string() };
            (!squares.is_empty()).then(|| format!("{noun} on {}", squares.join(", ")))
        });
        format!("{color}: {}", list(groups, "; ", ""))
    }))
}

/// The pieces on a rank, which counts from 0.
pub fn rank(position: &Position, rank: u8) -> String {
    format!("Rank {}: {}.", rank + 1, list(describe_pieces(position, |square, _| square.rank() == rank), ", ", "empty"))
}

/// The pieces on a file, which counts from 0.
pub fn file(position: &Position, file: u8) -> String {
    let pieces = describe_pieces(position, |square, _| square.file() == file);
    format!("File {}: {}.", char::from(b'a' + file), list(pieces, ", ", "empty"))
}

/// Where both sides' pieces of one kind are.
pub fn find(position: &Position, role: Role) -> String {
    let found = Color::ALL
        .into_iter()
        .flat_map(|color| describe_pieces(position, move |_, piece| piece == Piece { color, role }));
    format!("Found: {}.", list(found, ", ", &format!("no {role}")))
}

/// The legal moves, or those from one square.
pub fn legal(position: &Position, from: Option<Square>) -> String {
    let mut moves = position.legal_moves().to_vec();
    let Some(from) = from else {
        return format!("Legal moves: {}.", list(moves.iter().map(|&legal| position.san(legal)), ", ", "none"));
    };
    moves.retain(|legal| legal.from() == from);
    match describe_pieces(position, |square, _| square == from).next() {
        Some(piece) => format!("Moves of the {piece}: {}.", list(describe_moves(position, &moves), "; ", "none now")),
        None => format!("There is no piece on {from}."),
    }
}

/// The legal answers to a check, grouped by kind.
pub fn ways_out(position: &Position) -> String {
    let Some(ways) = position.ways_out() else { return "Nobody is in check.".into() };
    let kinds = [("Move", ways.king_moves), ("Block", ways.blocks), ("Capture", ways.captures)];
    sentences(
        kinds.map(|(kind, moves)| format!("{kind}: {}", list(describe_moves(position, &moves), "; ", "not possible"))),
    )
}
