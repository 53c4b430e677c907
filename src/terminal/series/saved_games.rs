//! What is kept between runs: a folder for each series, with its seats and, if it is played here, its database.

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

use crate::terminal::client::{
    Address,
    wire::{self, BySeat, Token},
};

const SEATS_FILE: &str = "seats.json";
const VERSION: u32 = 1;

/// The seats that this person holds in a series.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Seats {
    version: u32,
    /// `None` for a series in the folder's own database.
    pub server: Option<Address>,
    pub game: Token,
    /// The games before it, whose links still lead here.
    pub earlier: Vec<Token>,
    pub tokens: BySeat<Option<Token>>,
    pub invite: Option<Token>,
    /// What the guest joined with. It is kept first, so that a lost answer does not lose the seat.
    pub key: Option<Token>,
    /// The hidden pawns' commitment, as it was seen before the pick.
    pub seal: Option<String>,
    pub title: String,
    pub is_over: bool,
}

impl Seats {
    pub fn new(server: Option<Address>, game: Token) -> Seats {
        Seats {
            version: VERSION,
            server,
            game,
            earlier: Vec::new(),
            tokens: BySeat::default(),
            invite: None,
            key: None,
            seal: None,
            title: String::new(),
            is_over: false,
        }
    }

    pub fn held_tokens(&self) -> Vec<Token> {
        [&self.tokens.host, &self.tokens.guest].into_iter().flatten().cloned().collect()
    }
}

/// A series as it lies on the shelf.
pub struct SavedSeries {
    pub path: PathBuf,
    pub played_at: SystemTime,
}

impl SavedSeries {
    /// Every series, the one played last first.
    pub fn all() -> Vec<SavedSeries> {
        let folders =
            saved_games_dir().and_then(fs::read_dir).into_iter().flatten().flatten().map(|entry| entry.path());
        let saved_series = |path: PathBuf| {
            Some(SavedSeries { played_at: path.join(SEATS_FILE).metadata().ok()?.modified().ok()?, path })
        };
        let mut all: Vec<SavedSeries> = folders.filter_map(saved_series).collect();
        all.sort_by_key(|saved_series| Reverse(saved_series.played_at));
        all
    }

    pub fn seats(&self) -> Result<Seats, String> {
        let file = self.path.join(SEATS_FILE);
        let read = || -> io::Result<Seats> {
            let stored: Value = wire::read(&fs::read(&file)?)?;
            if stored["version"].as_u64().is_some_and(|version| version > VERSION.into()) {
                return Err(io::Error::other("it is from a newer Touchmove"));
            }
            Ok(serde_json::from_value(stored)?)
        };
        read().map_err(|error| format!("Cannot read {}, which is left as it is: {error}.", file.display()))
    }
}

/// A series' folder, which no other terminal uses while this is held.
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
        SeriesFolder::take(&path)?.ok_or_else(|| io::ErrorKind::ResourceBusy.into())
    }

    /// `None` if another terminal has it.
    pub fn take(path: &Path) -> io::Result<Option<SeriesFolder>> {
        let lock = File::create(path.join("lock"))?;
        // A file system without locks is no reason not to play.
        let is_taken = matches!(lock.try_lock(), Err(TryLockError::WouldBlock));
        Ok((!is_taken).then(|| SeriesFolder { path: path.into(), _lock: lock }))
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    /// The file is whole at every moment, and only its owner can read it.
    pub fn save(&self, seats: &Seats) -> io::Result<()> {
        let mut file = NamedTempFile::new_in(&self.path)?;
        file.write_all(&serde_json::to_vec_pretty(seats)?)?;
        file.as_file().sync_all()?;
        file.persist(self.path.join(SEATS_FILE))?;
        // Makes the new name durable, on systems that can open a folder.
        let _ = File::open(&self.path).and_then(|folder| folder.sync_all());
        Ok(())
    }

    /// For a series that came to nothing.
    pub fn discard(self) {
        let _ = fs::remove_dir_all(&self.path);
    }
}

fn saved_games_dir() -> io::Result<PathBuf> {
    let data = dirs::data_local_dir().ok_or_else(|| io::Error::other("there is no home folder"))?;
    Ok(data.join("touchmove").join("terminal"))
}
