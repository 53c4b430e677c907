//! Makes the network that evaluates positions.

mod data;
mod model;
mod sample;
mod teacher;
mod train;

use std::io;

use clap::Parser;

#[derive(Parser)]
enum Command {
    /// Write positions with the teacher's scores
    Data(data::Args),
    /// Train the network on them
    Train(train::Args),
}

fn main() -> io::Result<()> {
    match Command::parse() {
        Command::Data(args) => data::run(&args),
        Command::Train(args) => train::run(&args),
    }
}
