//! The exact result of rook against knight. Its wins take up to 27 moves, which no rule of thumb or short search finds.
//!
//! The bitbase is solved on first use, in about a tenth of a second.

use std::sync::LazyLock;

use touchmove_rules::{Color, Position, Role};

use super::bitbase::{self, Bitbase, Placement, STRAIGHT, index, losses};
use crate::types::bitboard::{king_attacks, sideways, squares};

pub static BITBASE: LazyLock<Bitbase> = LazyLock::new(solve);

/// Whether the side with the rook wins. The two kings, the rook and the other side's knight must be all that there is.
pub fn is_won(position: &Position, attacker: Color) -> bool {
    let [rook, knight] = [Role::Rook, Role::Knight].map(|role| position.role_bits(role).trailing_zeros() as usize);
    let placement = [position.king(attacker) as usize, rook, knight];
    losses(&BITBASE, placement, usize::from(position.turn() != attacker)) >> position.king(!attacker) as u8 & 1 == 1
}

/// Retrograde analysis, for all 64 squares of the defending king at once.
fn solve() -> Bitbase {
    let covered: Vec<u64> =
        bitbase::all().map(|[king, rook, knight]| bitbase::attacks(STRAIGHT, rook, 1 << king | 1 << knight)).collect();
    let (mut bitbase, mut has_changed) = (vec![[0; 2]; covered.len()], true);
    while std::mem::take(&mut has_changed) {
        for placement in bitbase::all().filter(bitbase::are_distinct) {
            let vacant = !(king_attacks(1 << placement[0]) | 1 << placement[0] | 1 << placement[1] | 1 << placement[2]);
            let known = bitbase[index(placement)];
            bitbase[index(placement)][0] =
                attacker_wins(&bitbase, covered[index(placement)], placement) & vacant & !covered[index(placement)];
            bitbase[index(placement)][1] = defender_loses(&bitbase, &covered, placement) & vacant;
            has_changed |= bitbase[index(placement)] != known;
        }
    }
    bitbase
}

fn attacker_wins(bitbase: &Bitbase, covered: u64, [king, rook, knight]: Placement) -> u64 {
    let (guarded, mut wins) = (knight_attacks(knight), 0);
    for to in squares(king_attacks(1 << king) & !guarded & !(1 << rook)).map(|to| to as usize) {
        wins |= if to == knight {
            bitbase::lone_king_loses(STRAIGHT, to, rook)
        } else {
            losses(bitbase, [to, rook, knight], 1)
        };
    }
    let is_check = guarded >> king & 1 == 1;
    // A king on a square that the rook passes would be in check out of turn, so it needs no thought here.
    for to in squares(covered & if is_check { 1 << knight } else { !(1 << king) }).map(|to| to as usize) {
        wins |= if to == knight {
            bitbase::lone_king_loses(STRAIGHT, king, to)
        } else {
            bitbase[index([king, to, knight])][1]
        };
    }
    wins
}

fn defender_loses(bitbase: &Bitbase, covered: &[u64], placement @ [king, rook, knight]: Placement) -> u64 {
    if knight_attacks(knight) >> rook & 1 == 1 {
        return 0;
    }
    let open = !(king_attacks(1 << king) | 1 << king | 1 << knight | covered[index(placement)]);
    let (mut can_move, mut can_escape) = (king_attacks(open), king_attacks(open & !bitbase[index(placement)][0]));
    for to in squares(knight_attacks(knight) & !(1 << king)) {
        let after = index([king, rook, to as usize]);
        let legal = !(covered[after] | 1 << to as u8);
        (can_move, can_escape) = (can_move | legal, can_escape | legal & !bitbase[after][0]);
    }
    (can_move | covered[index(placement)]) & !can_escape
}

fn knight_attacks(from: usize) -> u64 {
    let one = sideways(1 << from);
    let two = sideways(one) & !(1 << from);
    one << 16 | one >> 16 | two << 8 | two >> 8
}
