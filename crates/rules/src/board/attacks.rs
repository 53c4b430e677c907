//! The squares that each piece attacks.
//!
//! Sliders use kindergarten bitboards: a multiplication gathers the six inner squares of a line into
//! an index. The tables are 8 kB, so they stay in the first-level cache, and the compiler builds them.

use super::{Bitboard, Color, Piece, Role, Square};

type Step = (i8, i8);

pub(super) const ROOK_STEPS: [Step; 4] = [(1, 0), (-1, 0), (0, 1), (0, -1)];
pub(super) const BISHOP_STEPS: [Step; 4] = [(1, 1), (-1, -1), (1, -1), (-1, 1)];
const KING_STEPS: [Step; 8] = [(1, 0), (-1, 0), (0, 1), (0, -1), (1, 1), (-1, -1), (1, -1), (-1, 1)];
const KNIGHT_STEPS: [Step; 8] = [(1, 2), (2, 1), (2, -1), (1, -2), (-1, -2), (-2, -1), (-2, 1), (-1, 2)];

const FILE_A: u64 = Bitboard::file(0).0;
const FILE_B: u64 = Bitboard::file(1).0;
const C2_TO_H7: u64 = 0x0080_4020_1008_0400;

static KNIGHT: [u64; 64] = attack_table(&KNIGHT_STEPS, !0);
static KING: [u64; 64] = attack_table(&KING_STEPS, !0);
static PAWN: [[u64; 64]; 2] = [attack_table(&[(-1, 1), (1, 1)], !0), attack_table(&[(-1, -1), (1, -1)], !0)];
static ROOK_RAYS: [u64; 64] = attack_table(&ROOK_STEPS, 0);
static BISHOP_RAYS: [u64; 64] = attack_table(&BISHOP_STEPS, 0);
static DIAGONALS: [u64; 64] = attack_table(&[(1, 1), (-1, -1)], 0);
static ANTIDIAGONALS: [u64; 64] = attack_table(&[(1, -1), (-1, 1)], 0);

/// A rook's attacks along a rank, copied to every rank. Indexed by its file and the occupancy of the six inner squares.
static RANK_ATTACKS: [[u64; 64]; 8] = {
    let mut table = [[0; 64]; 8];
    let mut entry = 0;
    while entry < 8 * 64 {
        let (file, inner) = (entry / 64, entry % 64);
        table[file][inner] = ray_attacks(file, &[(1, 0), (-1, 0)], (inner as u64) << 1) * FILE_A;
        entry += 1;
    }
    table
};

/// A rook's attacks along the a-file, indexed by its rank and [`file_index`].
static FILE_ATTACKS: [[u64; 64]; 8] = {
    let mut table = [[0; 64]; 8];
    let inner_squares = FILE_A & !Bitboard::END_RANKS.0;
    let mut occupied = 0u64;
    let mut entry = 0;
    while entry < 8 * 64 {
        let rank = entry / 64;
        table[rank][file_index(occupied)] = ray_attacks(rank * 8, &[(0, 1), (0, -1)], occupied);
        // Steps through the 64 subsets of the inner squares, and back to the empty one.
        occupied = occupied.wrapping_sub(inner_squares) & inner_squares;
        entry += 1;
    }
    table
};

static BETWEEN: [[u64; 64]; 64] = {
    let mut table = [[0; 64]; 64];
    let mut ray = 0;
    while ray < 64 * 8 {
        let (from, direction) = (ray / 8, KING_STEPS[ray % 8]);
        let (mut square, mut passed) = (from, 0);
        while let Some(next) = step(square, direction) {
            table[from][next] = passed;
            passed |= 1 << next;
            square = next;
        }
        ray += 1;
    }
    table
};

/// The squares from which each kind of piece would attack a square next to a king, on an empty board.
pub(crate) struct KingZoneOrigins {
    pub knights: Bitboard,
    pub diagonal: Bitboard,
    pub straight: Bitboard,
}

impl KingZoneOrigins {
    pub const EVERYWHERE: KingZoneOrigins =
        KingZoneOrigins { knights: Bitboard::FULL, diagonal: Bitboard::FULL, straight: Bitboard::FULL };
}

static KING_ZONE_ORIGINS: [KingZoneOrigins; 64] = {
    const fn around(king: usize, attacks: &[u64; 64]) -> Bitboard {
        let (mut beside, mut origins) = (KING[king], 0);
        while beside != 0 {
            origins |= attacks[beside.trailing_zeros() as usize];
            beside &= beside - 1;
        }
        Bitboard(origins)
    }
    let mut table = [KingZoneOrigins::EVERYWHERE; 64];
    let mut king = 0;
    while king < 64 {
        table[king] = KingZoneOrigins {
            knights: around(king, &KNIGHT),
            diagonal: around(king, &BISHOP_RAYS),
            straight: around(king, &ROOK_RAYS),
        };
        king += 1;
    }
    table
};

const fn step(square: usize, (files, ranks): Step) -> Option<usize> {
    let (file, rank) = ((square % 8) as i8 + files, (square / 8) as i8 + ranks);
    if 0 <= file && file < 8 && 0 <= rank && rank < 8 { Some((rank * 8 + file) as usize) } else { None }
}

