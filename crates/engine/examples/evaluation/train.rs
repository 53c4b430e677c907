//! Trains the network on the files that `data` writes. The same files and seed give the same network.

use std::{
    fs::{self, File},
    io::{self, Read},
    path::PathBuf,
    time::Instant,
};

use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;

use crate::{
    model::{Batch, Model},
    sample::Sample,
};

/// The last positions are held back. They are whole playouts, though from the same games as the others.
const HELD_BACK: usize = 200_000;
const WARM_UP_STEPS: f32 = 500.0;
/// Stepping by a large prime visits every position once in each pass, without the cost of shuffling them.
const STRIDE: usize = 2_654_435_761;

#[derive(clap::Args)]
pub struct Args {
    #[arg(required = true)]
    data: Vec<PathBuf>,
    /// Where to write the network, also at each report
    #[arg(long)]
    output: PathBuf,
    /// How many positions to learn from, counting repeats
    #[arg(long)]
    positions: usize,
    /// Go on from this network
    #[arg(long)]
    start: Option<PathBuf>,
    #[arg(long, default_value_t = 32_768)]
    batch: usize,
    /// The highest learning rate. It falls from there in a straight line to zero
    #[arg(long, default_value_t = 0.002)]
    rate: f32,
    #[arg(long, default_value_t = 1)]
    threads: usize,
    #[arg(long, default_value_t = 10)]
    reports: usize,
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

pub fn run(args: &Args) -> io::Result<()> {
    let size: u64 = args.data.iter().map(|path| Ok(fs::metadata(path)?.len())).sum::<io::Result<_>>()?;
    let mut bytes = Vec::with_capacity(size as usize + 1);
    for path in &args.data {
        File::open(path)?.read_to_end(&mut bytes)?;
    }
    let too_few = || io::Error::other(format!("there must be over {HELD_BACK} positions"));
    let (records, held_back) =
        bytes.as_chunks().0.split_last_chunk::<HELD_BACK>().filter(|(rest, _)| !rest.is_empty()).ok_or_else(too_few)?;
    let held_back = Batch::new(&held_back.iter().copied().map(Sample).collect::<Vec<_>>());
    let mut model = Model::random(args.threads.max(1), &mut ChaCha8Rng::seed_from_u64(args.seed));
    if let Some(path) = &args.start {
        model.load(&fs::read(path)?).ok_or(io::Error::other(format!("{} has another architecture", path.display())))?;
    }
    let (steps, start_time, mut loss) = (args.positions / args.batch, Instant::now(), 0.0);
    let steps_per_report = (steps / args.reports).max(1);
    let mut places = std::iter::successors(Some(0), |place| Some((place + STRIDE) % records.len()));
    for step in 1..=steps {
        let batch: Vec<usize> = places.by_ref().take(args.batch).collect();
        let samples: Vec<Sample> = batch.into_iter().map(|place| Sample(records[place])).collect();
        let share = (step as f32 / WARM_UP_STEPS).min(1.0) * (1.0 - step as f32 / steps as f32);
        loss += model.learn(&Batch::new(&samples), share * args.rate);
        if step.is_multiple_of(steps_per_report) || step == steps {
            let mean_loss = std::mem::take(&mut loss) / ((step - 1) % steps_per_report + 1) as f64;
            let (seconds, (held_back_loss, _)) = (start_time.elapsed().as_secs(), model.loss(&held_back));
            eprintln!(
                "{seconds} s, {} positions: loss {mean_loss:.6}, held back {held_back_loss:.6}",
                step * args.batch
            );
            fs::write(&args.output, model.quantise())?;
        }
    }
    Ok(())
}
