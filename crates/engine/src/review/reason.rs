//! Saying why a move is bad, but only where a line proves it.

use std::fmt::{self, Display, Formatter};

use touchmove_rules::{Move, Position, Role};

use super::tactics::{self, Device, Run, Trade};

/// A drop that a pawn cannot explain: past it, a pawn that is lost along the way is not the story.
const MORE_THAN_A_PAWN: f64 = 30.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Story {
    Allows(Device),
    Misses(Device),
    /// As the opponent sees it.
    BadTrade(Trade),
    Stalemates,
}

/// Why a move is bad. It displays as an English sentence, to the player who made it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Reason {
    story: Story,
    line: Vec<Move>,
}

impl Reason {
    /// The moves that prove it, from the position before the move: its punishment, or the chance that was missed.
    pub fn line(&self) -> &[Move] {
        &self.line
    }

    /// Whether the line shows what the player could have done, and so does not begin with their move.
    pub fn is_missed_chance(&self) -> bool {
        matches!(self.story, Story::Misses(_))
    }

    /// A name for the theme: `mate`, `back_rank_mate`, `stalemate`, `promotion`, `fork`, `pin`, `skewer`,
    /// `discovered_attack`, `hanging_piece`, `bad_trade` or `material`. Later versions may add others.
    pub fn theme(&self) -> &'static str {
        match self.story {
            Story::Stalemates => "stalemate",
            Story::BadTrade(..) => "bad_trade",
            Story::Allows(device) | Story::Misses(device) => match device {
                Device::Mate { on_back_rank: true, .. } => "back_rank_mate",
                Device::Mate { .. } => "mate",
                Device::Promotion => "promotion",
                Device::Fork(..) => "fork",
                Device::Pin(..) => "pin",
                Device::Skewer(..) => "skewer",
                Device::Discovery(_) => "discovered_attack",
                Device::Undefended(_) | Device::Outnumbered(_) => "hanging_piece",
                Device::Material(_) => "material",
            },
        }
    }

    /// A short mate that the best line gives.
    pub(super) fn missed_mate(before: &Position, best: &[Move]) -> Option<Reason> {
        tactics::mate(before, best).map(|mate| Reason { story: Story::Misses(mate), line: best.to_vec() })
    }

    /// Both lines begin in `before`: one with the move that was played, which gave up `drop`, and one with the best.
    pub(super) fn find(before: &Position, played: &[Move], best: &[Move], drop: f64) -> Option<Reason> {
        let after = before.play_unchecked(played[0]);
        let told = |story, line: &[Move]| Some(Reason { story, line: line.to_vec() });
        if after.is_stalemate() {
            return told(Story::Stalemates, played);
        } else if let Some(mate) = tactics::mate(&after, &played[1..]) {
            return told(Story::Allows(mate), played);
        } else if let Some(missed) = Reason::missed_mate(before, best) {
            return Some(missed);
        }
        let us = before.turn();
        let (actual, possible) = (Run::new(before, played).trimmed(us), Run::new(before, best).trimmed(us));
        let (lost, missed) = (-actual.gain(us), possible.gain(us));
        // What the best line loses too, or the move played wins too, is not this move's doing.
        if lost.max(missed).min(lost + missed) < if drop > MORE_THAN_A_PAWN { 2 } else { 1 } {
            return None;
        }
        if missed > lost {
            return told(Story::Misses(possible.device(0)), &best[..possible.plies.len()]);
        }
        let is_exchange = before.captured_by(played[0]).is_some() && actual.is_on_one_square(0);
        let trade = actual.trade(!us).filter(|_| is_exchange).map(Story::BadTrade);
        told(trade.unwrap_or_else(|| Story::Allows(actual.device(1))), &played[..actual.plies.len()])
    }
}

impl Display for Reason {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        use Device::*;
        match self.story {
            Story::Stalemates => write!(f, "This is stalemate: your opponent has no move, so the game is drawn."),
            Story::BadTrade(trade) => write!(f, "This trade gives {}.", spoils(Some(trade))),
            Story::Allows(device) => match device {
                Mate { moves, on_back_rank } => write!(f, "This allows {}.", mate(moves, on_back_rank)),
                Promotion => write!(f, "This lets a pawn promote."),
                Fork(one, other) => write!(f, "This allows a fork of {}.", pair(one, other)),
                Pin((role, square), behind) => {
                    write!(f, "This loses the {role} on {square} to a pin against your {behind}.")
                }
                Skewer(front, behind) => {
                    write!(f, "This allows a skewer: your {front} moves, and the {behind} behind it falls.")
                }
                Discovery(Role::King) => write!(f, "This allows a discovered check that wins material."),
                Discovery(role) => write!(f, "This allows a discovered attack on your {role}."),
                Undefended((role, square)) => write!(f, "This leaves the {role} on {square} undefended."),
                Outnumbered((role, square)) => write!(f, "This loses the {role} on {square}."),
                Material(trade) => write!(f, "This loses {}.", spoils(trade)),
            },
            Story::Misses(device) => match device {
                Mate { moves, on_back_rank } => write!(f, "You had {}.", mate(moves, on_back_rank)),
                Promotion => write!(f, "You could have promoted a pawn."),
                Fork(one, other) => write!(f, "You could have forked {}.", pair(one, other)),
                Pin((role, square), behind) => {
                    write!(f, "You could have won the {role} on {square} by a pin against the {behind}.")
                }
                Skewer(front, behind) => {
                    write!(f, "You had a skewer: the {front} moves, and the {behind} behind it falls.")
                }
                Discovery(Role::King) => write!(f, "You had a discovered check that wins material."),
                Discovery(role) => write!(f, "You had a discovered attack on the {role}."),
                Undefended((role, square)) => write!(f, "You could have taken the undefended {role} on {square}."),
                Outnumbered((role, square)) => {
                    write!(f, "You could have won the {role} on {square}.")
                }
                Material(trade) => write!(f, "You could have won {}.", spoils(trade)),
            },
        }
    }
}

fn pieces(counts: [u8; 6]) -> String {
    let name = |role: Role| match counts[role as usize] {
        0 => None,
        1 => Some(format!("{} {role}", if role == Role::Queen { "the" } else { "a" })),
        _ => Some(format!("two {role}s")),
    };
    Role::ALL.into_iter().rev().filter_map(name).collect::<Vec<_>>().join(" and ")
}

fn pair(one: Role, other: Role) -> String {
    if one == other { format!("two {one}s") } else { format!("{one} and {other}") }
}

fn mate(moves: usize, on_back_rank: bool) -> String {
    let number =
        ["one", "two", "three", "four", "five", "six"].get(moves - 1).map_or(moves.to_string(), |&word| word.into());
    format!("{}mate in {number}", if on_back_rank { "a back-rank " } else { "" })
}

fn spoils(trade: Option<Trade>) -> String {
    match trade {
        Some(Trade { taken, given }) if given == [0; 6] => pieces(taken),
        Some(Trade { taken, given }) => format!("{} for {}", pieces(taken), pieces(given)),
        None => "material".into(),
    }
}
