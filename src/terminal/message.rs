//! Messages for the player. The kind of each tells a front end how to show it.

use touchmove_rules::Square;

pub struct Message {
    pub text: String,
    pub kind: MessageKind,
}

#[derive(PartialEq)]
pub enum MessageKind {
    /// Something that has happened, or the answer to a query.
    Notice,
    /// A move that was played. If several arrive together, the full screen shows only the last.
    Move,
    /// A lasting state, such as an open offer. Only the line mode prints it: the full screen draws the state itself.
    Status,
    /// News from another game. It is like `Status`, but leaves the full screen's notice about this game in place.
    Aside,
    /// The ways out of check, which the full screen also marks on the board.
    WaysOut,
    /// Why a command was refused, with the squares to mark.
    Refusal(Vec<Square>),
    /// Text that may run to several lines, and covers the board on the full screen.
    Page(Topic),
}

/// What a page of text is about.
#[derive(Clone, Copy, PartialEq)]
pub enum Topic {
    Help,
    Levels,
    Openings,
    Games,
    Opponents,
    Phrases,
    Review,
    Pgn,
    Fen,
    Link,
    /// A notice that is too long for the rows under the board.
    LongNotice,
}

impl Message {
    pub fn notice(text: impl Into<String>) -> Message {
        Message { text: text.into(), kind: MessageKind::Notice }
    }

    pub fn status(text: impl Into<String>) -> Message {
        Message { text: text.into(), kind: MessageKind::Status }
    }

    pub fn refusal(text: impl Into<String>) -> Message {
        Message { text: text.into(), kind: MessageKind::Refusal(Vec::new()) }
    }

    pub fn page(topic: Topic, text: impl Into<String>) -> Message {
        Message { text: text.into(), kind: MessageKind::Page(topic) }
    }
}
