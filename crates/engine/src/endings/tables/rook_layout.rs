//! Where each position is in `rook_endings.bin`. The `endings` example writes the file by these definitions.
//!
//! It holds the part of rook and pawn against rook that the drills can reach: White has the pawn, on the d-file from the
//! fifth rank on, or has just promoted it. Black is to move. The file is laid out like [`endings.bin`](super::layout),
//! with a table for each of [`EXTRA_MEN`].
//!
//! A cell is [`WIN`] or [`DRAW`] for Black. In a loss it is the plies to the next capture, pawn move or mate, or 0 if
//! the pawn has promoted. It may be too low where a capture gives the true result.

use touchmove_rules::{Color, Piece, Role, Square};

use super::layout::{Material, Squares};

/// White's third man in each table.
pub const EXTRA_MEN: [(Role, Square); 7] = [
    (Role::Queen, Square::D8),
    (Role::Rook, Square::D8),
    (Role::Bishop, Square::D8),
    (Role::Knight, Square::D8),
    (Role::Pawn, Square::D7),
    (Role::Pawn, Square::D6),
    (Role::Pawn, Square::D5),
];

/// The pieces whose squares make a cell.
pub const ROOKS: Material =
    [Some(Piece { color: Color::White, role: Role::Rook }), Some(Piece { color: Color::Black, role: Role::Rook })];

/// The number of blocks in a table.
pub const BLOCKS: usize = 64 * 64;

/// The cell of a draw.
pub const DRAW: u8 = 126;
/// The cell of a win for Black.
pub const WIN: u8 = 127;

/// The position's block, and its cell there.
pub fn locate(squares: Squares) -> (usize, usize) {
    let [white_king, black_king, white_rook, black_rook] = squares.map(usize::from);
    (64 * white_king + black_king, 64 * black_rook + white_rook)
}

/// The block that this one is predicted from. White's king is one step nearer to c3, c6, f3 or f6 there.
pub fn parent(block: usize) -> Option<usize> {
    let step = |line: usize| (2 + 3 * (line / 4)).clamp(line.saturating_sub(1), line + 1);
    let king = block / 64;
    let parent = 64 * (8 * step(king / 8) + step(king % 8)) + block % 64;
    (parent != block).then_some(parent)
}
