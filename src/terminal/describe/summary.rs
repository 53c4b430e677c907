//! One of a player's games, as a line in a list.

use std::time::SystemTime;

use touchmove_protocol::{Color, GameSummary, Seat, Status};
use touchmove_rules::{Ending, SmallGame};

use super::{
    clock::{age, days_a_move, long_time, time_control},
    players::shortened,
    terms::pieces,
};

/// What the game waits for or how it ended, and then its terms. It has no full stop.
pub fn summary_line(game: &GameSummary) -> String {
    let now = SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default();
    let left = game.deadline.filter(|_| game.your_move && game.days.is_some());
    let (own, others) = match game.seat {
        Seat::Host => (&game.handicap.host, &game.handicap.guest),
        Seat::Guest => (&game.handicap.guest, &game.handicap.host),
    };
    let parts = [
        Some(headline(game)),
        game.days.map(days_a_move).or(game.time_control.map(time_control)),
        game.small_game.map(|small| format!("{} (in a browser only)", SmallGame::from(small).name())),
        game.chess960.then(|| "Chess960".into()),
        (!own.is_empty()).then(|| format!("you give up {}", pieces(own))),
        (!others.is_empty()).then(|| format!("they give up {}", pieces(others))),
        game.tuned.then(|| "tuned odds".into()),
        game.rated.then(|| if game.status == Status::Waiting { "rated if both agree" } else { "rated" }.into()),
        left.map(|deadline| format!("{} left", long_time(deadline.to_unix_time().saturating_sub(now)))),
        game.ended_at.map(|ended| age(now.saturating_sub(ended.to_unix_time()))),
    ];
    parts.into_iter().flatten().collect::<Vec<_>>().join(", ")
}

/// What to call the other seat, if anything tells it from others.
pub fn opponent_name(game: &GameSummary) -> Option<String> {
    let player = game.opponent.as_ref().filter(|_| !game.both_seats);
    game.opponent_name.clone().or(player.map(|profile| profile.shown_name())).as_deref().map(shortened)
}

fn headline(game: &GameSummary) -> String {
    let name = opponent_name(game);
    let who = name.as_deref().unwrap_or("a guest");
    let winner = match &*game.result {
        "1-0" => Some(Color::White),
        "0-1" => Some(Color::Black),
        _ => None,
    };
    match game.status {
        Status::Waiting if game.challenges_you => format!("{who} challenges you"),
        Status::Waiting => format!("Waiting for {}", name.as_deref().unwrap_or("a second player")),
        Status::Picking | Status::Ongoing if game.both_seats => format!("On one device with {who}"),
        Status::Picking if game.your_move => format!("Your pick against {who}"),
        Status::Ongoing if game.your_move => format!("Your move against {who}"),
        Status::Picking | Status::Ongoing => format!("Playing {who}"),
        Status::Ended(Ending::Aborted) => format!("Called off against {who}"),
        _ if winner.is_none() => format!("Drawn against {who}"),
        _ if winner == game.you => format!("Won against {who}"),
        _ => format!("Lost to {who}"),
    }
}
