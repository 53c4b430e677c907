//! Playing straight for a mate, one likely move after another. With material to spare, that finds one in microseconds.
//!
//! The weights were fitted to reach mate in the fewest plies from positions in which a flag fell.

use super::guide::{from_corner, gap};
use crate::{
    board::{Bitboard, Color, Role, attacks},
    position::{Move, MoveList, Position},
};

const DIVES: usize = 12;
const PLIES: u64 = 90;

/// By role: how strongly the winner's pieces are drawn to the other king.
const PULL: [i32; 6] = [0, 6, 3, 2, 4, 10];

pub fn find_mate(root: &Position, winner: Color, nodes_left: &mut u64) -> Option<Vec<Move>> {
    // Minor pieces need the king's own men in the right places, which chance does not bring about.
    if (root.color(winner) & (root.role(Role::Pawn) | root.straight_sliders())).is_empty() {
        return None;
    }
    let mut diver = Diver { winner, noise: 1, moves: MoveList::default(), line: Vec::with_capacity(PLIES as usize) };
    for _ in 0..DIVES {
        let has_mated = diver.dive(root, PLIES.min(*nodes_left) as usize);
        *nodes_left -= diver.line.len() as u64;
        if has_mated {
            return Some(diver.line);
        }
    }
    None
}

struct Diver {
    winner: Color,
    noise: u64,
    moves: MoveList,
    line: Vec<Move>,
}

impl Diver {
    /// Returns whether the line ends in the winner's mate.
    fn dive(&mut self, root: &Position, plies: usize) -> bool {
        self.line.clear();
        let mut position = *root;
        while self.line.len() < plies {
            position.list_moves(&mut self.moves);
            let chosen = if position.turn() == self.winner { self.hunt(&position) } else { self.help(&position) };
            let Some(chosen) = chosen else { break };
            self.line.push(chosen);
            position = position.play_unchecked(chosen);
        }
        position.turn() != self.winner && position.is_checkmate()
    }

    /// The winner mates if it can, and otherwise takes defenders, makes a queen and closes in.
    fn hunt(&mut self, position: &Position) -> Option<Move> {
        let (winner, checks) = (self.winner, checking_squares(position));
        let is_check = |legal: Move| checks[legal.promotion().unwrap_or(legal.role) as usize].contains(legal.to);
        if let Some(&mate) =
            self.moves.iter().find(|&&legal| is_check(legal) && position.play_unchecked(legal).is_checkmate())
        {
            return Some(mate);
        }
        let (king, theirs) = (position.king(!winner), position.color(!winner));
        let (push, free_run) = match position.pieces_of(winner, Role::Queen).any() {
            true => (4, Bitboard::EMPTY),
            false => (
                if (position.straight_sliders() & !theirs).any() { 17 } else { 6 },
                !attacks::file_ahead(!winner, position.role(Role::Pawn) & theirs),
            ),
        };
        self.choose(16, |legal| {
            let score = PULL[legal.role as usize] * (gap(legal.from, king) - gap(legal.to, king)) / 2
                + 14 * i32::from(theirs.contains(legal.to))
                - 10 * i32::from(is_check(legal))
                - 20 * i32::from(attacks::king(king).contains(legal.to));
            if legal.role != Role::Pawn {
                return score;
            }
            let promotion = legal.promotion().map_or(0, |role| if role == Role::Queen { 40 } else { -100 });
            score
                + push * i32::from(winner.rank(legal.to.rank()))
                + 14 * i32::from(free_run.contains(legal.to))
                + promotion
        })
    }

    /// The loser takes nothing, walks to the edge near the other king, and offers pieces to pawns that are stuck.
    fn help(&mut self, position: &Position) -> Option<Move> {
        let (hunter, hunters) = (position.king(self.winner), position.color(self.winner));
        let hungry = if (hunters & position.straight_sliders()).any() {
            Bitboard::EMPTY
        } else {
            hunters & position.role(Role::Pawn)
        };
        let bait = attacks::steps(self.winner, Role::Pawn, hungry);
        self.choose(14, |Move { role, from, to, .. }| {
            let help = match role {
                Role::King => 3 * (gap(from, hunter) - gap(to, hunter)) + 5 * (from_corner(from) - from_corner(to)),
                _ => 8 * i32::from(bait.contains(to)) - 2 * i32::from(role == Role::Pawn),
            };
            help - 60 * i32::from(hunters.contains(to))
        })
    }

    /// Up to `luck` is added to each score. That keeps a dive from going round in circles, and makes the next one differ.
    #[inline(always)]
    fn choose(&mut self, luck: i32, score: impl Fn(Move) -> i32) -> Option<Move> {
        const INDEX_BITS: u32 = 10;
        let mut best = i32::MIN;
        for (index, &legal) in self.moves.iter().enumerate() {
            self.noise = self.noise.wrapping_mul(0xd134_2543_de82_ef95).wrapping_add(1);
            best = best.max((256 * score(legal) + (self.noise >> 56) as i32 * luck) << INDEX_BITS | index as i32);
        }
        self.moves.get((best & ((1 << INDEX_BITS) - 1)) as usize).copied()
    }
}

/// By role: from where a piece of the side to move would give check.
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
