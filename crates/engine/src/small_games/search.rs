//! An alpha-beta search that deepens until its nodes or its time are used up.

use touchmove_rules::{AnyPosition, Move};

use super::evaluation::evaluate;

/// A win scores this, less the plies that it takes.
const WIN: i32 = 100_000;
const MAX_DEPTH: i32 = 40;

struct Search<'a> {
    nodes_left: u64,
    is_out_of_time: &'a dyn Fn() -> bool,
}

pub fn best_move(
    position: &AnyPosition,
    mut moves: Vec<Move>,
    nodes: u64,
    is_out_of_time: &dyn Fn() -> bool,
) -> Option<Move> {
    // Even the fewest nodes, or no time, must not miss a win at once.
    if let Some(&winning) = moves.iter().find(|&&legal| position.play_unchecked(legal).is_lost()) {
        return Some(winning);
    }
    let mut search = Search { nodes_left: nodes, is_out_of_time };
    for depth in 1..=MAX_DEPTH {
        // The best so far is searched first and kept in front, so an unfinished depth counts as far as it got.
        let mut best = -WIN;
        for index in 0..moves.len() {
            let Some(reply) = search.score(&position.play_unchecked(moves[index]), depth - 1, 1, -WIN, -best) else {
                return moves.first().copied();
            };
            if -reply > best {
                best = -reply;
                moves[..=index].rotate_right(1);
            }
        }
        if best.abs() > WIN / 2 {
            break;
        }
    }
    moves.first().copied()
}

impl Search<'_> {
    /// The score for the side to move, or `None` if the search must stop. Beyond `depth`, only captures are followed.
    fn score(&mut self, position: &AnyPosition, depth: i32, ply: i32, mut alpha: i32, beta: i32) -> Option<i32> {
        self.nodes_left = self.nodes_left.checked_sub(1)?;
        if self.nodes_left.is_multiple_of(64) && (self.is_out_of_time)() {
            return None;
        }
        if position.is_lost() {
            return Some(ply - WIN);
        }
        if depth <= 0 {
            alpha = alpha.max(evaluate(position));
            if alpha >= beta {
                return Some(alpha);
            }
        }
        let moves = position.legal_moves();
        if moves.is_empty() {
            return Some(0);
        }
        let is_capture = |legal: &&Move| position.captured_by(**legal).is_some();
        let quiet = moves.iter().filter(|legal| depth > 0 && !is_capture(legal));
        for &legal in moves.iter().filter(is_capture).chain(quiet) {
            alpha = alpha.max(-self.score(&position.play_unchecked(legal), depth - 1, ply + 1, -beta, -alpha)?);
            if alpha >= beta {
                break;
            }
        }
        Some(alpha)
    }
}
