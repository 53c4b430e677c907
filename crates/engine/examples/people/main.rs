//! Makes and measures the network of people's moves.

#[expect(dead_code, reason = "thinking time is not learnt")]
#[path = "../support/games.rs"]
mod games;
mod gradient;
mod label;
#[expect(dead_code, reason = "no match is played here")]
#[path = "../support/maia.rs"]
mod maia;
mod measure;
mod optimiser;
mod train;

use std::io;

use clap::Parser;

#[derive(Parser)]
enum Command {
    /// Write games that Maia's networks play and label
    Label(label::Args),
    /// Train the network
    Train(train::Args),
    /// Say how often the likeliest move is the one that people played
    Measure(measure::Args),
}

fn main() -> io::Result<()> {
    match Command::parse() {
        Command::Label(args) => label::run(&args),
        Command::Train(args) => train::run(&args),
        Command::Measure(args) => measure::run(&args),
    }
}
