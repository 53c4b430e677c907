//! Timing several programs at one task.

use std::{
    process::{Command, Stdio},
    time::Instant,
};

/// Does the task, and returns a count on which all runners must agree.
pub type Runner<'a> = Box<dyn Fn() -> u64 + 'a>;

pub struct Timings {
    pub count: u64,
    /// Each runner's median time.
    pub seconds: Vec<f64>,
}

/// The runners take turns, so that a slow period of the machine affects them all.
pub fn time_all(runners: &[Runner], rounds: usize) -> Timings {
    let (count, mut times) = (runners[0](), vec![Vec::new(); runners.len()]);
    for _ in 0..rounds {
        for (runner, times) in runners.iter().zip(&mut times) {
            let started_at = Instant::now();
            assert_eq!(runner(), count, "all count alike");
            times.push(started_at.elapsed().as_secs_f64());
        }
    }
    let median = |mut times: Vec<f64>| {
        times.sort_by(f64::total_cmp);
        times[times.len() / 2]
    };
    Timings { count, seconds: times.into_iter().map(median).collect() }
}

/// The last number that a program prints.
pub fn last_number(command: &mut Command) -> u64 {
    let output = command.stderr(Stdio::null()).output().expect("the program starts");
    assert!(output.status.success(), "{command:?} succeeds");
    let text = String::from_utf8_lossy(&output.stdout);
    text.split_whitespace().rev().find_map(|word| word.parse().ok()).expect("it prints a count")
}
