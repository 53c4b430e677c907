//! Playing in a terminal. Every game is played over the server's protocol, so series, hidden pawns, clocks and
//! the computer behave as in the page. For games on this computer, the server runs inside this process.

mod client;
mod controller;
mod describe;
mod game;
mod line_mode;
mod screen;
mod series;
mod text;

use std::io::{self, Write};

pub use client::{
    Address, Link,
    wire::{NewGame, TimeControl},
};
use controller::Controller;
pub use controller::parse_level;
pub use series::Plan;

use crate::process::{error::CommandError, signals::Signals};

/// Who is typing.
#[derive(Clone, Copy, PartialEq)]
pub enum InputMode {
    Interactive,
    /// Input that is no terminal.
    Script,
}

impl InputMode {
    /// A person gets the hidden pawns, but a script's moves are written for a known side.
    pub fn default_color(self) -> Option<String> {
        (self == InputMode::Script).then(|| "white".into())
    }
}

pub enum Mode {
    Lines(InputMode),
    Screen { is_ascii: bool },
}

pub async fn play(plan: Plan, mode: Mode) -> Result<(), CommandError> {
    let input_mode = if let Mode::Lines(input_mode) = mode { input_mode } else { InputMode::Interactive };
    let mut signals = Signals::listen()?;
    let mut controller = tokio::select! {
        controller = Controller::open(plan, input_mode) => controller?,
        () = signals.recv() => return Ok(()),
    };
    let playing = async {
        match mode {
            Mode::Lines(input_mode) => line_mode::run(&mut controller, input_mode).await,
            Mode::Screen { is_ascii } => screen::run(&mut controller, is_ascii).await,
        }
    };
    let outcome = tokio::select! {
        outcome = playing => outcome,
        () = signals.recv() => Ok(()),
    };
    let has_chess_fault = input_mode == InputMode::Script && controller.has_refused_a_move;
    let farewell = controller.close().await;
    if input_mode == InputMode::Interactive {
        // The terminal may be gone.
        let _ = farewell.iter().try_for_each(|line| writeln!(io::stdout(), "{line}"));
    }
    outcome.and(if has_chess_fault { Err(CommandError::ChessReported) } else { Ok(()) })
}
