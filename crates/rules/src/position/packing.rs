//! A move in one byte. Packed moves are stored, so no code here may ever change.
//!
//! The high half says which of the mover's pieces it is, counted from a1, and the low half where that piece goes. So
//! neither direction needs a list of the legal moves. A queen's diagonal move takes a second byte for its target. A side
//! with over 16 pieces, which only a set-up position can have, gives the piece a byte of its own.

use super::{Move, MoveKind, Position, Wing};
use crate::board::{Bitboard, Color, Role, Square};

const PAWN_DOUBLE_STEP: u8 = 15;
const KINGSIDE: u8 = 8;
const QUEENSIDE: u8 = 9;
/// A null move counts as the king's.
const PASS: u8 = 15;
/// A pawn's code is five times its direction, plus its place here.
const PROMOTIONS: [Option<Role>; 5] =
    [None, Some(Role::Knight), Some(Role::Bishop), Some(Role::Rook), Some(Role::Queen)];
const NONE: u8 = u8::MAX;
const BLACK_PAWN: usize = 6;

/// The square to which a code takes a piece. `kind` is a role's index, or [`BLACK_PAWN`].
const fn target(kind: usize, from: usize, code: usize) -> u8 {
    const KNIGHT: [(i8, i8); 8] = [(-1, -2), (1, -2), (-2, -1), (2, -1), (-2, 1), (2, 1), (-1, 2), (1, 2)];
    const KING: [(i8, i8); 8] = [(-1, -1), (0, -1), (1, -1), (-1, 0), (1, 0), (-1, 1), (0, 1), (1, 1)];
    let (file, rank, line) = ((from % 8) as i8, (from / 8) as i8, (code % 8) as i8);
    let forward = if kind == BLACK_PAWN { -1 } else { 1 };
    let (files, ranks) = match (kind, code) {
        (0 | BLACK_PAWN, 15) => (0, 2 * forward),
        (0 | BLACK_PAWN, _) => (code as i8 / 5 - 1, forward),
        (1, 0..8) => KNIGHT[code],
        (2, 0..8) => (line - file, line - file),
        (2, _) => (line - file, file - line),
        (3 | 4, 0..8) => (line - file, 0),
        (3 | 4, _) => (0, line - rank),
        (5, 0..8) => KING[code],
        _ => return NONE,
    };
    match (file + files, rank + ranks) {
        (file @ 0..8, rank @ 0..8) => (8 * rank + file) as u8,
        _ => NONE,
    }
}

/// By kind, square and code.
static TARGETS: [[[u8; 16]; 64]; 7] = {
    let mut table = [[[NONE; 16]; 64]; 7];
    let mut entry = 0;
    while entry < 7 * 64 * 16 {
        let (kind, from, code) = (entry / 1024, entry / 16 % 64, entry % 16);
        table[kind][from][code] = target(kind, from, code);
        entry += 1;
    }
    table
};

/// The inverse of [`TARGETS`], with the lowest code for each target.
static CODES: [[[u8; 64]; 64]; 7] = {
    let mut table = [[[NONE; 64]; 64]; 7];
    let mut entry = 7 * 64 * 16;
    while entry > 0 {
        entry -= 1;
        let (kind, from, code) = (entry / 1024, entry / 16 % 64, entry % 16);
        let to = target(kind, from, code);
        if to != NONE {
            table[kind][from][to as usize] = code as u8;
        }
    }
    table
};

/// The index of each set bit of a byte, by its rank among them.
static SET_BITS: [[u8; 8]; 256] = {
    let mut table = [[0; 8]; 256];
    let mut entry = 0;
    while entry < 256 * 8 {
        let (byte, bit) = (entry / 8, entry % 8);
        if byte >> bit & 1 == 1 {
            table[byte][(byte & ((1 << bit) - 1)).count_ones() as usize] = bit as u8;
        }
        entry += 1;
    }
    table
};

const EACH_BYTE: u64 = 0x0101_0101_0101_0101;

/// In each byte, how many bits are set in that byte and those below it.
#[inline(always)]
fn running_counts(bits: u64) -> u64 {
    let pairs = bits - (bits >> 1 & 0x5555_5555_5555_5555);
    let fours = (pairs & 0x3333_3333_3333_3333) + (pairs >> 2 & 0x3333_3333_3333_3333);
    ((fours + (fours >> 4)) & 0x0f0f_0f0f_0f0f_0f0f).wrapping_mul(EACH_BYTE)
}

/// The square with `index` set bits below it, found without a branch. There must be one.
#[inline(always)]
fn nth_square(bits: u64, counts: u64, index: u8) -> Square {
    let passed = (((u64::from(index) * EACH_BYTE) | EACH_BYTE << 7) - counts) >> 7 & EACH_BYTE;
    let shift = 8 * (passed.wrapping_mul(EACH_BYTE) >> 56) as u8;
    let below = (counts << 8 >> shift) as u8;
    Square::from_index(shift + SET_BITS[usize::from((bits >> shift) as u8)][usize::from(index - below) % 8])
}

