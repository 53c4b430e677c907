//! The engine alone, which builds much faster than the whole product. With the argument `bench`, it prints the node
//! count.

use std::{env, io, time::Instant};

fn main() -> io::Result<()> {
    if env::args().nth(1).is_none_or(|argument| argument != "bench") {
        return touchmove_engine::serve_uci(io::stdin().lock(), io::stdout());
    }
    let (start_time, nodes) = (Instant::now(), touchmove_engine::bench());
    println!("{nodes} nodes, {:.0} a second", nodes as f64 / start_time.elapsed().as_secs_f64());
    Ok(())
}
