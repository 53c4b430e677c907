//! Help for the side to move: a suggested move, the moves that lose material, and who controls each square.

use touchmove_engine::{Candidate, analyse};
use touchmove_protocol::{self as protocol, Hints, RiskyMove, SquareControl};
use touchmove_rules::{Color, Game, Move, Position, Role, Square};

use super::captures::{best_capture, exchange_gain, recapture};

/// Enough for any hint, in about 50 milliseconds.
const NODES: u64 = 100_000;
/// In these first moves, the hint is chosen from the best few moves by the principles that the lessons teach.
const OPENING_MOVES: u32 = 8;
const OPENING_CANDIDATES: usize = 3;
/// How much worse than the best move a hint may be, in points of winning chance: about a fifth of a pawn when level.
const MAX_CHANCE_GAP: f64 = 2.0;
/// Outside this range a small gap in chances can hide a large gap in material, so the hint is the best move.
const UNDECIDED_CHANCES: std::ops::Range<f64> = 25.0..75.0;
const CENTRE: [Square; 4] = [Square::D4, Square::E4, Square::D5, Square::E5];
/// Smaller losses get no warning, since a warning about every pawn would soon be ignored.
const MIN_RISK_PAWNS: i32 = 2;

/// While a chosen opening has moves, the hint is its main one.
pub fn hints(game: &Game, opening_moves: &[Move]) -> Hints {
    let (position, legal) = (game.position(), game.position().legal_moves());
    let hint = opening_moves.first().copied().or_else(|| hint(game));
    // Never warn against the hint, which may be a sacrifice or the smallest of several losses, nor against a gambit.
    let is_advised = |legal: &Move| Some(*legal) == hint || opening_moves.contains(legal);
    let risks = legal.iter().filter(|legal| !is_advised(legal)).filter_map(|&legal| risk(position, legal));
    let occupied = position.color_bits(Color::White) | position.color_bits(Color::Black);
    let control = |square| {
        let [white, black] = Color::ALL.map(|color| position.attacker_bits(square, color, occupied).count_ones());
        (white + black > 0).then(|| SquareControl { square: square.into(), white, black })
    };
    Hints {
        fen: position.fen(),
        hint: hint.map(|hint| protocol::Move::new(position, hint)),
        risks: risks.collect(),
        control: Square::ALL.into_iter().filter_map(control).collect(),
    }
}

/// Uses a plain search and not one of the computer's levels, since those vary their moves on purpose.
fn hint(game: &Game) -> Option<Move> {
    let position = game.position();
    let moves: Vec<Move> = game.plies().iter().map(|ply| ply.played()).collect();
    let count = if position.fullmove_number() <= OPENING_MOVES { OPENING_CANDIDATES } else { 1 };
    let candidates = analyse(game.start(), &moves, count, NODES, || false);
    let best = candidates.first()?;
    let is_as_good = |other: &&Candidate| {
        UNDECIDED_CHANCES.contains(&best.chance) && (other.chance - best.chance).abs() <= MAX_CHANCE_GAP
    };
    let choices = candidates.iter().filter(is_as_good).filter_map(|candidate| candidate.line.first());
    choices.min_by_key(|&&legal| opening_priority(position, legal)).or(best.line.first()).copied()
}

/// Lower is better: a pawn move to the centre that cannot be taken, then developing a knight or bishop, then the rest.
fn opening_priority(position: &Position, legal: Move) -> u8 {
    let home_rank = if position.turn() == Color::White { 0 } else { 7 };
    match legal.role() {
        Role::Pawn if CENTRE.contains(&legal.to()) && recapture(&position.play_unchecked(legal), legal).is_none() => 0,
        Role::Knight | Role::Bishop if legal.from().rank() == home_rank => 1,
        _ => 2,
    }
}

/// The warning for a move, if the best capture in reply wins enough material.
fn risk(position: &Position, legal: Move) -> Option<RiskyMove> {
    let after = position.play_unchecked(legal);
    let taken = position.captured_by(legal).map_or(0, |role| i32::from(role.points()));
    let reply = best_capture(&after).filter(|&reply| exchange_gain(&after, reply) - taken >= MIN_RISK_PAWNS)?;
    Some(RiskyMove { risky: protocol::Move::new(position, legal), reply: protocol::Move::new(after, reply) })
}
