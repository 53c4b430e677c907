//! Adds up what a member tries at a task. Adding the same try again changes nothing, so a request can be repeated.

use touchmove_protocol::{PuzzleResult, PuzzleStatus, Tries, WrongTry};

const MAX_KEPT: usize = 20;
/// As in `Qh4xe1#`.
const MAX_SAN_BYTES: usize = 7;

/// What one answer of the judge adds. `step` counts the right moves before it.
pub fn of_result(result: &PuzzleResult, step: u8) -> Option<Tries> {
    Some(match result.status {
        PuzzleStatus::GoOn { .. } | PuzzleStatus::SlowerMate => Tries::default(),
        PuzzleStatus::Solved { .. } => Tries { is_solved: true, ..Tries::default() },
        PuzzleStatus::Hint { .. } => Tries { hints: vec![step], ..Tries::default() },
        PuzzleStatus::Wrong { .. } => {
            let san = result.plies.first()?.played.san.clone();
            Tries { wrong: vec![WrongTry::Move { step, san }], ..Tries::default() }
        }
    })
}

/// Once a task is solved its record stands, so a child can go back to it and try things out.
pub fn add(stored: &mut Tries, new: &Tries) {
    if stored.is_solved {
        return;
    }
    let is_well_formed = |wrong: &&WrongTry| match wrong {
        WrongTry::Move { san, .. } => san.len() <= MAX_SAN_BYTES && san.bytes().all(|byte| byte.is_ascii_graphic()),
        _ => true,
    };
    extend_with_new(&mut stored.wrong, new.wrong.iter().filter(is_well_formed));
    extend_with_new(&mut stored.hints, &new.hints);
    stored.is_solved = new.is_solved;
}

fn extend_with_new<'a, T: Clone + PartialEq + 'a>(kept: &mut Vec<T>, items: impl IntoIterator<Item = &'a T>) {
    for item in items {
        if kept.len() < MAX_KEPT && !kept.contains(item) {
            kept.push(item.clone());
        }
    }
}
