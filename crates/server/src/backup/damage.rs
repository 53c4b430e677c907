//! The report of what a backup or an export could not save.

use std::{
    fmt,
    path::{Path, PathBuf},
};

use touchmove_protocol::GameId;
use touchmove_session::{Entry, GameSession};

use crate::store::{LOST_STEP, salvage::Losses};

#[derive(Debug, Default)]
pub struct DamageReport {
    /// Set if the file itself is damaged, and not only the text of some rows.
    file: Option<PathBuf>,
    losses: Losses,
    whole_games: u64,
    /// One for each damaged game.
    lines: Vec<String>,
}

impl DamageReport {
    pub fn for_file(file: &Path, losses: Losses) -> DamageReport {
        DamageReport { file: Some(file.into()), losses, ..DamageReport::default() }
    }

    /// Returns the game if it is whole, and otherwise adds it to the report.
    pub fn replay(&mut self, id: &str, log: &[String]) -> Option<GameSession> {
        let Some(game) = GameId::parse(id) else {
            self.lines.push(format!("{id:?} is not the id of a game."));
            return None;
        };
        let Ok(session) = GameSession::replay(game.clone(), log) else {
            self.lines.push(describe(game, log));
            return None;
        };
        if self.losses.garbled_games.contains(id) {
            self.lines.push(format!("{id} is saved, but with one or more characters replaced by �."));
        }
        self.whole_games += 1;
        Some(session)
    }

    pub fn whole_games(&self) -> u64 {
        self.whole_games
    }

    pub fn has_damage(&self) -> bool {
        self.file.is_some() || !self.lines.is_empty()
    }
}

/// Names the damaged step, and gives the PGN up to it on one line. An export omits it, as it would look unfinished.
fn describe(id: GameId, log: &[String]) -> String {
    let cause = |step: usize| if log.get(step).is_none_or(|it| it == LOST_STEP) { "is lost" } else { "is unreadable" };
    let Ok(mut session) = GameSession::replay(id.clone(), log.get(..1).unwrap_or_default()) else {
        return format!("{id}: its start {}.", cause(0));
    };
    let applies = |step: &&String| Entry::decode(step).and_then(|entries| session.apply(&entries)).is_ok();
    let sound = 1 + log[1..].iter().take_while(applies).count();
    // Replay again, since the step that failed may have been applied in part.
    let pgn = GameSession::replay(id.clone(), &log[..sound]).map(|session| session.pgn()).unwrap_or_default();
    let words: Vec<&str> =
        pgn.split(|it: char| it.is_whitespace() || it.is_control()).filter(|it| !it.is_empty()).collect();
    format!("{id}: step {sound} {}. The game until then: {}", cause(sound), words.join(" "))
}

impl fmt::Display for DamageReport {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(file) = &self.file {
            write!(f, "{} is damaged. All that could be read is saved", file.display())?;
            f.write_str(if self.lines.is_empty() { ", and no game that it names has lost a move." } else { ". " })?;
        }
        if !self.lines.is_empty() {
            write!(f, "These games are damaged:\n  {}", self.lines.join("\n  "))?;
        }
        for table in &self.losses.incomplete_tables {
            write!(f, "\nThe table {table:?} may have lost rows.")?;
        }
        Ok(())
    }
}
