//! Queen against a pawn on its sixth or seventh rank, where the stalemates depend on exactly where each piece stands.
//!
//! The bitbase is solved on first use, after that of queen against queen, in about a tenth of a second. It leaves out
//! promotion to a knight, so it mistakes a few draws for wins, but never a win for a draw.

use std::sync::LazyLock;

use touchmove_rules::{Color, Position, Role};

use super::bitbase::{
    self, ALL_DIRECTIONS, ATTACKER_TO_MOVE, Bitbase, DEFENDER_TO_MOVE, Placement, index, losses, turn_index,
};
use crate::types::bitboard::{bit, king_attacks, pawn_attacks, pieces_of, squares};

/// Indexed by [`pawn_index`]. The pawn is Black's.
pub static BITBASE: LazyLock<Bitbase> = LazyLock::new(|| solve_pawn(&QUEEN_AGAINST_QUEEN));

/// The ending that follows a promotion.
static QUEEN_AGAINST_QUEEN: LazyLock<Bitbase> = LazyLock::new(solve_queen);

/// The side that wins, if either does. The position must hold only the two kings and a queen each.
pub fn winner_after_promotion(position: &Position) -> Option<Color> {
    Color::ALL.into_iter().find(|&attacker| {
        let queen = |color| pieces_of(position, color, Role::Queen).trailing_zeros() as usize;
        let placement = [position.king(attacker) as usize, queen(attacker), queen(!attacker)];
        let lost = losses(&QUEEN_AGAINST_QUEEN, placement, turn_index(position, attacker));
        lost & bit(position.king(!attacker)) != 0
    })
}

/// Whether the pawn draws. The position must hold only the two kings, the attacker's queen and the defender's pawn.
pub fn is_drawn(position: &Position, attacker: Color) -> bool {
    let [queen, pawn] = [Role::Queen, Role::Pawn].map(|role| position.role_bits(role).trailing_zeros() as usize);
    // Mirror the board so that the pawn is Black's and on the left half.
    let flip = (if attacker == Color::White { 0 } else { 56 }) + (if pawn % 8 > 3 { 7 } else { 0 });
    let placement = [position.king(attacker) as usize, queen, pawn].map(|square| square ^ flip);
    let (turn, defender) = (turn_index(position, attacker), position.king(!attacker) as usize ^ flip);
    let is_far_advanced = (pawn ^ flip) < 24;
    is_far_advanced && BITBASE[pawn_index(placement)][turn] >> defender & 1 == 0
}

/// The pawn must be between a2 and d3.
fn pawn_index([king, queen, pawn]: Placement) -> usize {
    ((pawn / 8 - 1) * 4 + pawn % 8) << 12 | king << 6 | queen
}

/// The moves of the defender's queen or pawn. Each set holds the squares of the defending king for which there is such
/// a move.
#[derive(Default)]
struct Replies {
    legal: u64,
    /// A legal move that avoids the loss.
    saving: u64,
}

impl Replies {
    fn add(&mut self, legal: u64, still_lost: u64) {
        self.legal |= legal;
        self.saving |= legal & !still_lost;
    }
}

/// The squares that the attacker's queen attacks.
fn covered([king, queen, defender_piece]: Placement) -> u64 {
    bitbase::attacks(ALL_DIRECTIONS, queen, 1 << king | 1 << defender_piece)
}

