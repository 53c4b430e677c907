//! Playing in a terminal. Every game is played over the server's protocol, so series, hidden pawns, clocks and
//! the computer behave as in the page. For games on this computer, the server runs inside this process.

mod client;
mod game;
mod lines;
mod screen;
mod series;
mod table;
mod text;
mod words;

use std::io::{self, Write};

pub use client::{
    Address, Link,
    wire::{NewGame, TimeControl},
};
pub use series::Plan;
use table::Table;
pub use table::level;

use crate::{failure::Failure, signals::Signals};

/// Who is typing.
#[derive(Clone, Copy, PartialEq)]
pub enum Audience {
    Person,
    /// Input that is no terminal.
    Script,
}

impl Audience {
    /// A person gets the hidden pawns, but a script's moves are written for a known side.
    pub fn usual_color(self) -> Option<String> {
        (self == Audience::Script).then(|| "white".into())
    }
}

pub enum Mode {
    Lines(Audience),
    Screen { is_ascii: bool },
}

pub async fn play(plan: Plan, mode: Mode) -> Result<(), Failure> {
    let audience = if let Mode::Lines(audience) = mode { audience } else { Audience::Person };
    let mut signals = Signals::listen()?;
    let mut table = tokio::select! {
        table = Table::open(plan, audience) => table?,
        () = signals.stop() => return Ok(()),
    };
    let playing = async {
        match mode {
            Mode::Lines(audience) => lines::run(&mut table, audience).await,
            Mode::Screen { is_ascii } => screen::run(&mut table, is_ascii).await,
        }
    };
    let outcome = tokio::select! {
        outcome = playing => outcome,
        () = signals.stop() => Ok(()),
    };
    let has_chess_fault = audience == Audience::Script && table.has_refused_a_move;
    let farewell = table.close().await;
    if audience == Audience::Person {
        // The terminal may be gone.
        let _ = farewell.iter().try_for_each(|line| writeln!(io::stdout(), "{line}"));
    }
    outcome.and(if has_chess_fault { Err(Failure::Ruled) } else { Ok(()) })
}