#[inline(always)]
fn place_among(pieces: Bitboard, square: Square) -> u8 {
    (pieces & Bitboard(Bitboard::from_square(square).0 - 1)).len() as u8
}

#[inline(always)]
fn kind_of(color: Color, role: Role) -> usize {
    if (role == Role::Pawn) & (color == Color::Black) { BLACK_PAWN } else { role as usize }
}

impl Position {
    /// Appends a legal move of this position, or a null move for `None`, in the form that
    /// [`PackedLine`](crate::pgn::PackedLine) stores. It is nearly always one byte, and is the same in every version.
    ///
    /// ```
    /// use touchmove_rules::Position;
    ///
    /// let (start, mut bytes) = (Position::default(), Vec::new());
    /// let played = Some(start.read_move("Nf3")?);
    /// start.pack_move(played, &mut bytes);
    /// assert_eq!(bytes, [0x66]);
    /// assert_eq!(start.unpack_move(&mut &bytes[..]), Some(played));
    /// # Ok::<(), touchmove_rules::Refusal>(())
    /// ```
    #[inline(always)]
    pub fn pack_move(&self, played: Option<Move>, bytes: &mut Vec<u8>) {
        let Some(Move { role, from, to, kind }) = played else {
            return self.pack_rare(self.king(self.turn), PASS, None, bytes);
        };
        let (code, own) = (CODES[kind_of(self.turn, role)][from as usize][to as usize], self.color(self.turn));
        match kind {
            MoveKind::Castle => self.pack_rare(from, Wing::towards(from, to).pick(KINGSIDE, QUEENSIDE), None, bytes),
            MoveKind::Promotion(role) => self.pack_rare(from, code + role as u8, None, bytes),
            // The code that leaves a queen where she is says that her target follows.
            _ if code == NONE => self.pack_rare(from, from.file(), Some(to), bytes),
            _ if own.len() > 16 => self.pack_rare(from, code, None, bytes),
            _ => bytes.push(place_among(own, from) << 4 | code),
        }
    }

    #[cold]
    fn pack_rare(&self, from: Square, code: u8, target: Option<Square>, bytes: &mut Vec<u8>) {
        let own = self.color(self.turn);
        if own.len() <= 16 {
            bytes.push(place_among(own, from) << 4 | code);
        } else {
            bytes.extend([place_among(own, from), code]);
        }
        bytes.extend(target.map(|to| to as u8));
    }

    /// Takes what [`Position::pack_move`] wrote for this position off the front of `bytes`.
    ///
    /// It does not ask whether the move is legal. Other bytes give `None`, or a move that [`Position::play`] may refuse.
    #[inline(always)]
    pub fn unpack_move(&self, bytes: &mut &[u8]) -> Option<Option<Move>> {
        let own = self.color(self.turn).0;
        let (first, counts) = (*bytes.split_off_first()?, running_counts(own));
        let pieces = (counts >> 56) as u8;
        let (index, code) =
            if pieces <= 16 { (first >> 4, first & 15) } else { (first, bytes.split_off_first()? & 15) };
        if index >= pieces {
            return None;
        }
        let from = nth_square(own, counts, index);
        let role = self.piece_at(from)?.role;
        let target = TARGETS[kind_of(self.turn, role)][from as usize][usize::from(code)];
        let (to, is_pawn) = (Square::from_index(target), role == Role::Pawn);
        let is_special =
            (target == NONE) | (to == from) | (is_pawn & ((to.rank() % 7 == 0) | (Some(to) == self.skipped)));
        if !is_special {
            let kind = if is_pawn & (code == PAWN_DOUBLE_STEP) { MoveKind::DoubleStep } else { MoveKind::Plain };
            return Some(Some(Move { role, from, to, kind }));
        }
        let (to, kind) = match (role, code) {
            (Role::King, PASS) => return Some(None),
            (Role::King, KINGSIDE | QUEENSIDE) => {
                let wing = if code == KINGSIDE { Wing::Kingside } else { Wing::Queenside };
                ((self.placement.castling_rooks() & wing.squares(from)).first()?, MoveKind::Castle)
            }
            _ if target == NONE => return None,
            (Role::Queen, _) => (Square::from_index(*bytes.split_off_first()?), MoveKind::Plain),
            (Role::Pawn, _) => (to, PROMOTIONS[usize::from(code % 5)].map_or(MoveKind::EnPassant, MoveKind::Promotion)),
            _ => return None,
        };
        Some(Some(Move { role, from, to, kind }))
    }
}
