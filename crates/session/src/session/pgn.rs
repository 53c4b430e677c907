use touchmove_protocol::Seat;
use touchmove_rules::Color;

use super::GameSession;

impl GameSession {
    /// The game as PGN. Dates are in UTC, since the players may be in different time zones.
    pub fn pgn(&self) -> String {
        let opened = jiff::Timestamp::from_millisecond(self.setup.at.as_millis()).unwrap_or_default();
        let date = opened.strftime("%Y.%m.%d").to_string();
        let (game_number, time) = (self.setup.series.game_number.to_string(), opened.strftime("%H:%M:%S").to_string());
        let [white, black] = Color::ALL.map(|color| self.name_in_pgn(color).unwrap_or("?".into()));
        let mut tags = vec![
            ("Event", "Casual game"),
            ("Site", "Touchmove"),
            ("Date", &date),
            ("Round", &game_number),
            ("White", &white),
            ("Black", &black),
            ("GameId", self.id.as_str()),
            ("UTCDate", &date),
            ("UTCTime", &time),
        ];
        let bots_color = self.color_of(Seat::Guest).filter(|_| self.has_bot());
        tags.extend(bots_color.map(|color| (if color == Color::White { "WhiteType" } else { "BlackType" }, "program")));
        self.game.pgn(&tags)
    }

    fn name_in_pgn(&self, color: Color) -> Option<String> {
        let seat = self.seat_of(color)?;
        let name = self.occupant(seat)?.name.as_ref()?;
        let level = self.seated_bot().and_then(|bot| bot.level).filter(|_| seat == Seat::Guest);
        Some(level.map_or_else(|| name.clone(), |level| format!("{name} (Touchmove level {level})")))
    }
}
