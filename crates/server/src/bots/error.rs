//! Why the bots cannot start, or a new game cannot have the one that it asks for.

use std::io;

/// Why a new game cannot have the opponent that it asks for.
#[derive(Debug)]
pub enum BotChoiceError {
    OddsWithoutBot,
    /// An option about how the computer plays was given for a game between people.
    OptionWithoutBot,
    /// The request names both a level and one of the host's engines.
    BotAndEngine,
    NotWithDouble {
        option: &'static str,
    },
    NoSuchLevel {
        highest: usize,
    },
    NoSuchEngine,
    /// The engine does not play Chess960.
    NoChess960,
}

/// The engine that the host gave with this command cannot be used.
#[derive(Debug)]
pub struct BotStartError {
    pub command: String,
    pub error: EngineError,
}

/// Why one of the host's engines cannot be used. The text is for the host, at start-up.
#[derive(Debug, thiserror::Error)]
pub enum EngineError {
    #[error("give a program, with any arguments, and close each quote")]
    NoCommand,
    #[error("cannot run \"{program}\": {error}")]
    Spawn { program: String, error: io::Error },
    #[error("it does not answer \"uci\" with \"uciok\" (some engines need an argument, such as --uci)")]
    NotUci,
    #[error("another is called {0:?}, so give it a name, as in NAME=PROGRAM")]
    SameName(String),
    #[error(transparent)]
    Option(#[from] OptionError),
    #[error("it gives no move with these options. The last lines that it wrote are {0:#?}")]
    FailsWithOptions(Vec<String>),
}

/// Why a UCI option cannot be set.
#[derive(Debug, thiserror::Error)]
pub enum OptionError {
    #[error("the option {0:?} has a line break or another control character")]
    ControlCharacter(String),
    #[error("it has no option {name:?}. Its options are {known:?}")]
    Unknown { name: String, known: Vec<String> },
    #[error("the server sets its option {0:?} for each game")]
    SetByServer(String),
    #[error("its option {name:?} takes {expected}, not {given:?}")]
    BadValue { name: String, expected: String, given: String },
    #[error("its option {name:?} needs {expected}, as in NAME=VALUE")]
    NoValue { name: String, expected: String },
}
