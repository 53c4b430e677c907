//! Clocks and time controls as text.

use std::time::Duration;

use touchmove_protocol::TimeControl;
use touchmove_rules::Color;

use crate::terminal::{game::Game, text::count};

/// A side's remaining time as a sentence, or `None` in a game with no clock.
pub fn time_line(game: &Game, color: Color) -> Option<String> {
    let seconds = game.time_left(color)?.as_secs();
    let minutes = if seconds >= 60 { count(seconds / 60, "minute") + " " } else { String::new() };
    Some(format!("{color} has {minutes}{}.", count(seconds % 60, "second")))
}

/// A time control, as in "5 min + 3 s".
pub fn time_control(TimeControl { initial, increment }: TimeControl) -> String {
    let start = if initial % 60.0 == 0.0 { format!("{} min", initial / 60.0) } else { format!("{initial} s") };
    if increment > 0.0 { format!("{start} + {increment} s") } else { start }
}

/// A time as a chess clock shows it: rounded down, and with tenths in the last ten seconds.
pub fn clock_face(left: Duration) -> String {
    let (minutes, seconds) = (left.as_secs() / 60, left.as_secs() % 60);
    match minutes {
        0 if seconds < 10 => format!("0:{seconds:02}.{}", left.subsec_millis() / 100),
        0..60 => format!("{minutes}:{seconds:02}"),
        _ => format!("{}:{:02}:{seconds:02}", minutes / 60, minutes % 60),
    }
}
