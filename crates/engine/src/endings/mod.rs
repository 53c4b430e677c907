//! Endgame knowledge that overrules the network: which endings are dead, which are drawn, and how to win the simplest.

mod bitbase;
mod book_draws;
mod dead;
mod fortresses;
mod king_and_pawn;
mod lone_king;
mod queen_and_pawn;
mod rook_and_knight;
mod side;

use std::{
    sync::{LazyLock, Once},
    thread,
};

pub use dead::{is_dead, is_trivially_dead};
use touchmove_rules::{Color, Position, Role};

use crate::types::{
    bitboard::{occupied, pieces_of, relative_rank, squares},
    value::{DRAW, Value},
};

/// With more pieces than this, kings and pawns included, the network's evaluation is used as it is.
pub const MAX_PIECES: u32 = 12;

/// The value of a bitbase win. It is less than a win against a lone king, so that the search promotes the pawn or takes
/// the knight.
const BITBASE_WIN: Value = 1400;

/// The value of a win with a queen each. It is less than that of queen against pawn, so that the search does not let
/// the pawn promote.
const QUEEN_ENDING_WIN: Value = 300;

/// Starts solving the larger bitbases on another thread, so that a search in time trouble does not wait for them later.
pub fn solve_in_background() {
    static STARTED: Once = Once::new();
    let solve = || {
        LazyLock::force(&queen_and_pawn::BITBASE);
        LazyLock::force(&rook_and_knight::BITBASE);
    };
    // If the thread cannot be spawned, the first search that needs a bitbase solves it.
    STARTED.call_once(|| drop(thread::Builder::new().spawn(solve)));
}

/// The number of pieces on the board, kings and pawns included.
#[inline(always)]
pub fn piece_count(position: &Position) -> u32 {
    occupied(position).count_ones()
}

/// Whether it is king and pawn against king, and drawn with best play.
#[inline(always)]
pub fn is_drawn_king_and_pawn(position: &Position) -> bool {
    side_with_lone_pawn(position).is_some_and(|attacker| !king_and_pawn::is_won(position, attacker))
}

/// Whether a bitbase has the exact result, which pruning and quiescence search could only make worse.
#[inline(always)]
pub fn is_solved(position: &Position) -> bool {
    piece_count(position) <= 4
        && side_with_lone_pawn(position).or_else(|| side_with_rook_against_knight(position)).is_some()
}

/// Whether the result may depend on one quiet move that looks no better than the rest, so that no move may be pruned.
#[inline(always)]
pub fn forbids_pruning(position: &Position) -> bool {
    let has = |color, role| pieces_of(position, color, role) != 0;
    let is_queen_against_pawn =
        |color: Color| piece_count(position) == 4 && has(color, Role::Queen) && has(!color, Role::Pawn);
    piece_count(position) <= 5
        && (is_solved(position)
            || is_queen_against_pawn(position.turn())
            || fortresses::holds(position, !position.turn()))
}

/// The value for the side to move, where a formula replaces the network.
#[inline(always)]
pub fn evaluate(position: &Position) -> Option<Value> {
    if is_solved(position) {
        solved_value(position)
    } else if piece_count(position) == 4
        && Color::ALL.into_iter().all(|color| pieces_of(position, color, Role::Queen) != 0)
    {
        let winner = queen_and_pawn::winner_after_promotion(position);
        Some(winner.map_or(DRAW, |winner| if winner == position.turn() { QUEEN_ENDING_WIN } else { -QUEEN_ENDING_WIN }))
    } else {
        lone_king::evaluate(position)
    }
}

/// The value of a solved ending. A win is worth more the nearer it is, so that the search makes progress.
fn solved_value(position: &Position) -> Option<Value> {
    let (attacker, value) = if let Some(attacker) = side_with_lone_pawn(position) {
        let rank = relative_rank(attacker, squares(position.role_bits(Role::Pawn)).next()?);
        (attacker, if king_and_pawn::is_won(position, attacker) { BITBASE_WIN + 40 * Value::from(rank) } else { DRAW })
    } else {
        let attacker = side_with_rook_against_knight(position)?;
        let lead = book_draws::rook_against_minor(position, attacker);
        (attacker, if rook_and_knight::is_won(position, attacker) { BITBASE_WIN + 4 * lead } else { lead / 2 })
    };
    Some(if position.turn() == attacker { value } else { -value })
}

/// Scales the network's `value`, for the side to move, down to zero or near it if the ending is a book draw.
#[inline(always)]
pub fn scale(position: &Position, value: Value) -> Value {
    if piece_count(position) > MAX_PIECES {
        return value;
    }
    let leader = if value > 0 { position.turn() } else { !position.turn() };
    book_draws::remaining_lead(position, leader, value.abs()).map_or(value, |lead| lead * value.signum())
}

/// Whether this is a kind of ending that `leader` cannot expect to win, whatever its lead in material.
pub fn is_book_draw(position: &Position, leader: Color) -> bool {
    const LEAD: Value = 1000;
    piece_count(position) <= MAX_PIECES
        && book_draws::remaining_lead(position, leader, LEAD).is_some_and(|left| left <= LEAD / 8)
}

/// The side with the pawn, if the ending is king and pawn against king.
#[inline(always)]
fn side_with_lone_pawn(position: &Position) -> Option<Color> {
    let pawns = position.role_bits(Role::Pawn);
    let side = if pawns & position.color_bits(Color::White) != 0 { Color::White } else { Color::Black };
    (piece_count(position) == 3 && pawns != 0).then_some(side)
}

/// The side with the rook, if the ending is rook against knight.
fn side_with_rook_against_knight(position: &Position) -> Option<Color> {
    let has = |color, role| pieces_of(position, color, role) != 0;
    Color::ALL
        .into_iter()
        .find(|&color| piece_count(position) == 4 && has(color, Role::Rook) && has(!color, Role::Knight))
}
