//! The exact result of rook against knight. Its wins take up to 27 moves, which no rule of thumb or short search finds.
//!
//! The bitbase is solved on first use, in about a tenth of a second.

use std::sync::LazyLock;

use touchmove_rules::{Color, Position, Role};

use super::bitbase::{
    self, ATTACKER_TO_MOVE, Bitbase, DEFENDER_TO_MOVE, Placement, STRAIGHT, index, losses, turn_index,
};
use crate::types::bitboard::{king_attacks, sideways, squares};

pub static BITBASE: LazyLock<Bitbase> = LazyLock::new(solve);

/// Whether the side with the rook wins. The position must hold only the two kings, the rook and the defender's knight.
pub fn is_won(position: &Position, attacker: Color) -> bool {
    let [rook, knight] = [Role::Rook, Role::Knight].map(|role| position.role_bits(role).trailing_zeros() as usize);
    let placement = [position.king(attacker) as usize, rook, knight];
    losses(&BITBASE, placement, turn_index(position, attacker)) >> position.king(!attacker) as u8 & 1 == 1
}

/// Retrograde analysis, for all 64 squares of the defending king at once.
fn solve() -> Bitbase {
    let covered: Vec<u64> =
        bitbase::all().map(|[king, rook, knight]| bitbase::attacks(STRAIGHT, rook, 1 << king | 1 << knight)).collect();
    let (mut bitbase, mut has_changed) = (vec![[0; 2]; covered.len()], true);
    while std::mem::take(&mut has_changed) {
        for placement @ [king, rook, knight] in bitbase::all().filter(bitbase::are_distinct) {
            let vacant = !(king_attacks(1 << king) | 1 << king | 1 << rook | 1 << knight);
            let entry = index(placement);
            let before = bitbase[entry];
            bitbase[entry][ATTACKER_TO_MOVE] =
                attacker_wins(&bitbase, covered[entry], placement) & vacant & !covered[entry];
            bitbase[entry][DEFENDER_TO_MOVE] = defender_loses(&bitbase, &covered, placement) & vacant;
            has_changed |= bitbase[entry] != before;
        }
    }
    bitbase
}

/// The defending king's losing squares with the attacker to move. `covered` is what the rook attacks.
fn attacker_wins(bitbase: &Bitbase, covered: u64, [king, rook, knight]: Placement) -> u64 {
    let (guarded, mut wins) = (knight_attacks(knight), 0);
    for to in squares(king_attacks(1 << king) & !guarded & !(1 << rook)).map(|to| to as usize) {
        wins |= if to == knight {
            bitbase::lone_king_loses(STRAIGHT, to, rook)
        } else {
            losses(bitbase, [to, rook, knight], DEFENDER_TO_MOVE)
        };
    }
    let is_check = guarded >> king & 1 == 1;
    // The defending king cannot block the rook: on such a square it would be in check out of turn.
    for to in squares(covered & if is_check { 1 << knight } else { !(1 << king) }).map(|to| to as usize) {
        wins |= if to == knight {
            bitbase::lone_king_loses(STRAIGHT, king, to)
        } else {
            bitbase[index([king, to, knight])][DEFENDER_TO_MOVE]
        };
    }
    wins
}

/// The defending king's losing squares with the defender to move.
fn defender_loses(bitbase: &Bitbase, covered: &[u64], placement @ [king, rook, knight]: Placement) -> u64 {
    if knight_attacks(knight) >> rook & 1 == 1 {
        return 0;
    }
    let open = !(king_attacks(1 << king) | 1 << king | 1 << knight | covered[index(placement)]);
    let (mut can_move, mut can_escape) =
        (king_attacks(open), king_attacks(open & !bitbase[index(placement)][ATTACKER_TO_MOVE]));
    for to in squares(knight_attacks(knight) & !(1 << king)) {
        let after = index([king, rook, to as usize]);
        let legal = !(covered[after] | 1 << to as u8);
        can_move |= legal;
        can_escape |= legal & !bitbase[after][ATTACKER_TO_MOVE];
    }
    (can_move | covered[index(placement)]) & !can_escape
}

fn knight_attacks(from: usize) -> u64 {
    let one = sideways(1 << from);
    let two = sideways(one) & !(1 << from);
    one << 16 | one >> 16 | two << 8 | two >> 8
}
