//! Greedy random playouts towards a mate. With enough material, they find one in microseconds.
//!
//! The weights were fitted to reach mate in the fewest plies from positions in which a flag fell.

use super::heuristic::{corner_distance, distance};
use crate::{
    board::{Bitboard, Color, Role, attacks},
    position::{Move, MoveList, Position},
};

const MAX_PLAYOUTS: usize = 12;
const MAX_PLIES: u64 = 90;

/// The reward for moving each of the winner's pieces closer to the loser's king, indexed by role.
const KING_TROPISM: [i32; 6] = [0, 6, 3, 2, 4, 10];

pub fn find_mate(root: &Position, winner: Color, nodes_left: &mut u64) -> Option<Vec<Move>> {
    // A mate by minor pieces needs the loser's pieces on exact squares, which a random playout will not find.
    if (root.color(winner) & (root.role(Role::Pawn) | root.straight_sliders())).is_empty() {
        return None;
    }
    let mut playout =
        Playout { winner, noise: 1, moves: MoveList::default(), line: Vec::with_capacity(MAX_PLIES as usize) };
    for _ in 0..MAX_PLAYOUTS {
        let has_mated = playout.run(root, MAX_PLIES.min(*nodes_left) as usize);
        *nodes_left -= playout.line.len() as u64;
        if has_mated {
            return Some(playout.line);
        }
    }
    None
}

struct Playout {
    winner: Color,
    noise: u64,
    moves: MoveList,
    line: Vec<Move>,
}

impl Playout {
    /// Returns whether the line ends in the winner's mate.
    fn run(&mut self, root: &Position, plies: usize) -> bool {
        self.line.clear();
        let mut position = *root;
        while self.line.len() < plies {
            position.list_moves(&mut self.moves);
            let chosen = if position.turn() == self.winner {
                self.choose_for_winner(&position)
            } else {
                self.choose_for_loser(&position)
            };
            let Some(chosen) = chosen else { break };
            self.line.push(chosen);
            position = position.play_unchecked(chosen);
        }
        position.turn() != self.winner && position.is_checkmate()
    }

    /// The winner mates if it can. Otherwise it captures defenders, promotes to a queen and approaches the king.
    fn choose_for_winner(&mut self, position: &Position) -> Option<Move> {
        let (winner, checks) = (self.winner, checking_squares(position));
        let is_check = |legal: Move| checks[legal.promotion().unwrap_or(legal.role) as usize].contains(legal.to);
        if let Some(&mate) =
            self.moves.iter().find(|&&legal| is_check(legal) && position.play_unchecked(legal).is_checkmate())
        {
            return Some(mate);
        }
        let (king, theirs) = (position.king(!winner), position.color(!winner));
        let (push, clear_files) = match position.pieces_of(winner, Role::Queen).any() {
            true => (4, Bitboard::EMPTY),
            false => (
                if (position.straight_sliders() & !theirs).any() { 17 } else { 6 },
                !attacks::front_fill(!winner, position.role(Role::Pawn) & theirs),
            ),
        };
        self.choose(16, |legal| {
            let score = KING_TROPISM[legal.role as usize] * (distance(legal.from, king) - distance(legal.to, king)) / 2
                + 14 * i32::from(theirs.contains(legal.to))
                - 10 * i32::from(is_check(legal))
                - 20 * i32::from(attacks::king(king).contains(legal.to));
            if legal.role != Role::Pawn {
                return score;
            }
            let promotion = legal.promotion().map_or(0, |role| if role == Role::Queen { 40 } else { -100 });
            score
                + push * i32::from(winner.rank(legal.to.rank()))
                + 14 * i32::from(clear_files.contains(legal.to))
                + promotion
        })
    }

    /// The loser avoids captures, moves its king to the edge near the other king, and offers pieces to blocked pawns.
    fn choose_for_loser(&mut self, position: &Position) -> Option<Move> {
        let (winner_king, winner_pieces) = (position.king(self.winner), position.color(self.winner));
        let pawns_needing_capture = if (winner_pieces & position.straight_sliders()).any() {
            Bitboard::EMPTY
        } else {
            winner_pieces & position.role(Role::Pawn)
        };
        let sacrifice_squares = attacks::steps(self.winner, Role::Pawn, pawns_needing_capture);
        self.choose(14, |Move { role, from, to, .. }| {
            let score = match role {
                Role::King => {
                    3 * (distance(from, winner_king) - distance(to, winner_king))
                        + 5 * (corner_distance(from) - corner_distance(to))
                }
                _ => 8 * i32::from(sacrifice_squares.contains(to)) - 2 * i32::from(role == Role::Pawn),
            };
            score - 60 * i32::from(winner_pieces.contains(to))
        })
    }

    /// Picks the best move after adding noise of up to `noise_range` to each score. The noise breaks cycles, and makes
    /// each playout differ.
    #[inline(always)]
    fn choose(&mut self, noise_range: i32, score: impl Fn(Move) -> i32) -> Option<Move> {
        // The move's index is packed below its score, so that the maximum needs no branch.
        const INDEX_BITS: u32 = 10;
        let mut best = i32::MIN;
        for (index, &legal) in self.moves.iter().enumerate() {
            self.noise = self.noise.wrapping_mul(0xd134_2543_de82_ef95).wrapping_add(1);
            best =
                best.max((256 * score(legal) + (self.noise >> 56) as i32 * noise_range) << INDEX_BITS | index as i32);
        }
        self.moves.get((best & ((1 << INDEX_BITS) - 1)) as usize).copied()
    }
}

/// The squares from which a piece of the side to move would give check, indexed by role.
fn checking_squares(position: &Position) -> [Bitboard; 6] {
    let (king, occupied) = (position.king(!position.turn()), position.occupied());
    let (diagonal, straight) = (attacks::bishop(king, occupied), attacks::rook(king, occupied));
    [
        attacks::pawn(!position.turn(), king),
        attacks::knight(king),
        diagonal,
        straight,
        diagonal | straight,
        Bitboard::EMPTY,
    ]
}
