//! Stickers and set phrases. There is no free chat, since children play here.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

/// A sticker or a set phrase. Each client draws it, or puts it into its reader's language.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum Phrase {
    Hello,
    GoodLuck,
    GoodMove,
    Oops,
    Thanks,
    GoodGame,
    WellPlayed,
    HaveToGo,
    Wave,
    ThumbsUp,
    Heart,
    Laugh,
    Wow,
    Think,
}

/// The last thing that a seat has said.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Said {
    pub phrase: Phrase,
    /// The game's `seq` once it was said, which tells a repeated phrase from the first.
    pub seq: u32,
    /// How many moves had been played then.
    pub ply: usize,
}
