//! The fast path for reading moves, which accepts only standard English SAN.
//!
//! It gives no errors. Any text that it rejects goes to the lenient reader in `typed`, and the arbiter explains
//! refusals.

use crate::{
    board::{Bitboard, Cpu, Role, Square},
    position::{Move, Position, Wing},
};

/// The role that moves, indexed by the first byte of the move.
static ROLES: [Option<Role>; 256] = {
    let mut table = [None; 256];
    let mut index = 0;
    while index < 8 {
        table[b'a' as usize + index] = Some(Role::Pawn);
        if 0 < index && index < 6 {
            table[Role::ALL[index].letter() as usize] = Some(Role::ALL[index]);
        }
        index += 1;
    }
    table
};

/// The origin squares that a disambiguating file or rank allows, indexed by its byte. Index 0 means that there is none.
static ORIGINS: [Bitboard; 256] = {
    let mut table = [Bitboard::EMPTY; 256];
    table[0] = Bitboard::FULL;
    let mut index = 0;
    while index < 8 {
        table[(b'a' + index) as usize] = Bitboard::file(index);
        table[(b'1' + index) as usize] = Bitboard::rank(index);
        index += 1;
    }
    table
};

/// A word of two to seven non-zero bytes, packed little-endian.
#[derive(Clone, Copy)]
pub(crate) struct SanWord {
    bytes: u64,
    pub length: usize,
}

impl SanWord {
    /// The word at the start of these bytes. It ends at a space, a line end, `!` or any other byte below `#`.
    #[inline(always)]
    pub fn at_start(bytes: [u8; 8]) -> Option<SanWord> {
        const LOW_BITS: u64 = u64::MAX / 255;
        let bytes = u64::from_le_bytes(bytes);
        // SWAR search: the lowest set bit is in the first byte below `#`.
        let ends = bytes.wrapping_sub(LOW_BITS * u64::from(b'#')) & !bytes & (LOW_BITS * 0x80);
        let length = ends.trailing_zeros() as usize / 8;
        (2..8).contains(&length).then_some(SanWord { bytes, length })
    }

    pub fn from_text(text: &str) -> Option<SanWord> {
        let mut bytes = [0; 8];
        bytes.get_mut(..text.len())?.copy_from_slice(text.as_bytes());
        SanWord::at_start(bytes).filter(|word| word.length == text.len())
    }

    #[inline(always)]
    fn byte(self, index: usize) -> u8 {
        self.bytes.wrapping_shr(8 * index as u32) as u8
    }

    #[inline(always)]
    fn slice(self, start: usize, length: usize) -> u64 {
        self.bytes.wrapping_shr(8 * start as u32) & !u64::MAX.wrapping_shl(8 * length as u32)
    }
}

impl Position {
    /// Reads a legal move in standard SAN. It avoids branches, because the next move of a game is unpredictable.
    #[inline(always)]
    pub(crate) fn read_fast_san(&self, cpu: impl Cpu, word: SanWord) -> Option<Move> {
        let last = word.byte(word.length - 1);
        let mut end = word.length - usize::from((last == b'+') | (last == b'#'));
        let Some(role) = ROLES[usize::from(word.byte(0))] else {
            return self.read_fast_castling(word.slice(0, end));
        };
        let mut promotion = None;
        if word.byte(end.checked_sub(2)?) == b'=' {
            promotion = Some(ROLES[usize::from(word.byte(end - 1))]?);
            end -= 2;
        }
        let (is_pawn, target) = (role == Role::Pawn, end.checked_sub(2)?);
        let to = Square::new(word.byte(target).wrapping_sub(b'a'), word.byte(target + 1).wrapping_sub(b'1'))?;
        let captures = (target > 0) & (word.byte(target.saturating_sub(1)) == b'x');
        let start = usize::from(!is_pawn);
        let origin_length = target.checked_sub(start + usize::from(captures))?;
        // Leave these to the lenient reader: a whole origin square, a pawn's file without a capture or the reverse, and
        // "B1d2", which may be "b1d2".
        let may_be_square = (role == Role::Bishop) & word.byte(1).is_ascii_digit();
        if (origin_length > 1) | (is_pawn & ((origin_length == 1) != captures)) | may_be_square {
            return None;
        }
        let ahead = Bitboard::file(to.file());
        let by_kind = if is_pawn { if captures { !ahead } else { ahead } } else { Bitboard::FULL };
        self.unique_move_to(
            cpu,
            role,
            ORIGINS[word.slice(start, origin_length) as u8 as usize] & by_kind,
            to,
            promotion,
        )
    }

    #[inline(never)]
    fn read_fast_castling(&self, word: u64) -> Option<Move> {
        let wing = match &word.to_le_bytes() {
            b"O-O\0\0\0\0\0" => Wing::Kingside,
            b"O-O-O\0\0\0" => Wing::Queenside,
            _ => return None,
        };
        self.legal_castling(wing)
    }
}
