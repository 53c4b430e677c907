//! Whether a legal move meets a goal and, if it does not, why.

use touchmove_engine::analyse;
use touchmove_protocol::{self as protocol, Goal, Miss, WayOut};
use touchmove_rules::{Color, Game, Move, Position, Role, Square};

use self::Judgement::{GoOn, Solved, Wrong};
use super::tactics::{defence_to_mate, immediate_gain, sure_gain};
use crate::analysis::captures::{best_capture, exchange_gain, recapture};

/// The endgame tables make play exact with up to four men. With more, this takes about two milliseconds.
const ENGINE_NODES: u64 = 4000;

pub enum Judgement {
    Solved,
    /// The learner moves again, after the other side's reply if it makes one.
    GoOn(Option<Move>),
    /// Why the move is wrong, and the reply that shows it, if there is one.
    Wrong(Miss, Option<Move>),
}

fn require(holds: bool, otherwise: Miss) -> Judgement {
    if holds { Solved } else { Wrong(otherwise, None) }
}

/// Judges a move, and changes `goal` to what is left of it.
pub fn judge(before: &Position, played: Move, goal: &mut Goal) -> Judgement {
    let after = before.play_unchecked(played);
    let (moved, square) = (played.role().into(), played.to().into());
    if let Some(wanted) = piece_to_move(goal, played).filter(|&wanted| wanted != moved) {
        return Wrong(Miss::WrongPiece { moved, wanted }, None);
    }
    match goal {
        Goal::AnyMove => Solved,
        Goal::Visit { squares, .. } => {
            squares.retain(|&target| target != square);
            if squares.is_empty() { Solved } else { continue_visit(&after) }
        }
        Goal::Arrive { squares, .. } => {
            require(squares.contains(&square), Miss::WrongSquare { role: moved, square, wanted: squares.clone() })
        }
        Goal::BestSquare { .. } => judge_square(before, played),
        Goal::Capture => require(before.captured_by(played).is_some(), Miss::NoCapture),
        Goal::BestCapture => judge_capture(before, played),
        Goal::Tactic { .. } | Goal::Gain { .. } | Goal::MateInTwo if after.is_stalemate() => {
            Wrong(Miss::Stalemate, None)
        }
        Goal::Tactic { .. } | Goal::Gain { .. } | Goal::MateInTwo if after.is_checkmate() => Solved,
        &mut Goal::Tactic { points } => match judge_gain(before, played, points, 2) {
            GoOn(Some(reply)) => {
                let won = immediate_gain(before, played) - immediate_gain(&after, reply);
                *goal = Goal::Gain { points: points.saturating_sub(won) };
                GoOn(Some(reply))
            }
            other => other,
        },
        &mut Goal::Gain { points } => judge_gain(before, played, points, 0),
        Goal::MateInTwo => match defence_to_mate(&after) {
            Some(reply) if after.play_unchecked(reply).mating_move().is_some() => {
                *goal = Goal::Mate;
                GoOn(Some(reply))
            }
            reply => Wrong(Miss::NoForcedMate, reply),
        },
        Goal::Protect => judge_protection(&after),
        Goal::Develop if develops(before, played) => judge_protection(&after),
        Goal::Develop => Wrong(Miss::NoDevelopment, None),
        Goal::Promote { role } => match (played.promotion().map(Into::into), *role) {
            (None, _) => Wrong(Miss::NoPromotion, None),
            (Some(chosen), Some(wanted)) => require(chosen == wanted, Miss::WrongPromotion { chosen, wanted }),
            (Some(_), None) => Solved,
        },
        Goal::Castle => require(played.castling().is_some(), Miss::NoCastling { moved }),
        Goal::EnPassant => judge_en_passant(before, played),
        Goal::Check => require(after.is_check(), Miss::NoCheck),
        Goal::Flee => judge_way_out(before, played, WayOut::Flee),
        Goal::Block => judge_way_out(before, played, WayOut::Block),
        Goal::TakeChecker => judge_way_out(before, played, WayOut::Take),
        Goal::Mate | Goal::Hunt if after.is_checkmate() => Solved,
        Goal::Mate | Goal::Hunt if after.is_stalemate() => Wrong(Miss::Stalemate, None),
        Goal::Mate => match ways_out(&after).next() {
            Some((way, reply)) => Wrong(Miss::NoMate { way, square: reply.to().into() }, Some(reply)),
            None => Wrong(Miss::NoCheck, None),
        },
        Goal::Hunt => defend(&after),
        Goal::Stalemate if after.is_check() => Wrong(Miss::GivesCheck, None),
        Goal::Stalemate => match after.legal_moves().first() {
            Some(&reply) => Wrong(Miss::HasMove { role: reply.role().into(), square: reply.to().into() }, Some(reply)),
            None => Solved,
        },
        Goal::DeadPosition => judge_dead_position(&after),
        Goal::Refusal { .. } => Wrong(Miss::Allowed, None),
    }
}

