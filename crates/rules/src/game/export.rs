//! Exports a game as PGN.

use std::time::Duration;

use super::{AnyPosition, Ending, Game, GamePosition, Ply, TimeControl};
use crate::{
    board::Color,
    pgn::{self, WrittenMove},
};

impl<P: GamePosition> Game<P> {
    /// The game as PGN, with the given tags.
    ///
    /// The game itself supplies `Result` and, where they apply, `Variant`, `SetUp`, `FEN`, the time
    /// control and `Termination`; these win over given tags of the same name. Values are escaped, and
    /// characters that a tag name cannot hold become underscores.
    ///
    /// ```
    /// use touchmove_rules::Game;
    ///
    /// let mut game = Game::default();
    /// game.play("e4")?;
    /// game.play("c5")?;
    /// let pgn = game.pgn(&[("Event", "Club night")]);
    /// assert!(pgn.starts_with("[Event \"Club night\"]\n"));
    /// assert!(pgn.ends_with("\n1. e4 c5 *\n\n"));
    /// # Ok::<(), touchmove_rules::Refusal>(())
    /// ```
    pub fn pgn(&self, tags: &[(&str, &str)]) -> String {
        let given = tags.iter().map(|&(name, value)| (name, value.to_owned())).filter(|(name, _)| !name.is_empty());
        let start: AnyPosition = (*self.start()).into();
        let has_fen = tags.iter().any(|&(name, _)| name == "FEN");
        let mut own = start.with_kings().map_or_else(|| pgn::fen_tags(start.fen()), |it| pgn::start_tags(it, has_fen));
        own.extend(start.small_game().map(|game| ("Variant", game.name().to_owned())));
        let written = |ply: &Ply<P>| {
            let before: AnyPosition = (*ply.before()).into();
            let (turn, number) = (before.turn(), before.fullmove_number());
            WrittenMove { turn, number, san: before.san(ply.played()), comment: ply.time_left().map(clock_command) }
        };
        pgn::write_moves(given.chain(self.generated_tags()), &own, self.plies().iter().map(written), self.result())
    }

    fn generated_tags(&self) -> Vec<(&'static str, String)> {
        let mut tags = Vec::new();
        if let [Some(white), Some(black)] = Color::ALL.map(|color| self.time_control(color).map(time_control)) {
            if white == black {
                tags.push(("TimeControl", white));
            } else {
                tags.extend([("WhiteTimeControl", white), ("BlackTimeControl", black)]);
            }
        }
        if let Some(outcome) = self.outcome() {
            let termination = match outcome.ending() {
                Ending::Timeout => "time forfeit",
                Ending::Aborted | Ending::Abandonment => "abandoned",
                Ending::Adjudication => "adjudication",
                _ => "normal",
            };
            tags.push(("Termination", termination.to_owned()));
        }
        tags
    }
}

fn time_control(control: TimeControl) -> String {
    // The PGN standard has only whole seconds, but rounding would misstate the control. Engine matches write "10+0.1"
    // too.
    let seconds = |time: Duration| time.as_millis() as f64 / 1000.0;
    if control.is_per_move() {
        return format!("1/{}", seconds(control.initial()));
    }
    format!("{}+{}", seconds(control.initial()), seconds(control.increment()))
}

fn clock_command(left: Duration) -> String {
    let seconds = left.as_secs();
    format!("[%clk {}:{:02}:{:02}]", seconds / 3600, seconds / 60 % 60, seconds % 60)
}
