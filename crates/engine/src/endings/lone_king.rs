//! Mating a lone king with more men than the tables have. The network knows that such endings are won, but not how to win
//! them.

use touchmove_rules::{Color, Position, Role, Square};

use crate::types::value::{DRAW, Value};

/// Higher than the network's value for any crushing lead, so that the search wants to take the last defender.
const WON: Value = 5000;

/// Whether one side has only its king, and the other has no pawn.
pub fn faces_only_pieces(position: &Position) -> bool {
    position.role_bits(Role::Pawn) == 0
        && Color::ALL.into_iter().any(|color| position.color_bits(color).is_power_of_two())
}

/// The value for the side to move, if one side has only its king and the other has the pieces to force mate.
#[inline(always)]
pub fn evaluate(position: &Position) -> Option<Value> {
    let defender = Color::ALL.into_iter().find(|&color| position.color_bits(color).is_power_of_two())?;
    attackers_value(position, defender).map(|value| if position.turn() == defender { -value } else { value })
}

/// Rewards material, driving the defending king to a corner, and bringing the attacking king near it.
#[cold]
fn attackers_value(position: &Position, defender: Color) -> Option<Value> {
    // The quiescence search does not detect stalemate, and would take a last pawn that was offered to cause one.
    if position.turn() == defender && position.is_stalemate() {
        return Some(DRAW);
    }
    let has = |role| position.role_bits(role) != 0;
    let has_bishop_on =
        |is_light| position.pieces().any(|(square, piece)| piece.role == Role::Bishop && square.is_light() == is_light);
    let (king, attacking_king) = (position.king(defender), position.king(!defender));
    let from_middle = |line: u8| Value::from(line.max(7 - line)) - 4;
    let minors_mate = has(Role::Bishop) && (has(Role::Knight) || has_bishop_on(true) == has_bishop_on(false));
    if !(has(Role::Queen) || has(Role::Rook) || minors_mate) {
        return None;
    }
    let cornered = from_middle(king.file()) + from_middle(king.rank());
    let material: Value = position.pieces().map(|(_, piece)| Value::from(piece.role.points())).sum();
    Some(WON + 100 * material.min(40) + 70 * cornered - 30 * manhattan_distance(king, attacking_king))
}

fn manhattan_distance(from: Square, to: Square) -> Value {
    Value::from(from.file().abs_diff(to.file()) + from.rank().abs_diff(to.rank()))
}
