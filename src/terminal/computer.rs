//! Choosing a computer opponent, and remembering the following level for somebody who is no player.

use std::io;

use serde::{Deserialize, Serialize};
use touchmove_engine::Level;
use touchmove_protocol::{FollowingPlace, NewGame, Timestamp};

use super::data_folder;

const FOLDER: &str = "computer";
const FILE: &str = "following.json";
const VERSION: u32 = 1;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Computer {
    Level(Level),
    /// The level that follows the player's results.
    Following,
}

impl Computer {
    /// Parses a level's number or name, or "follow".
    pub fn parse(text: &str) -> Result<Computer, String> {
        if text.eq_ignore_ascii_case("follow") {
            return Ok(Computer::Following);
        }
        let is_named = |level: &Level| text.parse() == Ok(level.number()) || text.eq_ignore_ascii_case(level.name());
        let highest = Level::all().count() - 1;
        let level = Level::all().find(is_named).map(Computer::Level);
        level.ok_or_else(|| format!("The levels go from 0 to {highest}. Or give follow, for one that follows you."))
    }

    pub fn new_game(self) -> NewGame {
        match self {
            Computer::Level(level) => NewGame { bot: Some(level.number()), ..NewGame::default() },
            Computer::Following => NewGame { follows: Some(true), ..NewGame::default() },
        }
    }
}

/// Where the following level stands on this computer. This is the format of `following.json`.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct SavedPlace {
    version: u32,
    place: FollowingPlace,
    /// When the game that left it there began.
    began_at: Timestamp,
}

impl SavedPlace {
    pub fn new(place: FollowingPlace, began_at: Timestamp) -> SavedPlace {
        SavedPlace { version: VERSION, place, began_at }
    }

    /// Makes a game against the following level start from the saved place, if there is one.
    pub fn apply_to(game: &mut NewGame) {
        if game.wants_following() {
            game.follows_from = SavedPlace::read().map(|saved| saved.place);
        }
    }

    /// An older game does not replace the place of a newer one, as when it is opened again to be reviewed.
    pub fn save(self) -> io::Result<()> {
        if SavedPlace::read().is_some_and(|saved| saved.began_at >= self.began_at) {
            return Ok(());
        }
        let folder = data_folder::path(FOLDER)?;
        data_folder::create_private(&folder)?;
        data_folder::write(&folder, FILE, &self)
    }

    fn read() -> Option<SavedPlace> {
        data_folder::read(&data_folder::path(FOLDER).ok()?.join(FILE), VERSION).ok()
    }
}
