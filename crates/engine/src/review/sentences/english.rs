use touchmove_rules::Role;

use super::{Device::*, Story, Trade};

pub fn tell(story: Story) -> String {
    match story {
        Story::Stalemates => "This is stalemate: your opponent has no move, so the game is drawn.".into(),
        Story::BadTrade(trade) => format!("This trade gives {}.", spoils(Some(trade))),
        Story::Allows(device) => match device {
            Mate { moves, on_back_rank } => format!("This allows {}.", mate(moves, on_back_rank)),
            Promotion => "This lets a pawn promote.".into(),
            Fork(one, other) => format!("This allows a fork of {}.", pair(one, other)),
            Pin((role, square), behind) => {
                format!("This loses the {role} on {square} to a pin against your {behind}.")
            }
            Skewer(front, behind) => {
                format!("This allows a skewer: your {front} moves, and the {behind} behind it falls.")
            }
            Discovery(Role::King) => "This allows a discovered check that wins material.".into(),
            Discovery(role) => format!("This allows a discovered attack on your {role}."),
            Undefended((role, square)) => format!("This leaves the {role} on {square} undefended."),
            Outnumbered((role, square)) => format!("This loses the {role} on {square}."),
            Material(trade) => format!("This loses {}.", spoils(trade)),
        },
        Story::Misses(device) => match device {
            Mate { moves, on_back_rank } => format!("You had {}.", mate(moves, on_back_rank)),
            Promotion => "You could have promoted a pawn.".into(),
            Fork(one, other) => format!("You could have forked {}.", pair(one, other)),
            Pin((role, square), behind) => {
                format!("You could have won the {role} on {square} by a pin against the {behind}.")
            }
            Skewer(front, behind) => {
                format!("You had a skewer: the {front} moves, and the {behind} behind it falls.")
            }
            Discovery(Role::King) => "You had a discovered check that wins material.".into(),
            Discovery(role) => format!("You had a discovered attack on the {role}."),
            Undefended((role, square)) => format!("You could have taken the undefended {role} on {square}."),
            Outnumbered((role, square)) => {
                format!("You could have won the {role} on {square}.")
            }
            Material(trade) => format!("You could have won {}.", spoils(trade)),
        },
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
