//! Guessing how far a position is from a mate. A bad guess costs only time.
//!
//! The weights were fitted to find mates in the fewest nodes, with minor pieces alone.

use super::{mobility, nets};
use crate::{
    board::{Bitboard, Color, Piece, Role, Square, attacks},
    position::Position,
};

const CORNERS: Bitboard = Bitboard(0x8100_0000_0000_0081);
const WIDEST_GAP: i32 = 21;

/// A mate comes about in one of two ways.
pub struct Guess {
    /// In a net of the pieces that are there, with the loser's own in the way of its king.
    pub by_net: i32,
    /// By a queen or a rook, which may have yet to be made. It is `None` if there can be neither.
    pub by_force: Option<i32>,
}

pub struct Guide {
    winner: Color,
    may_use_force: bool,
    /// By square: the king's steps from it to one on which it might be mated.
    to_mating_square: [u8; 64],
}

impl Guide {
    pub fn new(root: &Position, winner: Color) -> Guide {
        let (mut reached, open) = mobility::analyse(root, winner).map_or((Bitboard::FULL, Bitboard::FULL), |armies| {
            let squares = nets::mating_squares(&armies, winner).fold(Bitboard::EMPTY, |all, square| all | square);
            (squares, armies[!winner as usize].king)
        });
        let may_use_force = (root.color(winner) & (root.role(Role::Pawn) | root.straight_sliders())).any();
        if !may_use_force && (reached & CORNERS).any() {
            reached &= CORNERS;
        }
        let mut to_mating_square = [0; 64];
        for _ in 0..20 {
            (!reached).into_iter().for_each(|square| to_mating_square[square as usize] += 1);
            reached |= attacks::king_steps(reached) & open;
        }
        Guide { winner, may_use_force, to_mating_square }
    }

    #[inline]
    pub fn guess(&self, position: &Position) -> Guess {
        let (winner, king, hunter) = (self.winner, position.king(!self.winner), position.king(self.winner));
        let mut attacked =
            attacks::king(hunter) | attacks::steps(winner, Role::Pawn, position.pieces_of(winner, Role::Pawn));
        let mut nearest = WIDEST_GAP;
        for role in [Role::Knight, Role::Bishop, Role::Rook, Role::Queen] {
            for square in position.pieces_of(winner, role) {
                attacked |= attacks::of(Piece { color: winner, role }, square, position.occupied() ^ king);
                nearest = nearest.min(gap(square, king));
            }
        }
        let exits = (attacks::king(king) & !attacked & !position.color(!winner)).len() as i32;
        let chase = Chase { position, winner, king, exits, kings_gap: gap(hunter, king), nearest };
        let by_net = 19 * i32::from(self.to_mating_square[king as usize]) + chase.by_net();
        Guess { by_net, by_force: self.may_use_force.then(|| chase.by_force()) }
    }
}

/// How the loser's king stands.
struct Chase<'a> {
    position: &'a Position,
    winner: Color,
    king: Square,
    exits: i32,
    kings_gap: i32,
    /// The gap to the winner's nearest officer.
    nearest: i32,
}

impl Chase<'_> {
    fn officers(&self, color: Color) -> Bitboard {
        self.position.color(color) & !(self.position.role(Role::Pawn) | self.position.role(Role::King))
    }

    fn by_force(&self) -> i32 {
        let (position, majors) = (self.position, self.position.color(self.winner) & self.position.straight_sliders());
        if (attacks::steps(self.winner, Role::Rook, majors) & !position.occupied()).is_empty() {
            return 50 + promotion(position, self.winner).unwrap_or(100);
        }
        let lacks_queen = (majors & position.role(Role::Queen)).is_empty();
        let defenders = self.officers(!self.winner).len() as i32;
        2 * self.exits
            + from_corner(self.king)
            + self.kings_gap
            + self.nearest / 2
            + 3 * defenders
            + 8 * i32::from(lacks_queen)
    }

    fn by_net(&self) -> i32 {
        let (position, hunters, helpers) = (self.position, self.officers(self.winner), self.officers(!self.winner));
        // Beside its king, a queen would answer a knight's check, and most pieces would answer a bishop's.
        let harmless = if (hunters & position.role(Role::Knight)).any() {
            !position.role(Role::Queen)
        } else {
            let other_colours =
                [Bitboard::LIGHT, !Bitboard::LIGHT].into_iter().filter(|&colour| (hunters & colour).is_empty());
            other_colours.fold(position.role(Role::Knight), |all, colour| all | (position.role(Role::Bishop) & colour))
        };
        let gaps = || (helpers & harmless).into_iter().map(|blocker| gap(blocker, self.king));
        let blockers = match gaps().min() {
            Some(first) => (3 * first + gaps().sum::<i32>()) / 2,
            None => 50 + promotion(position, !self.winner).unwrap_or(40),
        };
        let (spoilers, has_no_officer) = ((helpers & !harmless).len() as i32, i32::from(hunters.is_empty()));
        2 * self.exits
            + from_corner(self.king)
            + 4 * self.kings_gap
            + self.nearest
            + blockers
            + 13 * spoilers
            + 30 * has_no_officer
    }
}

/// What it takes for a side to promote, if it has a pawn. Its king may have to clear the way.
fn promotion(position: &Position, color: Color) -> Option<i32> {
    let cost = |pawn: Square| {
        let ahead = attacks::file_ahead(color, pawn.into()) ^ pawn;
        let walls = ahead & position.pieces_of(!color, Role::Pawn);
        let detour = color.pick(walls.first(), walls.last()).map_or(0, |wall| gap(position.king(color), wall));
        (4 * ahead.len() + 16 * walls.len() + 3 * (ahead & position.occupied()).len()) as i32 + detour
    };
    position.pieces_of(color, Role::Pawn).into_iter().map(cost).min()
}

/// A king's steps between two squares, and a rook's single steps, together.
#[inline(always)]
pub fn gap(from: Square, to: Square) -> i32 {
    static GAPS: [[u8; 64]; 64] = {
        let (mut table, mut pair) = ([[0; 64]; 64], 0_usize);
        while pair < 64 * 64 {
            let (files, ranks) = ((pair / 64 % 8).abs_diff(pair % 8), (pair / 512).abs_diff(pair % 64 / 8));
            table[pair / 64][pair % 64] = (files + ranks + if files > ranks { files } else { ranks }) as u8;
            pair += 1;
        }
        table
    };
    GAPS[to as usize][from as usize].into()
}

/// From 0 in a corner to 9 in the middle, and less along an edge.
#[inline(always)]
pub fn from_corner(square: Square) -> i32 {
    let (file, rank) = (square.file().min(7 - square.file()), square.rank().min(7 - square.rank()));
    i32::from(file + rank + file.min(rank))
}
