//! A session's game as PGN.

use touchmove_protocol::Seat;
use touchmove_rules::Color;

use super::GameSession;
use crate::{bot::BotSeat, entry::Pairing};

/// Dates are in UTC, since the players may be in different time zones.
pub fn write(session: &GameSession) -> String {
    let opened = jiff::Timestamp::from_millisecond(session.setup.at.as_millis()).unwrap_or_default();
    let date = opened.strftime("%Y.%m.%d").to_string();
    let time = opened.strftime("%H:%M:%S").to_string();
    let (event, site, round) = match session.setup.pairing.as_deref() {
        Some(Pairing { paired, site }) => (&*paired.event, &**site, format!("{}.{}", paired.round, paired.board)),
        None => {
            let event = if session.is_rated { "Rated game" } else { "Casual game" };
            (event, "Touchmove", session.setup.series.game_number.to_string())
        }
    };
    let [white, black] = Color::ALL.map(|color| player_name(session, color).unwrap_or("?".into()));
    let mut tags = vec![
        ("Event", event),
        ("Site", site),
        ("Date", &date),
        ("Round", &round),
        ("White", &white),
        ("Black", &black),
        ("GameId", session.id.as_str()),
        ("UTCDate", &date),
        ("UTCTime", &time),
    ];
    if session.has_bot()
        && let Some(color) = session.seated.seats().color_of(Seat::Guest)
    {
        tags.push((if color == Color::White { "WhiteType" } else { "BlackType" }, "program"));
    }
    session.seated.game().pgn(&tags)
}

fn player_name(session: &GameSession, color: Color) -> Option<String> {
    let seat = session.seated.seats().seat_of(color)?;
    let name = session.name_in(seat)?;
    if let Some(double) = session.setup.bot.as_ref().and_then(|bot| bot.double.as_ref()).filter(|_| seat == Seat::Guest)
    {
        return Some(format!("{name} (Touchmove at {})", double.rating));
    }
    let following = session.following().map(|following| following.place.level);
    Some(match following.or(session.bot.as_ref().and_then(BotSeat::level).map(f64::from)) {
        Some(level) if seat == Seat::Guest => format!("{name} (Touchmove level {level})"),
        _ => name,
    })
}