/// The kind of piece that the goal requires to move, if it requires one.
fn piece_to_move(goal: &Goal, played: Move) -> Option<protocol::Role> {
    match goal {
        Goal::Visit { role, .. } | Goal::Arrive { role, .. } | Goal::BestSquare { role } => Some(*role),
        Goal::Promote { .. } | Goal::EnPassant => Some(protocol::Role::Pawn),
        // A rook move is probably an attempt to castle, so let it reach `NoCastling`, which explains how.
        Goal::Castle if played.role() != Role::Rook => Some(protocol::Role::King),
        _ => None,
    }
}

/// The reply while squares remain to visit. The other side moves only out of check, and captures only if it must.
fn continue_visit(after: &Position) -> Judgement {
    match after.legal_moves().iter().copied().min_by_key(|&reply| after.captured_by(reply).is_some()) {
        None => require(after.is_checkmate(), Miss::Stalemate),
        Some(_) if !after.is_check() => GoOn(None),
        Some(reply) => piece_lost(after, reply).unwrap_or(GoOn(Some(reply))),
    }
}

fn piece_lost(position: &Position, reply: Move) -> Option<Judgement> {
    position.captured_by(reply).map(|role| Wrong(Miss::PieceLost { role: role.into() }, Some(reply)))
}

pub fn engine_move(position: &Position) -> Option<Move> {
    analyse(position, &[], 1, ENGINE_NODES, || false).first()?.line.first().copied()
}

/// The lone king's reply. A reply that leads to a draw fails the exercise.
fn defend(after: &Position) -> Judgement {
    let Some(reply) = best_capture(after).or_else(|| engine_move(after)) else { return GoOn(None) };
    let game = Game::new(after.play_unchecked(reply));
    if game.outcome().is_none() && game.claims().is_empty() {
        return GoOn(Some(reply));
    }
    piece_lost(after, reply).unwrap_or(Wrong(Miss::FiftyMoves, Some(reply)))
}

fn judge_capture(before: &Position, played: Move) -> Judgement {
    let Some(taken) = before.captured_by(played) else { return Wrong(Miss::NoCapture, None) };
    let Some(best) = best_capture(before) else { return Solved };
    let Some(victim) = before.captured_by(best) else { return Solved };
    if exchange_gain(before, played) >= exchange_gain(before, best) {
        return Solved;
    }
    match recapture(&before.play_unchecked(played), played) {
        Some(reply) => Wrong(Miss::Defended { taken: taken.into(), lost: played.role().into() }, Some(reply)),
        None => Wrong(Miss::MoreToWin { role: victim.into(), square: best.to().into() }, None),
    }
}

