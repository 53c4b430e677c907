//! Whether a person or a script is typing.

use touchmove_protocol::ColorChoice;

/// Where the commands come from.
#[derive(Clone, Copy, PartialEq)]
pub enum InputMode {
    /// Standard input is a terminal.
    Interactive,
    /// Standard input is a pipe or a file.
    Script,
}

impl InputMode {
    /// The colour to ask for if none is given. A script's moves are written for a known side, so it plays White.
    /// A person gets `None`, and the hidden pawns decide.
    pub fn default_color(self) -> Option<ColorChoice> {
        (self == InputMode::Script).then_some(ColorChoice::White)
    }
}
