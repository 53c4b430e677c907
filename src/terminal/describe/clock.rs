//! Clocks and time controls as text.

use std::time::Duration;

use touchmove_protocol::TimeControl;
use touchmove_rules::Color;

use crate::terminal::{game::Game, text::count};

/// A side's remaining time as a sentence, or `None` in a game with no clock.
pub fn time_line(game: &Game, color: Color) -> Option<String> {
    if game.details.days.is_some() {
        let left = long_time(game.time_left(color)?);
        return Some(format!(
            "{color} has {left} for {} move.",
            if game.turn() == color { "this" } else { "the next" }
        ));
    }
    let seconds = game.time_left(color)?.as_secs();
    let minutes = if seconds >= 60 { count(seconds / 60, "minute") + " " } else { String::new() };
    Some(format!("{color} has {minutes}{}.", count(seconds % 60, "second")))
}

pub fn days_a_move(days: u32) -> String {
    format!("{} a move", count(days.into(), "day"))
}

/// The two largest units of a long time, as in "2 days 5 hours".
pub fn long_time(left: Duration) -> String {
    largest_units(left).map(|(number, unit)| count(number, unit)).collect::<Vec<_>>().join(" ")
}

/// The clock of a game over days, as in "2d 5h".
pub fn days_face(left: Duration) -> String {
    largest_units(left).map(|(number, unit)| format!("{number}{}", &unit[..1])).collect::<Vec<_>>().join(" ")
}

/// Rounded down. The smaller unit is left out if there is none of it.
fn largest_units(time: Duration) -> impl Iterator<Item = (u64, &'static str)> {
    let minutes = time.as_secs() / 60;
    let (larger, smaller) = match minutes {
        0 => ((time.as_secs(), "second"), None),
        1..60 => ((minutes, "minute"), None),
        60..1440 => ((minutes / 60, "hour"), Some((minutes % 60, "minute"))),
        _ => ((minutes / 1440, "day"), Some((minutes / 60 % 24, "hour"))),
    };
    [larger].into_iter().chain(smaller.filter(|&(number, _)| number > 0))
}

/// How long ago something was, as in "3 hours ago".
pub fn age(elapsed: Duration) -> String {
    let time = match elapsed.as_secs() / 60 {
        0 => return "just now".into(),
        minutes @ 1..120 => count(minutes, "minute"),
        minutes @ 120..2880 => count(minutes / 60, "hour"),
        minutes => count(minutes / 1440, "day"),
    };
    format!("{time} ago")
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_long_time_has_its_two_largest_units() {
        for (seconds, face, words) in [
            (259_200, "3d", "3 days"),
            (259_199, "2d 23h", "2 days 23 hours"),
            (3_660, "1h 1m", "1 hour 1 minute"),
            (3_599, "59m", "59 minutes"),
            (0, "0s", "0 seconds"),
        ] {
            let left = Duration::from_secs(seconds);
            assert_eq!((days_face(left), long_time(left)), (face.into(), words.into()));
        }
    }
}
