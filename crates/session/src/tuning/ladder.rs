//! The handicaps that a pair moves between. `docs/odds.md` has the matches that they were chosen from.

use touchmove_protocol::Handicap;
use touchmove_rules::{
    Position,
    Role::{self, Bishop, Knight, Pawn, Queen, Rook},
    Square,
};

/// What the stronger side gives up at each step. Kinds, unlike squares, fit every Chess960 set-up.
///
/// A log stores only the step, and replays by looking it up here. So once released, this table can never change.
const STEPS: [&[Role]; 21] = [
    &[],
    &[Pawn],
    &[Pawn, Pawn],
    &[Knight],
    &[Knight, Pawn],
    &[Rook],
    &[Bishop, Knight],
    &[Rook, Knight],
    &[Queen],
    &[Queen, Pawn],
    &[Queen, Knight],
    &[Queen, Rook],
    &[Queen, Rook, Knight],
    &[Queen, Rook, Rook],
    &[Queen, Rook, Rook, Knight],
    &[Queen, Rook, Rook, Bishop, Knight],
    &[Queen, Rook, Rook, Bishop, Knight, Knight],
    &[Queen, Rook, Rook, Bishop, Bishop, Knight, Knight],
    &[Queen, Rook, Rook, Bishop, Bishop, Knight, Knight, Pawn, Pawn],
    &[Queen, Rook, Rook, Bishop, Bishop, Knight, Knight, Pawn, Pawn, Pawn, Pawn],
    &[Queen, Rook, Rook, Bishop, Bishop, Knight, Knight, Pawn, Pawn, Pawn, Pawn, Pawn, Pawn],
];
pub const LAST_STEP: i32 = STEPS.len() as i32 - 1;

/// Above zero the host gives odds, and below it the guest does.
pub fn handicap(step: i32) -> Handicap {
    let step = step.clamp(-LAST_STEP, LAST_STEP);
    let names = |step: i32| STEPS[step.max(0) as usize].iter().map(|role| role.as_str().into()).collect();
    Handicap { host: names(step), guest: names(-step) }
}

/// The step that is nearest in material, or the smaller of two that are as near.
pub fn nearest_step(handicap: &Handicap) -> i32 {
    let given = |names: &[String]| points(names.iter().filter_map(|name| role_named(name)));
    let difference = given(&handicap.host) - given(&handicap.guest);
    let distance = |&step: &i32| points(STEPS[step as usize].iter().copied()).abs_diff(difference.abs());
    (0..=LAST_STEP).min_by_key(distance).unwrap_or(0) * difference.signum()
}

fn points(roles: impl Iterator<Item = Role>) -> i32 {
    roles.map(|role| i32::from(role.points())).sum()
}

/// A kind, or what stands on a square in the standard start.
fn role_named(name: &str) -> Option<Role> {
    match Square::from_name(name) {
        Some(square) => Position::default().piece_at(square).map(|piece| piece.role),
        None => Role::ALL.into_iter().find(|role| role.as_str() == name),
    }
}
