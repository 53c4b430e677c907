//! How the pieces move on an empty board, as bitboards.

use std::{array, sync::LazyLock};

use touchmove_rules::{Color, Piece, Role};

struct Geometry {
    /// By role, with a white pawn first and a black one last.
    attacks: [[u64; 64]; 7],
    between: [[u64; 64]; 64],
}

static GEOMETRY: LazyLock<Geometry> = LazyLock::new(|| {
    let offset = |from: usize, to: usize| ((to % 8) as i32 - (from % 8) as i32, (to / 8) as i32 - (from / 8) as i32);
    let reaches = |kind, (files, ranks): (i32, i32)| {
        let (is_diagonal, is_straight) = (files.abs() == ranks.abs(), files == 0 || ranks == 0);
        [
            files.abs() == 1 && ranks == 1,
            (files * ranks).abs() == 2,
            is_diagonal,
            is_straight,
            is_diagonal || is_straight,
            files.abs().max(ranks.abs()) == 1,
            files.abs() == 1 && ranks == -1,
        ][kind]
    };
    let attacks = |kind, from| (0..64).filter(move |&to| to != from && reaches(kind, offset(from, to)));
    let between = |from: usize, to: usize| {
        let (files, ranks) = offset(from, to);
        let steps = if reaches(Role::Queen as usize, (files, ranks)) { files.abs().max(ranks.abs()) } else { 0 };
        (1..steps).map(|step| 1 << (from as i32 + step * (files.signum() + 8 * ranks.signum()))).sum()
    };
    Geometry {
        attacks: array::from_fn(|kind| array::from_fn(|from| attacks(kind, from).map(|to| 1 << to).sum())),
        between: array::from_fn(|from| array::from_fn(|to| between(from, to))),
    }
});

pub fn bit(square: u8) -> u64 {
    1 << square
}

pub fn squares(mut set: u64) -> impl Iterator<Item = u8> {
    std::iter::from_fn(move || {
        let square = (set != 0).then(|| set.trailing_zeros() as u8)?;
        set &= set - 1;
        Some(square)
    })
}

/// The squares strictly between two that share a line.
pub fn between(from: u8, to: u8) -> u64 {
    GEOMETRY.between[usize::from(from)][usize::from(to)]
}

/// The squares that a piece attacks.
pub fn attacks(piece: Piece, from: u8, occupied: u64) -> u64 {
    let kind = if piece.role == Role::Pawn && piece.color == Color::Black { 6 } else { piece.role as usize };
    let reach = GEOMETRY.attacks[kind][usize::from(from)];
    if reach & occupied == 0 {
        return reach;
    }
    squares(reach).filter(|&to| between(from, to) & occupied == 0).map(bit).sum()
}

/// The squares that are a king's move from any square of the set.
pub fn king_steps(set: u64) -> u64 {
    const A_FILE: u64 = 0x0101_0101_0101_0101;
    let sideways = (set & !A_FILE) >> 1 | (set << 1) & !A_FILE;
    sideways | (set | sideways) << 8 | (set | sideways) >> 8
}
