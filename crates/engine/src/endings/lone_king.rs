//! Mating a lone king. The network knows that such endings are won, but not how to win them.

use touchmove_rules::{Color, Position, Role, Square};

use crate::types::value::{DRAW, Value};

/// Higher than the network's value for any crushing lead, so that the search wants to take the last defender.
const WON: Value = 5000;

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
    let cornered = if has(Role::Queen) || has(Role::Rook) || (has_bishop_on(true) && has_bishop_on(false)) {
        from_middle(king.file()) + from_middle(king.rank())
    } else if has(Role::Bishop) && has(Role::Knight) {
        // Bishop and knight mate only in a corner of the bishop's colour.
        let corners = if has_bishop_on(true) { [Square::A8, Square::H1] } else { [Square::A1, Square::H8] };
        2 * (7 - manhattan_distance(king, corners[0]).min(manhattan_distance(king, corners[1])))
    } else {
        return None;
    };
    let material: Value = position.pieces().map(|(_, piece)| Value::from(piece.role.points())).sum();
    Some(WON + 100 * material.min(40) + 70 * cornered - 30 * manhattan_distance(king, attacking_king))
}

fn manhattan_distance(from: Square, to: Square) -> Value {
    Value::from(from.file().abs_diff(to.file()) + from.rank().abs_diff(to.rank()))
}
