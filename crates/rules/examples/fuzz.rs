//! The fuzz target for the readers of PGN, FEN and typed moves, which `scripts/fuzz` builds and runs.
//!
//! Built in the ordinary way, it tries the files that it is given.

#![cfg_attr(fuzzing, no_main)]

#[path = "../tests/rules/pgn/invariants.rs"]
mod invariants;

#[cfg(fuzzing)]
libfuzzer_sys::fuzz_target!(|bytes: &[u8]| invariants::check(bytes));

#[cfg(not(fuzzing))]
fn main() {
    for path in std::env::args_os().skip(1) {
        invariants::check(&std::fs::read(path).expect("the file reads"));
    }
}
