//! Writing a game in PGN's export format.

use std::time::Duration;

use crate::{
    board::Color,
    game::{Ending, Game, TimeControl},
    position::Position,
};

/// The export format keeps lines of moves under 80 characters.
const LINE_WIDTH: usize = 79;

/// The tags that every game has, in their fixed order, with the values that mean "unknown".
const ROSTER: [(&str, &str); 6] =
    [("Event", "?"), ("Site", "?"), ("Date", "????.??.??"), ("Round", "?"), ("White", "?"), ("Black", "?")];

impl Game {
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
        let mut all: Vec<(String, String)> = Vec::new();
        let own = self.own_tags();
        let own = own.iter().map(|(name, value)| (*name, value.as_str()));
        for (name, value) in ROSTER.into_iter().chain([("Result", "*")]).chain(tags.iter().copied()).chain(own) {
            let name = name.replace(|c: char| !c.is_ascii_alphanumeric(), "_");
            let value = value.replace('\\', "\\\\").replace('"', "\\\"").replace(char::is_control, " ");
            match all.iter_mut().find(|(known, _)| *known == name) {
                Some(tag) => tag.1 = value,
                None if name.is_empty() => {}
                None => all.push((name, value)),
            }
        }
        let header: String = all.iter().map(|(name, value)| format!("[{name} \"{value}\"]\n")).collect();
        format!("{header}\n{}\n\n", wrap(&self.movetext()))
    }

    fn own_tags(&self) -> Vec<(&'static str, String)> {
        let mut tags = vec![("Result", self.result().to_owned())];
        if self.start().is_chess960() {
            tags.push(("Variant", "Chess960".to_owned()));
        }
        if *self.start() != Position::default() {
            tags.extend([("SetUp", "1".to_owned()), ("FEN", self.start().fen())]);
        }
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
                _ => "normal",
            };
            tags.push(("Termination", termination.to_owned()));
        }
        tags
    }

    /// The pieces of the movetext that a line break must not split.
    fn movetext(&self) -> Vec<String> {
        let mut tokens = Vec::new();
        let mut follows_move = false;
        for ply in self.plies() {
            let (number, san) = (ply.before().fullmove_number(), ply.before().san(ply.played()));
            tokens.push(match ply.before().turn() {
                Color::White => format!("{number}. {san}"),
                Color::Black if follows_move => san,
                Color::Black => format!("{number}... {san}"),
            });
            tokens.extend(ply.time_left().map(clock_comment));
            follows_move = ply.time_left().is_none();
        }
        tokens.push(self.result().to_owned());
        tokens
    }
}

fn time_control(control: TimeControl) -> String {
    // The tag has only whole seconds.
    format!("{:.0}+{:.0}", control.initial().as_secs_f64(), control.increment().as_secs_f64())
}

fn clock_comment(left: Duration) -> String {
    let seconds = left.as_secs();
    format!("{{[%clk {}:{:02}:{:02}]}}", seconds / 3600, seconds / 60 % 60, seconds % 60)
}

fn wrap(tokens: &[String]) -> String {
    let mut lines: Vec<String> = Vec::new();
    for token in tokens {
        match lines.last_mut() {
            Some(line) if line.len() + 1 + token.len() <= LINE_WIDTH => line.extend([" ", token]),
            _ => lines.push(token.clone()),
        }
    }
    lines.join("\n")
}
