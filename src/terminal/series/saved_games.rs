//! Saved series. Each has a folder with a `seats.json` and, if it is played on this computer, its database.

use std::{
    cmp::Reverse,
    fs::{self, DirBuilder, File, TryLockError},
    io::{self, Write},
    path::{Path, PathBuf},
    time::SystemTime,
};

use serde::{Deserialize, Serialize};
use serde_json::Value;
use tempfile::NamedTempFile;
use touchmove_protocol::{BySeat, GameId};

use crate::terminal::client::{Address, Token, decode};

const SEATS_FILE: &str = "seats.json";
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
pub struct SavedSeries {
    pub path: PathBuf,
    pub played_at: SystemTime,
}

impl SavedSeries {
    /// Every saved series, the most recently played first.
    pub fn all() -> Vec<SavedSeries> {
        let Ok(entries) = saved_games_dir().and_then(fs::read_dir) else { return Vec::new() };
        let mut all = Vec::new();
        for path in entries.flatten().map(|entry| entry.path()) {
            if let Ok(played_at) = path.join(SEATS_FILE).metadata().and_then(|file| file.modified()) {
                all.push(SavedSeries { path, played_at });
            }
        }
        all.sort_by_key(|saved| Reverse(saved.played_at));
        all
    }

    /// The readable saved series that include this game, with their seats.
    pub fn containing(game: &GameId) -> Vec<(SavedSeries, Seats)> {
        let readable =
            SavedSeries::all().into_iter().filter_map(|saved| saved.seats().ok().map(|seats| (saved, seats)));
        readable.filter(|(_, seats)| seats.game == *game || seats.earlier.contains(game)).collect()
    }

    /// Reads `seats.json`. The error is a sentence for the player.
    pub fn seats(&self) -> Result<Seats, String> {
        let file = self.path.join(SEATS_FILE);
        let read = || -> io::Result<Seats> {
            let stored: Value = decode::json(&fs::read(&file)?)?;
            if stored["version"].as_u64().is_some_and(|version| version > VERSION.into()) {
                return Err(io::Error::other("it is from a newer Touchmove"));
            }
            Ok(serde_json::from_value(stored)?)
        };
        read().map_err(|error| format!("Cannot read {}, which is left as it is: {error}.", file.display()))
    }
}

/// A series' folder, locked against other terminals until this is dropped.
pub struct SeriesFolder {
    path: PathBuf,
    _lock: File,
}

impl SeriesFolder {
    pub fn create() -> io::Result<SeriesFolder> {
        let path = saved_games_dir()?.join(Token::random().to_string());
        let mut builder = DirBuilder::new();
        #[cfg(unix)]
        std::os::unix::fs::DirBuilderExt::mode(&mut builder, 0o700);
        fs::create_dir_all(saved_games_dir()?)?;
        builder.create(&path)?;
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

    /// Replaces `seats.json` atomically, with a file that only its owner can read.
    pub fn save(&self, seats: &Seats) -> io::Result<()> {
        let mut file = NamedTempFile::new_in(&self.path)?;
        file.write_all(&serde_json::to_vec_pretty(seats)?)?;
        file.as_file().sync_all()?;
        file.persist(self.path.join(SEATS_FILE))?;
        // Make the rename durable, on systems that can open a folder.
        let _ = File::open(&self.path).and_then(|folder| folder.sync_all());
        Ok(())
    }

    /// Deletes the folder of a series that never started.
    pub fn discard(self) {
        let _ = fs::remove_dir_all(&self.path);
    }
}

fn saved_games_dir() -> io::Result<PathBuf> {
    let data = dirs::data_local_dir().ok_or_else(|| io::Error::other("there is no home folder"))?;
    Ok(data.join("touchmove").join("terminal"))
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
