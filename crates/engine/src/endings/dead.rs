//! Dead positions. The rules crate decides which are dead; this file only picks the nodes at which asking it is worth
//! the time.

use touchmove_rules::{Color, Position, Role};

use crate::types::bitboard::{forward, king_attacks, pawn_attacks};

/// Whether neither side can mate, as the arbiter would rule. It can take milliseconds in a cramped position.
pub fn is_dead(position: &Position) -> bool {
    Color::ALL.into_iter().all(|color| position.obstacle_to_mate(color).is_some())
}

/// Like [`is_dead`], but quick enough to run after every capture and pawn move of a search. It finds only insufficient
/// material and pawn walls.
#[inline(always)]
pub fn is_trivially_dead(position: &Position) -> bool {
    if position.role_bits(Role::Rook) | position.role_bits(Role::Queen) != 0 {
        return false;
    }
    let pawns = position.role_bits(Role::Pawn);
    if pawns == 0 {
        return Color::ALL.into_iter().all(|color| position.lacks_mating_material(color));
    }
    let is_blocked = |color| forward(color, pawns & position.color_bits(color)) & !pawns == 0;
    Color::ALL.into_iter().all(is_blocked) && is_walled_off(position) && is_dead(position)
}

/// Whether no king or knight can get at a pawn, and no pawn can take one.
#[cold]
fn is_walled_off(position: &Position) -> bool {
    let pawns = |color| position.role_bits(Role::Pawn) & position.color_bits(color);
    let is_kept_out = |color: Color| {
        let guarded = pawn_attacks(!color, pawns(!color));
        let (mut reached, mut before) = (1 << position.king(color) as u8, 0);
        while reached != before {
            (before, reached) = (reached, reached | king_attacks(reached) & !guarded & !pawns(color));
        }
        reached & pawns(!color) == 0 && guarded & pawns(color) == 0
    };
    position.role_bits(Role::Knight) == 0 && Color::ALL.into_iter().all(is_kept_out)
}
