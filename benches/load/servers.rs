//! The processes under test.

use std::{
    env,
    io::{BufRead, BufReader},
    process::{Child, Command, Stdio},
};

pub struct Servers {
    processes: Vec<Child>,
    /// Each is a host and a port.
    pub addresses: Vec<String>,
    pub is_relay: bool,
}

impl Servers {
    pub fn relay() -> Servers {
        Servers::start(Command::new(env::current_exe().unwrap()).arg("--relay"), 1, true)
    }

    pub fn touchmove(database: &str, nodes: usize) -> Servers {
        let flags = ["--no-open", "--no-rate-limit", "--listen", "127.0.0.1:0", "--db", database];
        Servers::start(Command::new(env!("CARGO_BIN_EXE_touchmove")).args(flags), nodes, false)
    }

    fn start(command: &mut Command, count: usize, is_relay: bool) -> Servers {
        command.stdout(Stdio::piped()).stderr(Stdio::null());
        let mut processes: Vec<Child> = (0..count).map(|_| command.spawn().unwrap()).collect();
        let address = |process: &mut Child| {
            let line =
                BufReader::new(process.stdout.take().unwrap()).lines().next().expect("the server starts").unwrap();
            line.split('/').nth(2).unwrap().to_owned()
        };
        Servers { addresses: processes.iter_mut().map(address).collect(), processes, is_relay }
    }

    /// Summed over the processes.
    pub fn megabytes(&self, field: &str) -> f64 {
        self.processes.iter().map(|process| crate::memory::megabytes(process, field)).sum()
    }
}

impl Drop for Servers {
    fn drop(&mut self) {
        for process in &mut self.processes {
            let _ = process.kill();
            let _ = process.wait();
        }
    }
}
