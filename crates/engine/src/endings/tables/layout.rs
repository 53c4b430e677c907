//! Where each position is in `endings.bin`. The `endings` example writes the file by these definitions.
//!
//! The file begins with the offset of each [`Table`], in 32 bits, which is 0 if it is left out. A table has its
//! [model](super::coding), the length of each block in 16 bits, and the blocks. A block holds the positions that have
//! the kings on the same two squares. Numbers are little-endian.

use touchmove_rules::{Color, Piece, Role};

/// The number of offsets at the start of the file.
pub const TABLES: usize = 11 * 11 * 4;

/// The pieces besides the kings: White's before Black's, and the stronger first.
pub type Material = [Option<Piece>; 2];

/// What a table holds for each position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Content {
    /// 0, 1 or 2, if the side to move loses, draws or wins. It may be too low where a capture gives the true result.
    Results,
    /// The plies to the next capture, pawn move or mate. It is arbitrary in a draw, and where a capture or pawn move
    /// wins at once. Only the smaller of the two sides' tables is stored.
    Distances,
}

/// One kind of value, for all the positions of one material and side to move.
#[derive(Clone, Copy, Debug)]
pub struct Table {
    /// The pieces besides the kings.
    pub material: Material,
    /// The side to move.
    pub turn: Color,
    /// What it holds.
    pub content: Content,
}

/// The squares of White's king, Black's king and each piece of the material, from 0 for a1. A missing piece is on 0.
pub type Squares = [u8; 4];

/// Orders the pieces of a [`Material`], the highest first.
pub fn precedence(piece: Option<Piece>) -> usize {
    piece.map_or(0, |piece| 1 + piece.role as usize + if piece.color == Color::White { 5 } else { 0 })
}

/// Whether these positions are stored with the colours swapped. White has the strongest piece, or else the move.
pub fn swaps_colors(material: Material, turn: Color) -> bool {
    let strongest = |color| material.iter().flatten().find(|piece| piece.color == color).map(|piece| piece.role as u8);
    (strongest(Color::White), turn == Color::White) < (strongest(Color::Black), turn == Color::Black)
}

impl Table {
    /// Which of the file's offsets is this table's.
    pub fn number(self) -> usize {
        let [first, second] = self.material.map(precedence);
        ((first * 11 + second) * 2 + self.content as usize) * 2 + usize::from(self.turn == Color::Black)
    }

    /// The number of its blocks, some of which are empty.
    pub fn blocks(self) -> usize {
        64 * if self.has_pawns() { 32 } else { 10 }
    }

    /// The position's block, and its cell there. Of the positions that mirror each other, only one is stored.
    pub fn locate(self, squares: Squares) -> (usize, usize) {
        let [white_king, black_king, first, second] = self.stored_form(squares).map(usize::from);
        let (file, rank) = (white_king % 8, white_king / 8);
        let king_index = if self.has_pawns() { 4 * rank + file } else { file * (file + 1) / 2 + rank };
        (64 * king_index + black_king, 64 * second + first)
    }

    /// The block that this one is predicted from. White's king is one step nearer to c2 there, or with pawns to c3 or
    /// c6, so no block has more than two ancestors.
    pub fn parent(self, block: usize) -> Option<usize> {
        const TRIANGLE: [u8; 10] = [0, 1, 9, 2, 10, 18, 3, 11, 19, 27];
        let (index, black_king) = ((block / 64) as u8, (block % 64) as u8);
        let king = if self.has_pawns() { index / 4 * 8 + index % 4 } else { TRIANGLE[usize::from(index)] };
        let goal_rank = if self.has_pawns() { 2 + 3 * (king / 32) } else { 1 };
        let step = |from: u8, goal: u8| goal.clamp(from.saturating_sub(1), from + 1);
        let (file, rank) = (step(king % 8, 2), step(king / 8, goal_rank));
        let kings_touch = file.abs_diff(black_king % 8) <= 1 && rank.abs_diff(black_king / 8) <= 1;
        let squares = [8 * rank + file, black_king, 0, 0];
        (squares[0] != king && !kings_touch && self.stored_form(squares) == squares).then(|| self.locate(squares).0)
    }

    /// The mirror image that is stored. White's king is on the queen's side, and without pawns in the triangle
    /// a1-d1-d4.
    pub fn stored_form(self, mut squares: Squares) -> Squares {
        if squares[0] % 8 > 3 {
            squares = squares.map(|square| square ^ 7);
        }
        if !self.has_pawns() {
            if squares[0] / 8 > 3 {
                squares = squares.map(|square| square ^ 56);
            }
            let transposed = squares.map(|square| square % 8 * 8 + square / 8);
            if transposed[..2] < squares[..2] {
                squares = transposed;
            }
        }
        match self.material {
            [_, None] => squares[3] = 0,
            [first, second] if first == second && squares[2] > squares[3] => squares.swap(2, 3),
            _ => {}
        }
        squares
    }

    fn has_pawns(self) -> bool {
        self.material.iter().flatten().any(|piece| piece.role == Role::Pawn)
    }
}
