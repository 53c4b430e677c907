//! Help for the person who is to move: a hint, warnings, and who controls each square.

use touchmove_engine::{Candidate, analyse};
use touchmove_protocol::{self as protocol, Hints, RiskyMove, SquareControl};
use touchmove_rules::{Color, Game, Move, Position, Role, Square};

use super::captures::{best_capture, exchange_gain, recapture};

/// Enough for any hint, in about 50 milliseconds.
const NODES: u64 = 100_000;
/// For so many moves, a hint is the one of the best few that follows the lessons on the opening.
const OPENING_MOVES: u32 = 8;
const OPENING_CANDIDATES: usize = 3;
/// In points of winning chance: about a fifth of a pawn in a level position.
const MAX_CHANCE_GAP: f64 = 2.0;
/// Outside these chances, much more than that can lie between two moves that are as close.
const UNDECIDED_CHANCES: std::ops::Range<f64> = 25.0..75.0;
const CENTRE: [Square; 4] = [Square::D4, Square::E4, Square::D5, Square::E5];
/// In pawns. A warning about every pawn would soon be ignored.
const MIN_RISK_PAWNS: i32 = 2;

/// For the side to move.
pub fn hints(game: &Game) -> Hints {
    let (position, legal) = (game.position(), game.position().legal_moves());
    let hint = hint(game);
    // The best move may be a sacrifice, or the least of several losses.
    let risks = legal.iter().filter(|&&legal| Some(legal) != hint).filter_map(|&legal| risk(position, legal));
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

/// The computer's levels are no use here, since they vary their moves on purpose.
fn hint(game: &Game) -> Option<Move> {
    let (position, moves) = (game.position(), game.plies().iter().map(|ply| ply.played()).collect::<Vec<_>>());
    let count = if position.fullmove_number() <= OPENING_MOVES { OPENING_CANDIDATES } else { 1 };
    let candidates = analyse(game.start(), &moves, count, NODES, || false);
    let best = candidates.first()?;
    let is_as_good = |other: &&Candidate| {
        UNDECIDED_CHANCES.contains(&best.chance) && (other.chance - best.chance).abs() <= MAX_CHANCE_GAP
    };
    let choices = candidates.iter().filter(is_as_good).filter_map(|candidate| candidate.line.first());
    choices.min_by_key(|&&legal| opening_priority(position, legal)).or(best.line.first()).copied()
}

/// Lowest first: a pawn to the centre where nothing can take it, then a knight or a bishop brought out, then the rest.
fn opening_priority(position: &Position, legal: Move) -> u8 {
    let home_rank = if position.turn() == Color::White { 0 } else { 7 };
    match legal.role() {
        Role::Pawn if CENTRE.contains(&legal.to()) && recapture(&position.play_unchecked(legal), legal).is_none() => 0,
        Role::Knight | Role::Bishop if legal.from().rank() == home_rank => 1,
        _ => 2,
    }
}

fn risk(position: &Position, legal: Move) -> Option<RiskyMove> {
    let (after, taken) =
        (position.play_unchecked(legal), position.captured_by(legal).map_or(0, |role| i32::from(role.points())));
    let reply = best_capture(&after).filter(|&reply| exchange_gain(&after, reply) - taken >= MIN_RISK_PAWNS)?;
    Some(RiskyMove { risky: protocol::Move::new(position, legal), reply: protocol::Move::new(&after, reply) })
}
