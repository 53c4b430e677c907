//! A PostgreSQL server for one test, which the test may crash. Each starts from a copy of one empty cluster.

use std::{
    env,
    fs::{self, File},
    net::TcpListener,
    os::unix::{fs::MetadataExt, process::CommandExt},
    path::{Path, PathBuf},
    process::Command,
};

use tempfile::TempDir;

/// PostgreSQL refuses to run as root.
const NOBODY: u32 = 65534;

pub struct Postgres {
    folder: PathBuf,
    pub port: u16,
    _port_lock: File,
}

impl Postgres {
    pub fn create_in(folder: &Path) -> Postgres {
        run(Command::new("cp").arg("-Rp").arg(empty_cluster()).arg(folder.join("data")));
        give_to_server_user(folder);
        let (port, _port_lock) = reserve_port();
        let postgres = Postgres { folder: folder.into(), port, _port_lock };
        postgres.start();
        postgres
    }

    pub fn start(&self) {
        let settings = format!("-h 127.0.0.1 -p {} -c unix_socket_directories= -c shared_buffers=16MB", self.port);
        let output = command("pg_ctl", &self.folder).args(["start", "--wait", "--log=log", "-o", &settings]).output();
        assert!(output.unwrap().status.success(), "{:?}", fs::read_to_string(self.folder.join("log")));
    }

    /// Stops at once with no checkpoint, as in a crash.
    pub fn crash(&self) {
        run(command("pg_ctl", &self.folder).args(["stop", "--mode=immediate"]));
    }
}

impl Drop for Postgres {
    fn drop(&mut self) {
        let _ = command("pg_ctl", &self.folder).args(["stop", "--mode=immediate"]).output();
    }
}

/// Runs `initdb` once for each version of PostgreSQL. Tests are separate processes, so they wait on a file lock.
fn empty_cluster() -> PathBuf {
    let version = run(Command::new(find("initdb")).arg("--version"));
    let cluster = Path::new(env!("CARGO_TARGET_TMPDIR")).join(version.trim());
    let lock = File::create(cluster.with_added_extension("lock")).unwrap();
    lock.lock().unwrap();
    if !cluster.exists() {
        // The server's user may be unable to reach the target folder.
        let scratch = TempDir::new().unwrap();
        give_to_server_user(scratch.path());
        let options = ["--no-sync", "--auth=trust", "--username=touchmove", "--encoding=UTF8", "--no-locale"];
        run(command("initdb", scratch.path()).args(options).arg("--wal-segsize=1"));
        // A copy that is cut short must not pass for a cluster.
        let copy = TempDir::new_in(env!("CARGO_TARGET_TMPDIR")).unwrap();
        run(Command::new("cp").arg("-Rp").arg(scratch.path().join("data")).arg(copy.path()));
        fs::rename(copy.path().join("data"), &cluster).unwrap();
    }
    cluster
}

/// One of PostgreSQL's programs, set to work on the cluster `data` in a folder.
fn command(program: &str, folder: &Path) -> Command {
    let mut command = Command::new(find(program));
    command.current_dir(folder).env("PGDATA", folder.join("data"));
    if is_root() {
        command.uid(NOBODY).gid(NOBODY);
    }
    command
}

#[track_caller]
fn run(command: &mut Command) -> String {
    let output = command.output().unwrap();
    assert!(output.status.success(), "{command:?}: {}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout).unwrap()
}

fn give_to_server_user(folder: &Path) {
    if is_root() {
        run(Command::new("chown").args(["-R", &format!("{NOBODY}:{NOBODY}")]).arg(folder));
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

/// A port below those that the system hands out. The lock keeps other tests off it while the server restarts.
fn reserve_port() -> (u16, File) {
    let reserve = |port: u16| {
        let lock = File::create(env::temp_dir().join(format!("touchmove-test-port-{port}.lock"))).ok()?;
        (lock.try_lock().is_ok() && TcpListener::bind(("127.0.0.1", port)).is_ok()).then_some((port, lock))
    };
    (20_000..22_000).find_map(reserve).expect("a port is free")
}
