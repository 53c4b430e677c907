//! Ends a game between engines once both agree on its result.

use touchmove_rules::Color;

/// Both must have seen it for this many plies.
const PLIES: usize = 8;
const WIN_CENTIPAWNS: i32 = 500;
const DRAW_CENTIPAWNS: i32 = 8;
const FIRST_DRAW_PLY: usize = 60;

pub enum Verdict {
    Win(Color),
    Draw,
}

/// `whites_leads` has the centipawns that the engines gave with each move so far.
pub fn adjudicate(whites_leads: &[i32]) -> Option<Verdict> {
    let recent = whites_leads.last_chunk::<PLIES>()?;
    if recent.iter().all(|&lead| lead >= WIN_CENTIPAWNS) {
        Some(Verdict::Win(Color::White))
    } else if recent.iter().all(|&lead| lead <= -WIN_CENTIPAWNS) {
        Some(Verdict::Win(Color::Black))
    } else {
        let is_level = recent.iter().all(|lead| lead.abs() <= DRAW_CENTIPAWNS);
        (is_level && whites_leads.len() >= FIRST_DRAW_PLY).then_some(Verdict::Draw)
    }
}
