//! The exact result of king and pawn against king, from a bitbase that is solved on first use, in about a millisecond.

use std::sync::LazyLock;

use touchmove_rules::{Color, Position, Role};

use super::bitbase::{DEFENDER_TO_MOVE, turn_index};
use crate::types::bitboard::{king_attacks, pawn_attacks, squares};

/// The squares on which the defending king loses, indexed by the pawn's square, its king's square and [`turn_index`].
/// The pawn is White's.
type Bitbase = Vec<[[u64; 2]; 64]>;

static BITBASE: LazyLock<Bitbase> = LazyLock::new(solve);

/// Whether the side with the pawn wins. The position must hold only the two kings and the pawn.
pub fn is_won(position: &Position, attacker: Color) -> bool {
    let flip = if attacker == Color::White { 0 } else { 56 };
    let pawn = position.role_bits(Role::Pawn).trailing_zeros() as usize ^ flip;
    let [king, defender] = [attacker, !attacker].map(|color| position.king(color) as usize ^ flip);
    BITBASE[pawn][king][turn_index(position, attacker)] >> defender & 1 == 1
}

/// Retrograde analysis, for all 64 squares of the defending king at once.
fn solve() -> Bitbase {
    let mut bitbase = vec![[[0; 2]; 64]; 56];
    // A pawn's move leads to a square that is already solved.
    for pawn in (8..56).rev() {
        let mut has_changed = true;
        while std::mem::take(&mut has_changed) {
            for king in (0..64).filter(|&king| king != pawn) {
                let found = look_one_move_ahead(&bitbase, pawn, king);
                has_changed |= std::mem::replace(&mut bitbase[pawn][king], found) != found;
            }
        }
    }
    bitbase
}

/// The bitbase's entry for a pawn and its king, computed from the entries that their moves lead to.
fn look_one_move_ahead(bitbase: &Bitbase, pawn: usize, king: usize) -> [u64; 2] {
    let (beside_king, ahead) = (king_attacks(1 << king), pawn + 8);
    let by_king =
        squares(beside_king & !(1 << pawn)).fold(0, |wins, to| wins | bitbase[pawn][to as usize][DEFENDER_TO_MOVE]);
    let by_pawn = match ahead {
        _ if ahead == king => 0,
        // A promotion wins unless the new piece is taken. A rook or a waiting move avoids any stalemate.
        56.. if beside_king >> ahead & 1 == 1 => u64::MAX,
        56.. => !king_attacks(1 << ahead),
        16..24 => bitbase[ahead][king][DEFENDER_TO_MOVE] | bitbase[ahead + 8][king][DEFENDER_TO_MOVE],
        _ => bitbase[ahead][king][DEFENDER_TO_MOVE],
    };
    let open = !(beside_king | 1 << king | pawn_attacks(Color::White, 1 << pawn));
    let attacker_to_move = (by_king | by_pawn & !(1 << ahead)) & open & !(1 << pawn);
    let (can_move, can_escape) = (king_attacks(open), king_attacks(open & !attacker_to_move));
    [attacker_to_move, can_move & !can_escape & !(beside_king | 1 << king | 1 << pawn)]
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::endings::bitbase::ATTACKER_TO_MOVE;

    #[test]
    fn it_has_as_many_wins_as_the_syzygy_tables() {
        let wins = |turn: usize| BITBASE.iter().flatten().map(|sets| sets[turn].count_ones()).sum::<u32>();
        assert_eq!([wins(ATTACKER_TO_MOVE), wins(DEFENDER_TO_MOVE)], [124_960, 97_604]);
    }
}
