//! A line of best play, and the material that changes hands in it.

use touchmove_rules::{Color, Move, Position, Role, Square};

use crate::types::bitboard::pieces_of;

/// How many plies of a best line to show. Beyond them the engine is guessing. A reason that compares a move with the best
/// line must be visible within them.
pub const SHOWN_PLIES: usize = 8;

/// A piece's role and its square.
pub type PieceOnSquare = (Role, Square);

pub fn pieces_on_squares(position: &Position, color: Color) -> impl Iterator<Item = PieceOnSquare> {
    position.pieces().filter(move |(_, piece)| piece.color == color).map(|(square, piece)| (piece.role, square))
}

/// How many pieces of each role one side wins, and how many it gives for them. Equal exchanges are left out.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Trade {
    pub taken: [u8; 6],
    pub given: [u8; 6],
}

impl Trade {
    /// Whether the trade wins a piece of the same value as `role`. It compares values because a bishop that is won
    /// after bishop takes knight shows as a knight.
    pub fn wins(&self, role: Role) -> bool {
        Role::ALL.into_iter().any(|won| self.taken[won as usize] > 0 && won.points() == role.points())
    }

    /// The trade that amounts to a change in [`material_balance`].
    pub fn from_change(mut change: [i32; 6]) -> Trade {
        // A knight for a bishop is an equal trade.
        let [knights, bishops] = [Role::Knight, Role::Bishop].map(|role| role as usize);
        while change[knights] * change[bishops] < 0 {
            let step = change[knights].signum();
            (change[knights], change[bishops]) = (change[knights] - step, change[bishops] + step);
        }
        Trade { taken: change.map(|count| count.max(0) as u8), given: change.map(|count| (-count).max(0) as u8) }
    }
}

/// For each role, how many more pieces `side` has than the other side.
pub fn material_balance(position: &Position, side: Color) -> [i32; 6] {
    let count = |color, role| pieces_of(position, color, role).count_ones() as i32;
    Role::ALL.map(|role| count(side, role) - count(!side, role))
}

pub fn difference(one: [i32; 6], other: [i32; 6]) -> [i32; 6] {
    std::array::from_fn(|role| one[role] - other[role])
}

/// The value in pawns of so many pieces of each role.
pub fn points(counts: [i32; 6]) -> i32 {
    Role::ALL.into_iter().zip(counts).map(|(role, count)| i32::from(role.points()) * count).sum()
}

/// Legal moves from a position. A ply is an index of `moves`, and of the position before that move.
pub struct Line {
    pub moves: Vec<Move>,
    /// One more than there are moves.
    pub positions: Vec<Position>,
}

impl Line {
    pub fn new(start: &Position, moves: &[Move]) -> Line {
        let later = start.walk(moves).map(|(before, legal)| before.play_unchecked(legal));
        Line { moves: moves.to_vec(), positions: [*start].into_iter().chain(later).collect() }
    }

    pub fn len(&self) -> usize {
        self.moves.len()
    }

    pub fn end(&self) -> &Position {
        &self.positions[self.len()]
    }

    /// The piece that the move at this ply captures.
    pub fn victim(&self, ply: usize) -> Option<Role> {
        self.positions[ply].captured_by(*self.moves.get(ply)?)
    }

    pub fn gives_check(&self, ply: usize) -> bool {
        self.positions.get(ply + 1).is_some_and(Position::is_check)
    }

    /// Whether material can be counted here: no exchange is under way, and none is about to begin.
    pub fn is_quiet(&self, ply: usize) -> bool {
        let position = &self.positions[ply];
        let goes_on = match self.moves.get(ply) {
            Some(next) => self.victim(ply).is_some() || next.promotion().is_some(),
            None => capture_gain(position, None) > 0,
        };
        !goes_on && !position.is_check()
    }

    /// Follows the piece that stands on `square` before ply `first`, and returns the ply at which it is captured.
    pub fn capture_of(&self, mut square: Square, first: usize) -> Option<usize> {
        (first..self.len()).find(|&ply| {
            let changes = self.positions[ply].changes(self.moves[ply]);
            if changes.lifted.0 == square {
                square = changes.placed.0;
                return false;
            }
            let is_lifted = changes.also_lifted.is_some_and(|(lifted, _)| lifted == square);
            if let Some((castled, _)) = changes.also_placed.filter(|_| is_lifted) {
                square = castled;
                return false;
            }
            is_lifted
        })
    }
}

/// The pawns that the side to move wins by its best exchange, on the square `only_on` or else on any.
pub fn capture_gain(position: &Position, only_on: Option<Square>) -> i32 {
    let legal = position.legal_moves();
    let captures = legal.iter().filter(|&&legal| position.captured_by(legal).is_some());
    let gain = |&legal: &Move| {
        let taken = position.captured_by(legal).map_or(0, |role| i32::from(role.points()));
        taken - capture_gain(&position.play_unchecked(legal), Some(legal.to()))
    };
    let best = match only_on {
        Some(square) => {
            captures.filter(|legal| legal.to() == square).min_by_key(|legal| piece_points(legal.role())).map(gain)
        }
        None => captures.map(gain).max(),
    };
    best.unwrap_or(0).max(0)
}

/// A piece's value in pawns, with the king above all others.
pub fn piece_points(role: Role) -> i32 {
    if role == Role::King { 100 } else { role.points().into() }
}
