//! Reads a process's memory use.

use std::{fs, process::Child};

/// A figure from Linux's `/proc/PID/status`. Elsewhere it is NaN.
pub fn megabytes(process: &Child, field: &str) -> f64 {
    let status = fs::read_to_string(format!("/proc/{}/status", process.id())).unwrap_or_default();
    let kibibytes = status.lines().find_map(|line| line.strip_prefix(field)?.split_whitespace().nth(1)?.parse().ok());
    kibibytes.unwrap_or(f64::NAN) * 1024.0 / 1e6
}