fn solve_queen() -> Bitbase {
    let all_covered: Vec<u64> = bitbase::all().map(covered).collect();
    let (mut bitbase, mut has_changed) = (vec![[0; 2]; all_covered.len()], true);
    while std::mem::take(&mut has_changed) {
        for placement @ [king, queen, other] in bitbase::all().filter(bitbase::are_distinct) {
            let (mut replies, mut no_check, covered) = (Replies::default(), u64::MAX, all_covered[index(placement)]);
            for &direction in ALL_DIRECTIONS {
                let mut path = 0;
                for to in bitbase::ray(direction, other, 1 << king | 1 << queen) {
                    let after = index([king, queen, to.trailing_zeros() as usize]);
                    if to == 1 << king {
                        no_check = path;
                    } else if to == 1 << queen {
                        replies.add(!path, 0);
                    } else {
                        replies.add(!(path | to | all_covered[after]), bitbase[after][ATTACKER_TO_MOVE]);
                    }
                    path |= to;
                }
            }
            let wins = attacker_wins(placement, covered, |after| losses(&bitbase, after, DEFENDER_TO_MOVE));
            let found = [wins, defender_loses(placement, covered, wins, &replies) & no_check];
            has_changed |= std::mem::replace(&mut bitbase[index(placement)], found) != found;
        }
    }
    bitbase
}

fn solve_pawn(promoted: &Bitbase) -> Bitbase {
    let mut bitbase = vec![[0; 2]; 8 << 12];
    // A pawn's move leads to a square that is already solved.
    for pawn in (8..12).chain(16..20) {
        let (attacked, ahead, mut has_changed) = (pawn_attacks(Color::Black, 1 << pawn), pawn - 8, true);
        let all = (0..1 << 12).map(|both| [both >> 6, both & 63, pawn]).filter(bitbase::are_distinct);
        let with_replies = |placement @ [king, queen, _]: Placement| {
            let (mut replies, after) = (Replies::default(), [king, queen, ahead]);
            if attacked >> queen & 1 == 1 {
                replies.add(u64::MAX, 0);
            }
            if bitbase::are_distinct(&after) {
                let lost = if ahead < 8 {
                    losses(promoted, after, ATTACKER_TO_MOVE)
                } else {
                    bitbase[pawn_index(after)][ATTACKER_TO_MOVE]
                };
                replies.add(!(1 << ahead | covered(after)), lost);
            }
            (placement, covered(placement), replies)
        };
        let all: Vec<_> = all.map(with_replies).collect();
        while std::mem::take(&mut has_changed) {
            for &(placement, covered, ref replies) in &all {
                let wins = attacker_wins(placement, covered, |after| bitbase[pawn_index(after)][DEFENDER_TO_MOVE]);
                let is_check = attacked >> placement[0] & 1 == 1;
                let found = [wins, if is_check { 0 } else { defender_loses(placement, covered, wins, replies) }];
                has_changed |= std::mem::replace(&mut bitbase[pawn_index(placement)], found) != found;
            }
        }
    }
    bitbase
}

/// The defending king's losing squares with the attacker to move. `lost` gives those after a move, and has none if that
/// move leaves the attacker's king in check.
fn attacker_wins(
    placement @ [king, queen, defender_piece]: Placement,
    covered: u64,
    lost: impl Fn(Placement) -> u64,
) -> u64 {
    let by_king = squares(king_attacks(1 << king) & !(1 << queen)).map(|to| [to as usize, queen]);
    let by_queen = squares(covered & !(1 << king)).map(|to| [king, to as usize]);
    let wins = by_king.chain(by_queen).fold(0, |wins, [king, queen]| {
        let takes = king == defender_piece || queen == defender_piece;
        wins | if takes {
            bitbase::lone_king_loses(ALL_DIRECTIONS, king, queen)
        } else {
            lost([king, queen, defender_piece])
        }
    });
    wins & vacant(placement) & !covered
}

/// The defending king's losing squares with the defender to move.
fn defender_loses(
    placement @ [king, _, defender_piece]: Placement,
    covered: u64,
    attacker_wins: u64,
    replies: &Replies,
) -> u64 {
    let open = !(king_attacks(1 << king) | 1 << king | 1 << defender_piece | covered);
    let can_move = king_attacks(open) | replies.legal;
    let can_escape = king_attacks(open & !attacker_wins) | replies.saving;
    (can_move | covered) & !can_escape & vacant(placement)
}

/// Where the defending king can stand.
fn vacant([king, queen, defender_piece]: Placement) -> u64 {
    !(king_attacks(1 << king) | 1 << king | 1 << queen | 1 << defender_piece)
}
