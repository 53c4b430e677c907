//! Times the move generator and the PGN reader beside other crates, and prints the tables of `docs/performance.md`.
//!
//! Touchmove is the portable binary that the README builds. The rivals are built for this CPU, with PEXT.

#[path = "../support/memory.rs"]
mod memory;
mod perft;
mod pgn;
mod timing;

use std::{
    env,
    path::{Path, PathBuf},
    process::Command,
};

use clap::Parser;

#[derive(Parser)]
struct Args {
    /// Files of real games, which are joined over and over to make 100 MB [default: seeded random games]
    #[arg(value_name = "PGN")]
    files: Vec<PathBuf>,
    #[arg(long, default_value_t = 5)]
    rounds: usize,
    /// Time one part alone
    #[arg(long, value_parser = ["perft", "threads", "pgn"])]
    only: Option<String>,
    /// Passed by `cargo bench`
    #[arg(long, hide = true)]
    bench: bool,
}

fn main() {
    let args = Args::parse();
    let is_wanted = |part| args.only.as_ref().is_none_or(|only| only == part);
    if is_wanted("perft") {
        perft::report(&build_rivals(), args.rounds);
    }
    if is_wanted("threads") {
        perft::report_threads(args.rounds);
    }
    if is_wanted("pgn") {
        pgn::report(&build_rivals(), &args.files, 3 * args.rounds);
    }
}

fn build_rivals() -> PathBuf {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join("rivals");
    let mut cargo = Command::new(env!("CARGO"));
    cargo.args(["build", "--release", "--locked", "--package", "touchmove-rules", "--example", "rivals"]);
    #[cfg(target_arch = "x86_64")]
    if is_x86_feature_detected!("bmi2") {
        cargo.args(["--features", "cozy-chess/pext,gigachess/pext"]);
    }
    cargo.env("CARGO_TARGET_DIR", &folder).env("RUSTFLAGS", "-C target-cpu=native");
    for (setting, value) in [("LTO", "fat"), ("CODEGEN_UNITS", "1"), ("PANIC", "abort")] {
        cargo.env(format!("CARGO_PROFILE_RELEASE_{setting}"), value);
    }
    assert!(cargo.status().expect("cargo runs").success(), "the rivals build");
    folder.join("release/examples/rivals").with_extension(env::consts::EXE_EXTENSION)
}

fn touchmove() -> Command {
    Command::new(env!("CARGO_BIN_EXE_touchmove"))
}
