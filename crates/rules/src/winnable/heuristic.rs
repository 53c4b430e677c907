//! Estimates how far a position is from a mate. A bad estimate only costs time.
//!
//! The weights were fitted to find mates in the fewest nodes, with minor pieces alone.

use super::{mating_squares, mobility};
use crate::{
    board::{Bitboard, Color, Piece, Role, Square, attacks},
    position::Position,
};

const CORNERS: Bitboard = Bitboard(0x8100_0000_0000_0081);
const MAX_DISTANCE: i32 = 21;

/// The estimated distance to each of two kinds of mate.
pub struct Estimate {
    /// A mate by the pieces on the board, with the loser's own pieces blocking its king.
    pub with_blockers: i32,
    /// A mate by a queen or rook, which may need a promotion first. `None` if the winner can have neither.
    pub with_majors: Option<i32>,
}

pub struct Heuristic {
    winner: Color,
    may_have_majors: bool,
    /// The number of king steps from each square to the nearest one on which the king might be mated.
    to_mating_square: [u8; 64],
}

impl Heuristic {
    pub fn new(root: &Position, winner: Color) -> Heuristic {
        let (mut reached, open) = mobility::analyse(root, winner).map_or((Bitboard::FULL, Bitboard::FULL), |sides| {
            let squares = mating_squares::find(&sides, winner).fold(Bitboard::EMPTY, |all, square| all | square);
            (squares, sides[!winner].king)
        });
        let may_have_majors = (root.color(winner) & (root.role(Role::Pawn) | root.straight_sliders())).any();
        if !may_have_majors && (reached & CORNERS).any() {
            reached &= CORNERS;
        }
        let mut to_mating_square = [0; 64];
        for _ in 0..20 {
            (!reached).into_iter().for_each(|square| to_mating_square[square as usize] += 1);
            reached |= attacks::king_steps(reached) & open;
        }
        Heuristic { winner, may_have_majors, to_mating_square }
    }

    #[inline]
    pub fn estimate(&self, position: &Position) -> Estimate {
        let (winner, king, winner_king) = (self.winner, position.king(!self.winner), position.king(self.winner));
        let mut attacked =
            attacks::king(winner_king) | attacks::steps(winner, Role::Pawn, position.pieces_of(winner, Role::Pawn));
        let mut nearest = MAX_DISTANCE;
        for role in [Role::Knight, Role::Bishop, Role::Rook, Role::Queen] {
            for square in position.pieces_of(winner, role) {
                attacked |= attacks::for_piece(Piece { color: winner, role }, square, position.occupied() ^ king);
                nearest = nearest.min(distance(square, king));
            }
        }
        let exits = (attacks::king(king) & !attacked & !position.color(!winner)).len() as i32;
        let features =
            MateFeatures { position, winner, king, exits, king_distance: distance(winner_king, king), nearest };
        let with_blockers = 19 * i32::from(self.to_mating_square[king as usize]) + features.with_blockers();
        Estimate { with_blockers, with_majors: self.may_have_majors.then(|| features.with_majors()) }
    }
}

/// The features of a position that both estimates use. `king` is the loser's.
struct MateFeatures<'a> {
    position: &'a Position,
    winner: Color,
    king: Square,
    exits: i32,
    king_distance: i32,
    /// The distance from the king to the winner's nearest knight, bishop, rook or queen.
    nearest: i32,
}

impl MateFeatures<'_> {
    fn minors_and_majors(&self, color: Color) -> Bitboard {
        self.position.color(color) & !(self.position.role(Role::Pawn) | self.position.role(Role::King))
    }

    fn with_majors(&self) -> i32 {
        let (position, majors) = (self.position, self.position.color(self.winner) & self.position.straight_sliders());
        if (attacks::steps(self.winner, Role::Rook, majors) & !position.occupied()).is_empty() {
            return 50 + promotion_cost(position, self.winner).unwrap_or(100);
        }
        let lacks_queen = (majors & position.role(Role::Queen)).is_empty();
        let defenders = self.minors_and_majors(!self.winner).len() as i32;
        2 * self.exits
            + corner_distance(self.king)
            + self.king_distance
            + self.nearest / 2
            + 3 * defenders
            + 8 * i32::from(lacks_queen)
    }

    fn with_blockers(&self) -> i32 {
        let (position, winner_pieces, loser_pieces) =
            (self.position, self.minors_and_majors(self.winner), self.minors_and_majors(!self.winner));
        // Find the pieces that can block the king without spoiling the mate. Next to its king, a queen would answer a
        // knight's check, and most pieces would answer a bishop's.
        let harmless = if (winner_pieces & position.role(Role::Knight)).any() {
            !position.role(Role::Queen)
        } else {
            let other_colours =
                [Bitboard::LIGHT, !Bitboard::LIGHT].into_iter().filter(|&colour| (winner_pieces & colour).is_empty());
            other_colours.fold(position.role(Role::Knight), |all, colour| all | (position.role(Role::Bishop) & colour))
        };
        let distances = || (loser_pieces & harmless).into_iter().map(|blocker| distance(blocker, self.king));
        let blockers = match distances().min() {
            Some(first) => (3 * first + distances().sum::<i32>()) / 2,
            None => 50 + promotion_cost(position, !self.winner).unwrap_or(40),
        };
        let (defenders, has_only_pawns) =
            ((loser_pieces & !harmless).len() as i32, i32::from(winner_pieces.is_empty()));
        2 * self.exits
            + corner_distance(self.king)
            + 4 * self.king_distance
            + self.nearest
            + blockers
            + 13 * defenders
            + 30 * has_only_pawns
    }
}

/// The cost of a side's cheapest promotion, if it has a pawn. Its king may have to capture a pawn that is in the way.
fn promotion_cost(position: &Position, color: Color) -> Option<i32> {
    let cost = |pawn: Square| {
        let ahead = attacks::front_fill(color, pawn.into()) ^ pawn;
        let walls = ahead & position.pieces_of(!color, Role::Pawn);
        let detour = color.pick(walls.first(), walls.last()).map_or(0, |wall| distance(position.king(color), wall));
        (4 * ahead.len() + 16 * walls.len() + 3 * (ahead & position.occupied()).len()) as i32 + detour
    };
    position.pieces_of(color, Role::Pawn).into_iter().map(cost).min()
}

/// The Chebyshev distance plus the Manhattan distance.
#[inline(always)]
pub fn distance(from: Square, to: Square) -> i32 {
    static DISTANCES: [[u8; 64]; 64] = {
        let (mut table, mut pair) = ([[0; 64]; 64], 0_usize);
        while pair < 64 * 64 {
            let (files, ranks) = ((pair / 64 % 8).abs_diff(pair % 8), (pair / 512).abs_diff(pair % 64 / 8));
            table[pair / 64][pair % 64] = (files + ranks + if files > ranks { files } else { ranks }) as u8;
            pair += 1;
        }
        table
    };
    DISTANCES[to as usize][from as usize].into()
}

/// The distance from the nearest corner: 0 in a corner and 9 in the centre. Squares on an edge count as closer.
#[inline(always)]
pub fn corner_distance(square: Square) -> i32 {
    let (file, rank) = (square.file().min(7 - square.file()), square.rank().min(7 - square.rank()));
    i32::from(file + rank + file.min(rank))
}
