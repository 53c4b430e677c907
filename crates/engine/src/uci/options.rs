//! The options that a UCI client can set.

use std::time::Duration;

use crate::{
    levels::RATINGS,
    search::engine::{DEFAULT_MEGABYTES, Engine},
};

const DEFAULT_OVERHEAD: Duration = Duration::from_millis(10);
const DEFAULT_RATING: u32 = 1500;

/// The engine, and what only the protocol needs.
pub struct Settings {
    pub engine: Engine,
    pub overhead: Duration,
    pub is_chess960: bool,
    pub limits_strength: bool,
    pub rating: u32,
}

enum Kind {
    /// The default, the least and the most.
    Number([u64; 3], fn(&mut Settings, u64) -> Result<(), String>),
    Switch(fn(&mut Settings, bool)),
    Button(fn(&mut Engine)),
}

const OPTIONS: [(&str, Kind); 9] = [
    (
        "Hash",
        Kind::Number([DEFAULT_MEGABYTES as u64, 1, 65_536], |Settings { engine, .. }, megabytes| {
            engine.set_table_size(megabytes as usize).map_err(|_| "There is not that much memory.".into())
        }),
    ),
    ("Clear Hash", Kind::Button(Engine::forget)),
    (
        "Threads",
        Kind::Number([1, 1, 256], |Settings { engine, .. }, threads| {
            engine.set_threads(threads as usize);
            Ok(())
        }),
    ),
    (
        "MultiPV",
        Kind::Number([1, 1, 256], |Settings { engine, .. }, lines| {
            engine.lines = lines as usize;
            Ok(())
        }),
    ),
    (
        "Move Overhead",
        Kind::Number([DEFAULT_OVERHEAD.as_millis() as u64, 0, 5000], |settings, milliseconds| {
            settings.overhead = Duration::from_millis(milliseconds);
            Ok(())
        }),
    ),
    // Clients ponder only with an engine that has this option, but it is `go ponder` that does it.
    ("Ponder", Kind::Switch(|_, _| {})),
    ("UCI_Chess960", Kind::Switch(|settings, is_on| settings.is_chess960 = is_on)),
    ("UCI_LimitStrength", Kind::Switch(|settings, is_on| settings.limits_strength = is_on)),
    (
        "UCI_Elo",
        Kind::Number([DEFAULT_RATING as u64, *RATINGS.start() as u64, *RATINGS.end() as u64], |settings, rating| {
            settings.rating = rating as u32;
            Ok(())
        }),
    ),
];

pub fn declarations() -> impl Iterator<Item = String> {
    OPTIONS.into_iter().map(|(name, kind)| match kind {
        Kind::Number([default, least, most], _) => {
            format!("option name {name} type spin default {default} min {least} max {most}")
        }
        Kind::Switch(_) => format!("option name {name} type check default false"),
        Kind::Button(_) => format!("option name {name} type button"),
    })
}

impl Settings {
    pub fn new() -> Settings {
        Settings {
            engine: Engine::new(),
            overhead: DEFAULT_OVERHEAD,
            is_chess960: false,
            limits_strength: false,
            rating: DEFAULT_RATING,
        }
    }

    /// Takes the arguments of `setoption`.
    pub fn set(&mut self, words: &[&str]) -> Result<(), String> {
        let words = words.strip_prefix(&["name"]).unwrap_or(words);
        let (name, value) = words.split_at(words.iter().position(|&word| word == "value").unwrap_or(words.len()));
        let (name, value) = (name.join(" "), value.get(1).unwrap_or(&"").to_ascii_lowercase());
        let (name, kind) = OPTIONS
            .into_iter()
            .find(|(known, _)| known.eq_ignore_ascii_case(&name))
            .ok_or("There is no such option.")?;
        match kind {
            Kind::Number([_, least, most], set) => {
                let number = value.parse().ok().filter(|number| (least..=most).contains(number));
                set(self, number.ok_or(format!("{name} must be from {least} to {most}."))?)?;
            }
            Kind::Switch(set) => set(self, value.parse().map_err(|_| format!("{name} must be true or false."))?),
            Kind::Button(press) => press(&mut self.engine),
        }
        Ok(())
    }
}
