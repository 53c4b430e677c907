//! What a player has learnt: solved exercises, and mistakes to retry. The page decides what the keys and values mean.

use serde::{Deserialize, Serialize};

#[derive(Debug, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct ProgressItem {
    pub key: String,
    #[cfg_attr(test, ts(type = "unknown"))]
    pub value: serde_json::Value,
}

/// The items that have changed since the revision that was asked for.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Progress {
    #[cfg_attr(test, ts(type = "number"))]
    pub revision: i64,
    pub items: Vec<ProgressItem>,
}

#[derive(Debug, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
pub struct ProgressChange {
    pub items: Vec<ProgressItem>,
    /// Whether a key that the player already has keeps its value.
    pub keep_existing: Option<bool>,
}
