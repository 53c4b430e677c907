//! Where the following level stands, and how a game stands to its chosen opening.

use touchmove_protocol::{OpeningProgress, Uncounted};

use super::players::name_by_color;
use crate::terminal::game::Game;

pub fn following_line(game: &Game) -> Option<String> {
    let following = game.details.bot.as_ref()?.following.filter(|following| following.next.is_none())?;
    let effect = if following.uncounted.is_some() { ", where this game leaves it" } else { "" };
    Some(format!("This level follows the results. It stands at {}{effect}.", following.place.level))
}

/// How a finished game has moved the following level.
pub fn next_level_line(game: &Game) -> Option<String> {
    let following = game.details.bot.as_ref()?.following?;
    let (now, next) = (following.place.level, following.next?.level);
    Some(match following.uncounted {
        Some(Uncounted::Helped) => format!("After a hint or a takeback, the level stays at {now}."),
        Some(Uncounted::Uneven) => format!("After odds or a set start, the level stays at {now}."),
        _ if next > now => format!("The level goes up from {now} to {next}."),
        _ if next < now => format!("The level goes down from {now} to {next}."),
        _ => format!("The level stays at {now}."),
    })
}

pub fn opening_line(game: &Game) -> Option<String> {
    let OpeningProgress { name, ended_at_move, left_by, expected } = game.terms.opening.as_ref()?;
    Some(match (ended_at_move, left_by) {
        (None, _) => format!("Opening: {}.", name.as_deref().unwrap_or("the chosen lines")),
        (Some(number), None) => format!("The line ended at move {number}. The computer plays on by itself."),
        (Some(number), &Some(by)) => {
            let who = if game.is_you(by.into()) { "You".into() } else { name_by_color(game, by.into()) };
            let expected: Vec<&str> = expected.iter().map(|it| it.san.as_str()).collect();
            format!("{who} left the lines at move {number}. They had {}.", expected.join(" or "))
        }
    })
}
