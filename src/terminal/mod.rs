//! The terminal client, `touchmove play`.
//!
//! Every game is played over the server's protocol, so series, hidden pawns, clocks and the computer behave as in
//! the page. For games on this computer, the server runs inside this process.
//!
//! The front ends, `screen` and `line_mode`, drive an `app`. That performs the I/O for the `controller`, which holds
//! the logic, using `series` for seats and saved games and `client` for the network. `sign_in` keeps the
//! players' tokens, and `me` is the command that signs them in and out.

mod app;
mod client;
mod computer;
mod controller;
mod data_folder;
mod describe;
#[cfg(test)]
mod fixtures;
mod game;
mod input_mode;
mod line_mode;
pub mod me;
mod message;
mod opponents;
mod prompt;
pub mod puzzles;
mod screen;
mod series;
mod sign_in;
mod text;

use std::io::{self, Write};

use app::App;
pub use client::{Address, Link};
pub use computer::Computer;
pub use input_mode::InputMode;
pub use series::{Guest, Plan};
pub use sign_in::SignIn;

use crate::process::{error::CommandError, signals::Signals};

/// Where `touchmove serve` listens unless it is told otherwise.
pub const DEFAULT_SERVER: &str = "127.0.0.1:6464";

pub enum FrontEnd {
    Lines,
    Screen { is_ascii: bool },
}

/// Plays until the player quits, the input ends or a signal arrives.
pub async fn play(plan: Plan, input_mode: InputMode, front_end: FrontEnd) -> Result<(), CommandError> {
    let mut signals = Signals::listen()?;
    let mut app = tokio::select! {
        app = App::open(plan, input_mode) => app?,
        () = signals.recv() => return Ok(()),
    };
    let playing = async {
        match front_end {
            FrontEnd::Lines => line_mode::run(&mut app).await,
            FrontEnd::Screen { is_ascii } => screen::run(&mut app, is_ascii).await,
        }
    };
    let outcome = tokio::select! {
        outcome = playing => outcome,
        () = signals.recv() => Ok(()),
    };
    let has_chess_fault = input_mode == InputMode::Script && app.controller.has_refused_a_move;
    let closing_lines = app.close().await;
    if input_mode == InputMode::Interactive {
        // The terminal may have been closed, so a failed write is not an error.
        let _ = closing_lines.iter().try_for_each(|line| writeln!(io::stdout(), "{line}"));
    }
    outcome?;
    if has_chess_fault { Err(CommandError::ChessReported) } else { Ok(()) }
}
