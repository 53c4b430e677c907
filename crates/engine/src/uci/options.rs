//! The options that a UCI client can set.

use std::{env, time::Duration};

use super::command::split_word;
use crate::{
    endings::use_syzygy,
    levels::RATINGS,
    search::{DEFAULT_HASH_MEGABYTES, Engine},
};

const DEFAULT_OVERHEAD: Duration = Duration::from_millis(10);
/// How the protocol writes an empty string.
const EMPTY: &str = "<empty>";
const DEFAULT_RATING: u32 = 1500;

/// The engine, and the settings that only UCI has.
pub struct Settings {
    pub engine: Engine,
    pub overhead: Duration,
    pub is_chess960: bool,
    pub limit_strength: bool,
    pub rating: u32,
    pub plays_likeliest: bool,
}

/// UCI's types of option, each with the function that applies it.
enum OptionKind {
    Spin {
        default: u64,
        min: u64,
        max: u64,
        set: fn(&mut Settings, u64) -> Result<(), String>,
    },
    Check(fn(&mut Settings, bool)),
    Button(fn(&mut Engine)),
    /// It may return a remark for the client.
    Text(fn(&str) -> Result<Option<String>, String>),
}

const OPTIONS: [(&str, OptionKind); 11] = [
    (
        "Hash",
        OptionKind::Spin {
            default: DEFAULT_HASH_MEGABYTES as u64,
            min: 1,
            max: 65_536,
            set: |settings, megabytes| {
                settings.engine.set_hash_size(megabytes as usize).map_err(|_| "There is not that much memory.".into())
            },
        },
    ),
    ("Clear Hash", OptionKind::Button(Engine::clear)),
    (
        "Threads",
        OptionKind::Spin {
            default: 1,
            min: 1,
            max: 256,
            set: |settings, threads| {
                settings.engine.set_threads(threads as usize);
                Ok(())
            },
        },
    ),
    (
        "MultiPV",
        OptionKind::Spin {
            default: 1,
            min: 1,
            max: 256,
            set: |settings, lines| {
                settings.engine.multi_pv = lines as usize;
                Ok(())
            },
        },
    ),
    (
        "Move Overhead",
        OptionKind::Spin {
            default: DEFAULT_OVERHEAD.as_millis() as u64,
            min: 0,
            max: 5000,
            set: |settings, milliseconds| {
                settings.overhead = Duration::from_millis(milliseconds);
                Ok(())
            },
        },
    ),
    ("SyzygyPath", OptionKind::Text(set_syzygy_path)),
    // Clients ponder only with an engine that declares this option. Its value is unused, since `go ponder` starts the
    // pondering.
    ("Ponder", OptionKind::Check(|_, _| {})),
    ("UCI_Chess960", OptionKind::Check(|settings, is_on| settings.is_chess960 = is_on)),
    ("UCI_LimitStrength", OptionKind::Check(|settings, is_on| settings.limit_strength = is_on)),
    (
        "UCI_Elo",
        OptionKind::Spin {
            default: DEFAULT_RATING as u64,
            min: *RATINGS.start() as u64,
            max: *RATINGS.end() as u64,
            set: |settings, rating| {
                settings.rating = rating as u32;
                Ok(())
            },
        },
    ),
    ("LikeliestMove", OptionKind::Check(|settings, is_on| settings.plays_likeliest = is_on)),
];

/// The folders are separated as in the system's `PATH`.
fn set_syzygy_path(value: &str) -> Result<Option<String>, String> {
    let folders: Vec<_> = env::split_paths(value).filter(|folder| !folder.as_os_str().is_empty()).collect();
    let files = use_syzygy(&folders).map_err(|error| error.to_string().replace(char::is_control, "?"))?;
    Ok((files.count > 0).then(|| files.to_string()))
}

/// The `option` lines that answer `uci`.
pub fn declarations() -> impl Iterator<Item = String> {
    OPTIONS.into_iter().map(|(name, kind)| match kind {
        OptionKind::Spin { default, min, max, .. } => {
            format!("option name {name} type spin default {default} min {min} max {max}")
        }
        OptionKind::Check(_) => format!("option name {name} type check default false"),
        OptionKind::Button(_) => format!("option name {name} type button"),
        OptionKind::Text(_) => format!("option name {name} type string default {EMPTY}"),
    })
}

impl Settings {
    pub fn new() -> Settings {
        Settings {
            engine: Engine::new(),
            overhead: DEFAULT_OVERHEAD,
            is_chess960: false,
            limit_strength: false,
            rating: DEFAULT_RATING,
            plays_likeliest: false,
        }
    }

    /// Applies the arguments of `setoption`. It may return a remark for the client.
    pub fn set(&mut self, arguments: &str) -> Result<Option<String>, String> {
        let mut words = Vec::new();
        let (mut word, mut text) = split_word(arguments);
        while !matches!(word, "value" | "") {
            words.push(word);
            (word, text) = split_word(text);
        }
        let name = words.strip_prefix(&["name"]).unwrap_or(&words).join(" ");
        let value = split_word(text).0.to_ascii_lowercase();
        let (name, kind) = OPTIONS
            .into_iter()
            .find(|(known, _)| known.eq_ignore_ascii_case(&name))
            .ok_or("There is no such option.")?;
        match kind {
            OptionKind::Spin { min, max, set, .. } => {
                let number = value.parse().ok().filter(|number| (min..=max).contains(number));
                set(self, number.ok_or(format!("{name} must be from {min} to {max}."))?)?;
            }
            OptionKind::Check(set) => set(self, value.parse().map_err(|_| format!("{name} must be true or false."))?),
            OptionKind::Button(press) => press(&mut self.engine),
            OptionKind::Text(set) => return set(if text == EMPTY { "" } else { text }),
        }
        Ok(None)
    }
}
