//! Saved series. Each has a folder with a `seats.json` and, if it is played on this computer, its database.
//! A series whose seats are a player's also has an `owner.json`.

use std::{
    cmp::Reverse,
    fs::{self, File, TryLockError},
    io,
    path::{Path, PathBuf},
    time::SystemTime,
};

use serde::{Deserialize, Serialize};
use touchmove_protocol::{BySeat, GameId};

use crate::terminal::{
    client::{Address, Token},
    data_folder, describe,
    sign_in::{Owner, SignIn},
};

const FOLDER: &str = "terminal";
const SEATS_FILE: &str = "seats.json";
const OWNER_FILE: &str = "owner.json";
const VERSION: u32 = 1;

/// The seats held in a series. This is the format of `seats.json`, so its serialised names must not change.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Seats {
    version: u32,
    /// The server, or `None` for a series in the folder's own database.
    pub server: Option<Address>,
    /// The current game of the series.
    pub game: GameId,
    /// The earlier games. A link to one of them opens this series too.
    pub earlier: Vec<GameId>,
    pub tokens: BySeat<Option<Token>>,
    pub invite: Option<Token>,
    /// The key that the guest joins with. It is saved before joining, so that a lost response does not lose the seat.
    #[serde(rename = "key")]
    pub join_key: Option<Token>,
    /// The hidden pawns' commitment, as it was seen before the pick.
    #[serde(rename = "seal")]
    pub commitment: Option<String>,
    pub title: String,
    pub is_over: bool,
}

impl Seats {
    pub fn new(server: Option<Address>, game: GameId) -> Seats {
        Seats {
            version: VERSION,
            server,
            game,
            earlier: Vec::new(),
            tokens: BySeat::default(),
            invite: None,
            join_key: None,
            commitment: None,
            title: String::new(),
            is_over: false,
        }
    }

    /// Whether the series was entered through an invitation.
    pub fn is_guest(&self) -> bool {
        self.join_key.is_some()
    }

    pub fn held_tokens(&self) -> Vec<Token> {
        [&self.tokens.host, &self.tokens.guest].into_iter().flatten().cloned().collect()
    }
}

/// A saved series' folder, which has been found but not locked.
#[derive(Clone)]
pub struct SavedSeries {
    pub path: PathBuf,
    pub played_at: SystemTime,
}

impl SavedSeries {
    /// Every saved series, the most recently played first.
    pub fn all() -> Vec<SavedSeries> {
        let Ok(entries) = data_folder::path(FOLDER).and_then(fs::read_dir) else { return Vec::new() };
        let mut all = Vec::new();
        for path in entries.flatten().map(|entry| entry.path()) {
            if let Ok(played_at) = path.join(SEATS_FILE).metadata().and_then(|file| file.modified()) {
                all.push(SavedSeries { path, played_at });
            }
        }
        all.sort_by_key(|saved| Reverse(saved.played_at));
        all
    }

    /// Those that can be read, with their seats.
    pub fn readable() -> Vec<(SavedSeries, Seats)> {
        SavedSeries::all().into_iter().filter_map(|saved| saved.seats().ok().map(|seats| (saved, seats))).collect()
    }

    /// The readable saved series that include this game.
    pub fn containing(game: &GameId) -> Vec<(SavedSeries, Seats)> {
        let mut found = SavedSeries::readable();
        found.retain(|(_, seats)| seats.game == *game || seats.earlier.contains(game));
        found
    }

    /// Reads `seats.json`. The error is a sentence for the player.
    pub fn seats(&self) -> Result<Seats, String> {
        data_folder::read(&self.path.join(SEATS_FILE), VERSION)
    }

    /// The player whose seats these are. The series is deleted here when they sign out.
    pub fn owner(&self) -> Option<Owner> {
        data_folder::read(&self.path.join(OWNER_FILE), VERSION).ok()
    }

    pub fn set_owner(&self, owner: &Owner) -> io::Result<()> {
        data_folder::write(&self.path, OWNER_FILE, owner)
    }

    pub fn owners_sign_in(&self) -> Option<SignIn> {
        self.owner()?.sign_in()
    }

    /// Whether it can be played from here, by a seat's token or by its owner's.
    pub fn has_seat(&self, seats: &Seats) -> bool {
        !seats.held_tokens().is_empty() || self.owners_sign_in().is_some()
    }

    /// Its line in a list, without a full stop.
    pub fn describe(&self, seats: &Seats) -> String {
        let place = seats.server.as_ref().map(|server| format!(" at {server}")).unwrap_or_default();
        let state = if seats.is_over { "finished" } else { "unfinished" };
        format!("{}{place}, {state}, {}", seats.title, describe::age(self.played_at.elapsed().unwrap_or_default()))
    }

    pub fn delete(&self) -> io::Result<()> {
        fs::remove_dir_all(&self.path)
    }
}

/// A series' folder, locked against other terminals until this is dropped.
pub struct SeriesFolder {
    path: PathBuf,
    _lock: File,
}

impl SeriesFolder {
    pub fn create(owner: Option<&Owner>) -> io::Result<SeriesFolder> {
        let path = data_folder::path(FOLDER)?.join(Token::random().to_string());
        data_folder::create_private(&path)?;
        owner.map(|owner| data_folder::write(&path, OWNER_FILE, owner)).transpose()?;
        SeriesFolder::try_lock(&path)?.ok_or_else(|| io::ErrorKind::ResourceBusy.into())
    }

    /// Locks the folder. Returns `None` if another terminal has it.
    pub fn try_lock(path: &Path) -> io::Result<Option<SeriesFolder>> {
        let lock = File::create(path.join("lock"))?;
        // Other errors are ignored, so that a game can be played on a file system without locks.
        let is_taken = matches!(lock.try_lock(), Err(TryLockError::WouldBlock));
        Ok((!is_taken).then(|| SeriesFolder { path: path.into(), _lock: lock }))
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    pub fn save(&self, seats: &Seats) -> io::Result<()> {
        data_folder::write(&self.path, SEATS_FILE, seats)
    }

    /// Deletes the folder of a series that never started.
    pub fn discard(self) {
        let _ = fs::remove_dir_all(&self.path);
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    #[test]
    fn a_released_seats_file_is_read_and_written_unchanged() {
        let stored = json!({
            "version": 1, "server": "https://club.example/chess/", "game": "second", "earlier": ["first"],
            "tokens": { "host": null, "guest": "token" }, "invite": "invite", "key": "key", "seal": "cd2e",
            "title": "Opponent against You", "is_over": false,
        });
        let seats: Seats = serde_json::from_value(stored.clone()).unwrap();
        assert!(seats.is_guest());
        assert_eq!(json!(seats), stored);
    }
}
