use jiff::Timestamp;
use touchmove_rules::Color;

use super::Table;

impl Table {
    /// The game as PGN. Dates are in UTC, since the players may be in different time zones.
    pub fn pgn(&self) -> String {
        let name = |color| self.person(self.seat_of(color)?)?.name.as_deref();
        let opened = Timestamp::from_millisecond(self.opening.at).unwrap_or_default();
        let date = opened.strftime("%Y.%m.%d").to_string();
        self.game.pgn(&[
            ("Event", "Casual game"),
            ("Site", "Touchmove"),
            ("Date", &date),
            ("Round", &self.opening.series.round.to_string()),
            ("White", name(Color::White).unwrap_or("?")),
            ("Black", name(Color::Black).unwrap_or("?")),
            ("GameId", self.id.as_str()),
            ("UTCDate", &date),
            ("UTCTime", &opened.strftime("%H:%M:%S").to_string()),
        ])
    }
}
