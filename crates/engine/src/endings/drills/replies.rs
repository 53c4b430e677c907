//! The computer's moves. It never gives up any of its result, and within that makes the player's task hard.

use std::cmp::Reverse;

use touchmove_rules::{Color, Move, Position, Role};

use super::{Node, forcing::force, goal, ideas::distance_to_blockade, pawn_ending::Pawn};
use crate::endings::{outcome::Outcome, tablebases::Tablebases};

/// After this many plies of manoeuvring in a drawn ending the pawn goes on, so that the player meets the next problem.
const PLIES_BEFORE_PUSH: u32 = 5;

/// The best of the computer's moves, or `None` if it has none.
pub fn choose(node: &Node) -> Option<Move> {
    let mut moves = node.moves()?;
    let best = *moves.first()?;
    moves.retain(|exact| exact.outcome == best.outcome);
    if node.position.turn() == Color::White {
        return moves.into_iter().map(|exact| exact.legal).max_by_key(|&legal| merit_as_try(node, legal));
    }
    // Against a pawn alone the tables' distance is only to its next step, which says nothing about resistance.
    if Pawn::alone(&node.position).is_none() {
        moves.retain(|exact| exact.plies == best.plies);
    }
    moves.into_iter().map(|exact| exact.legal).max_by_key(|&legal| {
        let after = node.play(legal);
        (difficulty(&after), Reverse(distance_to_blockade(&after.position)))
    })
}

/// Orders White's tries in a drawn ending.
fn merit_as_try(node: &Node, legal: Move) -> impl Ord + use<> {
    let after = node.play(legal);
    let difficulty = difficulty(&after);
    let is_push_due = legal.role() == Role::Pawn && node.position.halfmove_clock() >= PLIES_BEFORE_PUSH;
    // A try that drops the pawn is the last problem that White can set. With rooks the search would take too long.
    let captures = |position: &Position, legal| position.captured_by(legal).is_some();
    let drops_pawn =
        Pawn::alone(&after.position).is_some() && force(&after.position, 3, &captures, Outcome::Draw).is_some();
    (
        difficulty.is_some(),
        !drops_pawn,
        is_push_due,
        Reverse(after.repetitions()),
        difficulty,
        after.position.king(Color::White).rank(),
    )
}

/// Of the player's moves that do not just leave a man to be taken, how many in a hundred give the result away. It is
/// `None` if there is nothing to find: a capture will do, there is no move, or the tables end here.
fn difficulty(node: &Node) -> Option<usize> {
    let position = &node.position;
    let (good, mut bad): (Vec<_>, Vec<_>) =
        node.moves()?.into_iter().partition(|exact| exact.outcome >= goal(position));
    if good.iter().any(|exact| position.captured_by(exact.legal).is_some()) {
        return None;
    }
    bad.retain(|exact| !is_refuted_by_capture(&position.play_unchecked(exact.legal), goal(position)));
    (100 * bad.len()).checked_div(good.len() + bad.len())
}

fn is_refuted_by_capture(position: &Position, goal: Outcome) -> bool {
    let mut captures = position.legal_moves().into_iter().filter(|&legal| position.captured_by(legal).is_some());
    captures.any(|capture| {
        Tablebases::for_drills().outcome(&position.play_unchecked(capture)).is_some_and(|outcome| outcome < goal)
    })
}
