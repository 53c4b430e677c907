//! Writes `opening_keys.bin`, which `review/opening.rs` reads. Run it after changing the version of `esca`:
//!
//! ```sh
//! cargo run -p touchmove-engine --example opening_keys -- ESCA/data/openings/*.tsv > crates/engine/opening_keys.bin
//! ```

use std::{
    collections::BTreeSet,
    env,
    error::Error,
    fs,
    io::{self, Write},
};

use touchmove_rules::pgn::Reader;

fn main() -> Result<(), Box<dyn Error>> {
    let mut keys = BTreeSet::new();
    for file in env::args_os().skip(1) {
        for row in fs::read_to_string(file)?.lines().skip(1) {
            let moves = row.split('\t').nth(2).ok_or("a row has no third column")?;
            let game = Reader::new(moves.as_bytes()).next().ok_or("a row has no game")???;
            let last = game.main_line().nodes().last().ok_or("a row has no moves")?;
            keys.insert((last.after().key() >> 32) as u32);
        }
    }
    Ok(io::stdout().write_all(&keys.into_iter().flat_map(u32::to_le_bytes).collect::<Vec<_>>())?)
}