/// Follows each direction up to and including the first occupied square.
pub(super) const fn ray_attacks(from: usize, directions: &[Step], occupied: u64) -> u64 {
    let mut reached = 0;
    let mut direction = 0;
    while direction < directions.len() {
        let mut square = from;
        while let Some(next) = step(square, directions[direction]) {
            reached |= 1 << next;
            if occupied & (1 << next) != 0 {
                break;
            }
            square = next;
        }
        direction += 1;
    }
    reached
}

/// [`ray_attacks`] from every square. With a full board, that is one step in each direction.
const fn attack_table(directions: &[Step], occupied: u64) -> [u64; 64] {
    let mut table = [0; 64];
    let mut square = 0;
    while square < 64 {
        table[square] = ray_attacks(square, directions, occupied);
        square += 1;
    }
    table
}

/// Gathers the six inner squares of the a-file into an index.
#[inline(always)]
const fn file_index(occupied: u64) -> usize {
    ((occupied & FILE_A).wrapping_mul(C2_TO_H7) >> 58) as usize
}

#[inline(always)]
fn along_diagonal(square: Square, diagonal: u64, occupied: Bitboard) -> u64 {
    let inner = (occupied.0 & diagonal).wrapping_mul(FILE_B) >> 58;
    RANK_ATTACKS[square.file() as usize][inner as usize] & diagonal
}

#[inline(always)]
pub(crate) fn bishop(square: Square, occupied: Bitboard) -> Bitboard {
    let diagonal = along_diagonal(square, DIAGONALS[square as usize], occupied);
    Bitboard(diagonal | along_diagonal(square, ANTIDIAGONALS[square as usize], occupied))
}

#[inline(always)]
pub(crate) fn rook(square: Square, occupied: Bitboard) -> Bitboard {
    let (file, rank) = (square.file(), square.rank());
    let inner = (occupied.0 >> (8 * rank + 1)) & 63;
    let along_rank = RANK_ATTACKS[file as usize][inner as usize] & Bitboard::rank(rank).0;
    Bitboard(along_rank | FILE_ATTACKS[rank as usize][file_index(occupied.0 >> file)] << file)
}

#[inline(always)]
pub(crate) fn knight(square: Square) -> Bitboard {
    Bitboard(KNIGHT[square as usize])
}

#[inline(always)]
pub(crate) fn king(square: Square) -> Bitboard {
    Bitboard(KING[square as usize])
}

#[inline(always)]
pub(crate) fn pawn(color: Color, square: Square) -> Bitboard {
    Bitboard(PAWN[color as usize][square as usize])
}

/// The squares that a set of pawns attacks towards the a-file.
#[inline(always)]
pub(crate) fn pawns_west(color: Color, pawns: Bitboard) -> Bitboard {
    (pawns & !Bitboard::file(0)).shift(color.forward() - 1)
}

/// The squares that a set of pawns attacks towards the h-file.
#[inline(always)]
pub(crate) fn pawns_east(color: Color, pawns: Bitboard) -> Bitboard {
    (pawns & !Bitboard::file(7)).shift(color.forward() + 1)
}

/// The squares one step away from a set of pieces. A pawn's step is a capture, and a slider's is one square along each
/// line.
#[inline(always)]
pub(crate) fn steps(color: Color, role: Role, from: Bitboard) -> Bitboard {
    let vertically = |squares: Bitboard, ranks: i8| squares.shift(8 * ranks) | squares.shift(-8 * ranks);
    let (west, east) =
        (|from: Bitboard| (from & !Bitboard::file(0)).shift(-1), |from: Bitboard| (from & !Bitboard::file(7)).shift(1));
    let beside = west(from) | east(from);
    match role {
        Role::Pawn => beside.shift(color.forward()),
        Role::Knight => vertically(beside, 2) | vertically(west(west(from)) | east(east(from)), 1),
        Role::Bishop => vertically(beside, 1),
        Role::Rook => beside | vertically(from, 1),
        Role::Queen | Role::King => beside | vertically(beside | from, 1),
    }
}

/// These squares and all squares in front of them, in the direction that `color`'s pawns move.
#[inline(always)]
pub(crate) fn front_fill(color: Color, from: Bitboard) -> Bitboard {
    [1, 2, 4].into_iter().fold(from, |all, ranks| all | all.shift(ranks * color.forward()))
}

#[inline(always)]
pub(crate) fn king_steps(from: Bitboard) -> Bitboard {
    steps(Color::White, Role::King, from)
}

#[inline(always)]
pub(crate) fn king_zone_origins(king: Square) -> &'static KingZoneOrigins {
    &KING_ZONE_ORIGINS[king as usize]
}

/// The squares strictly between two squares on one line. Empty if they share no line.
#[inline(always)]
pub(crate) fn between(a: Square, b: Square) -> Bitboard {
    Bitboard(BETWEEN[a as usize][b as usize])
}

pub(crate) fn for_piece(piece: Piece, square: Square, occupied: Bitboard) -> Bitboard {
    match piece.role {
        Role::Pawn => pawn(piece.color, square),
        Role::Knight => knight(square),
        Role::Bishop => bishop(square, occupied),
        Role::Rook => rook(square, occupied),
        Role::Queen => bishop(square, occupied) | rook(square, occupied),
        Role::King => king(square),
    }
}
