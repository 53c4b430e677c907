//! Deserializers that accept what a newer server may send.
//!
//! They are for response fields whose types are also read from requests or from the log, and must be strict there.

use serde::{Deserialize, Deserializer, de::IgnoredAny};

use crate::{
    bots::BotFailure,
    phrases::Said,
    types::{BySeat, TimeControl},
};

#[derive(Deserialize)]
#[serde(untagged)]
enum MaybeKnown<T> {
    Known(T),
    Unknown(IgnoredAny),
}

/// Reads an optional value, and gives `fallback` in place of one that this version does not know.
fn known_or<'de, T: Deserialize<'de>, D: Deserializer<'de>>(
    deserializer: D,
    fallback: Option<T>,
) -> Result<Option<T>, D::Error> {
    Ok(match MaybeKnown::deserialize(deserializer)? {
        MaybeKnown::Known(value) => value,
        MaybeKnown::Unknown(_) => fallback,
    })
}

/// Reads a time control, and ignores unknown fields.
pub fn time_control<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Option<TimeControl>, D::Error> {
    #[derive(Deserialize)]
    struct KnownFields {
        initial: f64,
        increment: f64,
    }
    let fields = Option::<KnownFields>::deserialize(deserializer)?;
    Ok(fields.map(|KnownFields { initial, increment }| TimeControl { initial, increment }))
}

/// Reads an unknown value as none, where a client can do without it.
pub fn optional<'de, T: Deserialize<'de>, D: Deserializer<'de>>(deserializer: D) -> Result<Option<T>, D::Error> {
    known_or(deserializer, None)
}

/// Reads an unknown failure as `Stopped`, so that a client still sees that the game is waiting.
pub fn bot_failure<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Option<BotFailure>, D::Error> {
    known_or(deserializer, Some(BotFailure::Stopped))
}

/// Reads an unknown phrase as silence.
pub fn said<'de, D: Deserializer<'de>>(deserializer: D) -> Result<BySeat<Option<Said>>, D::Error> {
    let known = |said| if let MaybeKnown::Known(said) = said { said } else { None };
    let BySeat { host, guest } = BySeat::deserialize(deserializer)?;
    Ok(BySeat { host: known(host), guest: known(guest) })
}
