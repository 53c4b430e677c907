//! The numbered list of saved series that the `games` command shows.

use crate::terminal::{
    message::{Message, Topic},
    series::{SavedSeries, Seats},
    text::{count, list, strip_controls},
};

/// Finished series are listed only among this many latest. Unfinished ones are always listed.
const MAX_GAMES_LISTED: usize = 20;

/// The list as a page of text. It leaves out the `current` series.
pub fn page(current: &Seats) -> Message {
    let lines = (1..)
        .zip(other_series(current))
        .map(|(number, (saved, seats))| format!("games {number}: {}.", describe(&saved, &seats)));
    Message::page(Topic::Games, list(lines, "\n", "You have no other games."))
}

/// The series with this number in the list, which counts from 1.
pub fn find(current: &Seats, number: usize) -> Option<SavedSeries> {
    other_series(current).into_iter().nth(number.checked_sub(1)?).map(|(saved, _)| saved)
}

fn other_series(current: &Seats) -> Vec<(SavedSeries, Seats)> {
    let mut listed = Vec::new();
    for saved in SavedSeries::all() {
        let Ok(seats) = saved.seats() else { continue };
        let tokens = seats.held_tokens();
        let is_other = !tokens.is_empty() && tokens != current.held_tokens();
        if is_other && (listed.len() < MAX_GAMES_LISTED || !seats.is_over) {
            listed.push((saved, seats));
        }
    }
    listed
}

fn describe(saved: &SavedSeries, seats: &Seats) -> String {
    let age = match saved.played_at.elapsed().unwrap_or_default().as_secs() / 60 {
        minutes @ 0..120 => count(minutes, "minute"),
        minutes @ 120..2880 => count(minutes / 60, "hour"),
        minutes => count(minutes / 1440, "day"),
    };
    let place = seats.server.as_ref().map(|server| format!(" at {server}")).unwrap_or_default();
    let state = if seats.is_over { "finished" } else { "unfinished" };
    strip_controls(&format!("{}{place}, {state}, {age} ago", seats.title))
}
