//! The result of judging a command.

use touchmove_protocol::GameId;

use crate::entry::Entry;

/// What to store. With no entries, the command has had its effect already and is answered as a success.
#[derive(Debug, Default)]
pub struct Ruling {
    pub entries: Vec<Entry>,
    /// A game that the entries refer to, with its first step. It must be stored before them.
    pub new_game: Option<(GameId, Vec<Entry>)>,
}

impl From<Vec<Entry>> for Ruling {
    fn from(entries: Vec<Entry>) -> Ruling {
        Ruling { entries, new_game: None }
    }
}
