//! A PostgreSQL server for one test.

use std::{
    env, fs,
    net::TcpListener,
    os::unix::{fs::MetadataExt, process::CommandExt},
    path::{Path, PathBuf},
    process::{self, Command},
    sync::atomic::{AtomicU16, Ordering},
};

/// PostgreSQL refuses to run as root.
const NOBODY: u32 = 65534;

pub struct Postgres {
    folder: PathBuf,
    pub port: u16,
}

impl Postgres {
    pub fn create_in(folder: &Path) -> Postgres {
        if is_root() {
            std::os::unix::fs::chown(folder, Some(NOBODY), Some(NOBODY)).unwrap();
        }
        let postgres = Postgres { folder: folder.into(), port: free_port() };
        postgres
            .run("initdb", &["--no-sync", "--auth=trust", "--username=touchmove", "--encoding=UTF8", "--no-locale"]);
        postgres.start();
        postgres
    }

    pub fn start(&self) {
        let settings = format!("-h 127.0.0.1 -p {} -c unix_socket_directories= -c shared_buffers=16MB", self.port);
        self.run("pg_ctl", &["start", "--wait", "--log=log", "-o", &settings]);
    }

    /// Stops at once with no checkpoint, as in a crash.
    pub fn crash(&self) {
        self.run("pg_ctl", &["stop", "--mode=immediate"]);
    }

    fn command(&self, program: &str) -> Command {
        let mut command = Command::new(find(program));
        command.current_dir(&self.folder).env("PGDATA", self.folder.join("data"));
        if is_root() {
            command.uid(NOBODY).gid(NOBODY);
        }
        command
    }

    fn run(&self, program: &str, arguments: &[&str]) {
        let output = self.command(program).args(arguments).output().unwrap();
        let log = fs::read_to_string(self.folder.join("log")).unwrap_or_default();
        assert!(output.status.success(), "{program}: {}\n{log}", String::from_utf8_lossy(&output.stderr));
    }
}

impl Drop for Postgres {
    fn drop(&mut self) {
        let _ = self.command("pg_ctl").args(["stop", "--mode=immediate"]).output();
    }
}

pub fn is_root() -> bool {
    tempfile::tempfile().unwrap().metadata().unwrap().uid() == 0
}

/// Looks on the PATH, then where Debian keeps the server's programs.
fn find(program: &str) -> PathBuf {
    let debian =
        fs::read_dir("/usr/lib/postgresql").into_iter().flatten().flatten().map(|version| version.path().join("bin"));
    let path = env::var_os("PATH").unwrap_or_default();
    let mut folders = env::split_paths(&path).chain(debian);
    folders
        .find(|folder| folder.join("initdb").exists())
        .expect("PostgreSQL is installed: scripts/test does that")
        .join(program)
}

/// Below the ports that the system hands out, so that nothing takes it while the server restarts.
fn free_port() -> u16 {
    static NEXT: AtomicU16 = AtomicU16::new(0);
    let first = 20_000 + (process::id() % 100) as u16 * 100;
    let ports = std::iter::repeat_with(|| first + NEXT.fetch_add(1, Ordering::Relaxed));
    ports.take(2000).find(|&port| TcpListener::bind(("127.0.0.1", port)).is_ok()).unwrap()
}