/// `plies` is how many half-moves may follow before only captures count.
fn judge_gain(before: &Position, played: Move, points: i32, plies: i8) -> Judgement {
    let after = before.play_unchecked(played);
    let (lost, reply) = sure_gain(&after, plies);
    let gain = immediate_gain(before, played) - lost;
    if gain >= points {
        return if plies == 0 { Solved } else { GoOn(reply) };
    }
    match judge_protection(&after) {
        Wrong(miss, shown) if shown == reply && gain < 0 && before.captured_by(played).is_none() => Wrong(miss, shown),
        _ => Wrong(Miss::TooLittle, reply),
    }
}

fn develops(before: &Position, played: Move) -> bool {
    let first_rank = if before.turn() == Color::White { 0 } else { 7 };
    matches!(played.role(), Role::Knight | Role::Bishop)
        && played.from().rank() == first_rank
        && (1..7).contains(&played.to().file())
}

fn judge_protection(after: &Position) -> Judgement {
    if let Some(mate) = after.mating_move() {
        return Wrong(Miss::AllowsMate, Some(mate));
    }
    if let Some(reply) = best_capture(after)
        && let Some(victim) = after.captured_by(reply)
        && exchange_gain(after, reply) > 0
    {
        return Wrong(Miss::InDanger { role: victim.into(), square: reply.to().into() }, Some(reply));
    }
    Solved
}

fn judge_en_passant(before: &Position, played: Move) -> Judgement {
    if played.is_en_passant() {
        return Solved;
    }
    match before.legal_moves().iter().find(|legal| legal.is_en_passant()) {
        Some(capture) => Wrong(Miss::NotEnPassant { from: capture.from().into(), to: capture.to().into() }, None),
        None => Wrong(Miss::Allowed, None),
    }
}

/// The miss names the most valuable piece that is left.
fn judge_dead_position(after: &Position) -> Judgement {
    let pieces = after.pieces().filter(|(_, piece)| piece.role != Role::King);
    let Some((square, piece)) = pieces.max_by_key(|(_, piece)| piece.role.points()) else { return Solved };
    let is_dead = Game::new(*after).outcome().is_some_and(|outcome| outcome.obstacle().is_some());
    require(is_dead, Miss::StillAlive { role: piece.role.into(), square: square.into() })
}

/// Among equally good squares, the miss names one that the moved piece can reach.
fn judge_square(before: &Position, played: Move) -> Judgement {
    let moves = before.legal_moves();
    let alternatives = moves.iter().copied().filter(|legal| legal.role() == played.role());
    let best =
        alternatives.max_by_key(|&legal| (reach(before, legal), legal.from() == played.from())).unwrap_or(played);
    let (reach, best_reach) = (reach(before, played), reach(before, best));
    let (role, square) = (played.role().into(), played.to().into());
    require(reach == best_reach, Miss::FewerSquares { role, square, reach, best: best.to().into(), best_reach })
}

/// How many squares the piece attacks or defends after the move.
fn reach(before: &Position, legal: Move) -> u32 {
    let after = before.play_unchecked(legal);
    let occupied = after.color_bits(Color::White) | after.color_bits(Color::Black);
    let attackers = Square::ALL.map(|square| after.attacker_bits(square, before.turn(), occupied));
    attackers.into_iter().map(|bits| u32::from(bits >> legal.to() as u8 & 1 == 1)).sum()
}

/// Each answer to a check. Captures come first, since they show most clearly why the check was not mate.
fn ways_out(position: &Position) -> impl Iterator<Item = (WayOut, Move)> {
    let ways = position.ways_out().unwrap_or_default();
    [(WayOut::Take, ways.captures), (WayOut::Flee, ways.king_moves), (WayOut::Block, ways.blocks)]
        .into_iter()
        .flat_map(|(way, moves)| moves.into_iter().map(move |legal| (way, legal)))
}

fn judge_way_out(before: &Position, played: Move, wanted: WayOut) -> Judgement {
    match ways_out(before).find(|&(_, legal)| legal == played) {
        Some((used, _)) => require(used == wanted, Miss::OtherWay { used, wanted }),
        None => Wrong(Miss::Allowed, None),
    }
}
